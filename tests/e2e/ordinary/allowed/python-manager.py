import multiprocessing

if __name__ == "__main__":
    with multiprocessing.Manager() as manager:
        print(manager.list([input()])[0])
