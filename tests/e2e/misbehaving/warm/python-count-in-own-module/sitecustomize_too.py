import mmap

count = mmap.mmap(-1, 1)
