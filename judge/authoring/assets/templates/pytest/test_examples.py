from fares import fare


def test_a_small_child_rides_free():
    assert fare(3) == 0


def test_an_adult_pays_in_full():
    assert fare(30) == 4
