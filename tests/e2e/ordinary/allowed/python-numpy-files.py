import sys

import numpy

numpy.save("numbers.npy", numpy.loadtxt(sys.stdin, int, ndmin=1))
print(numpy.load("numbers.npy", mmap_mode="r+")[0])
