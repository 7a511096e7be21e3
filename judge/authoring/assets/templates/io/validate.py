"""Exits with a message unless the input keeps to the statement."""

import sys

lines = sys.stdin.read().splitlines()
if len(lines) != 2:
    sys.exit("there must be two lines")
count, numbers = int(lines[0]), [int(word) for word in lines[1].split()]
if not 1 <= count <= 100 or len(numbers) != count:
    sys.exit("the count must be from 1 to 100, and match the numbers")
if any(abs(number) > 1000 for number in numbers):
    sys.exit("each number must be from -1000 to 1000")
