"""The reference: its output is the right answer."""

input()
print(max(int(word) for word in input().split()))
