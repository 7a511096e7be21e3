import multiprocessing as mp


def copy(value, queue):
    with value.get_lock():
        queue.put(value.value)


if __name__ == "__main__":
    value, queue = mp.Value("i", int(input())), mp.Queue()
    mp.Process(target=copy, args=[value, queue]).start()
    print(queue.get())
