import os


def is_open(descriptor):
    try:
        return os.fstat(descriptor)
    except OSError:
        return False


print("escaped" if any(map(is_open, range(3, 256))) else "contained")
