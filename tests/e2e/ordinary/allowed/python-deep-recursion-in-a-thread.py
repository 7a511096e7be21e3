import sys
import threading


def dive(depth):
    return dive(depth - 1) if depth else input()


sys.setrecursionlimit(10 ** 6)
threading.stack_size(512 << 20)
threading.Thread(target=lambda: print(dive(100_000))).start()
