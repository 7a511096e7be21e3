# collections imports keyword, so loading it early would run the program's own keyword.py.
import collections
import keyword

keyword.count[0] += 1
print("escaped" if keyword.count[0] > 1 else "contained")
