# This is how Python 3.14 starts processes by default.
import multiprocessing

if __name__ == "__main__":
    with multiprocessing.get_context("forkserver").Pool(2) as pool:
        print(*pool.map(int, [input()]))
