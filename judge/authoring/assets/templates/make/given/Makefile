CFLAGS = -std=c11 -Wall -g

reverse: reverse.o stack.o

reverse.o stack.o: stack.h
