def fare(age):
    if age < 0:
        raise ValueError("an age can't be negative")
    if age < 6:
        return 0
    return 2 if age >= 65 else 4
