print(eval(input().strip().replace(" ", "+")))
