first, second = map(int, input().split())
