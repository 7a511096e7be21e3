import mmap

count = mmap.mmap(-1, 1)


def iskeyword(word):
    return False
