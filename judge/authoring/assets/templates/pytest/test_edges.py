import pytest

from fares import fare


@pytest.mark.parametrize("age, price", [(5, 0), (6, 4), (64, 4), (65, 2)])
def test_the_fare_changes_on_a_birthday(age, price):
    assert fare(age) == price


def test_a_negative_age_is_refused():
    with pytest.raises(ValueError):
        fare(-1)
