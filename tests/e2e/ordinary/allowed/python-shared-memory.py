from multiprocessing.shared_memory import SharedMemory

block = SharedMemory(create=True, size=10)
block.buf[0] = int(input())
again = SharedMemory(block.name)
print(again.buf[0])
again.close()
block.close()
block.unlink()
