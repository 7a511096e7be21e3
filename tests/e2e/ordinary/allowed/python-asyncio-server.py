import asyncio


async def main():
    async def answer(reader, writer):
        writer.write(await reader.readline())

    await asyncio.start_unix_server(answer, "socket")
    reader, writer = await asyncio.open_unix_connection("socket")
    writer.write(f"{await asyncio.to_thread(input)}\n".encode())
    print(int(await reader.readline()))

asyncio.run(main())
