"""Prints a list of cases. Nonet runs it as: generate.py GROUP --seed N"""

import json
import random
import sys

group, seed = sys.argv[1], int(sys.argv[3])
random.seed(seed)
low, high = (1, 1000) if group == "positive" else (-1000, -1)

cases = []
for count in (1, 2, 3, 5, 10, 30, 100):
    numbers = " ".join(str(random.randint(low, high)) for _ in range(count))
    cases.append({"name": f"count-{count}", "input": f"{count}\n{numbers}\n"})
print(json.dumps(cases))
