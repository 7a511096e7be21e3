import socket

server = socket.socket(type=socket.SOCK_DGRAM)
server.bind(("localhost", 0))
socket.socket(type=socket.SOCK_DGRAM).sendto(input().encode(), server.getsockname())
print(int(server.recv(10)))
