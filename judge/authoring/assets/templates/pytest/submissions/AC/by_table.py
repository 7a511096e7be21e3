def fare(age):
    for least, price in [(65, 2), (6, 4), (0, 0)]:
        if age >= least:
            return price
    raise ValueError(age)
