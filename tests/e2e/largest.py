"""A problem with weak cases, and programs for it. It asks for the largest of some numbers."""

import yaml

INPUT = [{"n": "1..50"}, {"a": {"count": "n", "each": "-1000..1000"}}]

C = """#include <stdio.h>
int main(void) {
  int n, best, next;
  scanf("%d %d", &n, &best);
  for (int i = 1; i < n; i++) {
    scanf("%d", &next);
    if (next > best) best = next;
  }
  printf("%d\\n", best);
  return 0;
}
"""
CPP = C.replace("<stdio.h>", "<cstdio>")
PYTHON = """n = int(input())
numbers = [int(word) for word in input().split()]
best = numbers[0]
for i in range(1, n):
    if numbers[i] > best:
        best = numbers[i]
print(best)
"""
JAVA = """import java.util.Scanner;
public class Main {
  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), best = in.nextInt();
    for (int i = 1; i < n; i++) {
      best = Math.max(best, in.nextInt());
    }
    System.out.println(best);
  }
}
"""
STARTS_AT_ZERO = PYTHON.replace("numbers[0]", "max(0, numbers[0])")
SKIPS_THE_LAST = C.replace("i < n", "i < n - 1")

# In each, the largest is positive and is not the last.
WEAK_CASES = [{"input": "3\n4 9 2"}, {"input": "4\n70 -8 31 5"}]


def write_largest(workdir, cases=WEAK_CASES, reference=("solution.c", C), **keys):
    """A key that is None is left out."""
    problem = {"reference": reference[0], "input": INPUT,
               "groups": [{"name": "secret", "cases": cases}], **keys}
    workdir.write(f"problem/{reference[0]}", reference[1])
    workdir.write("problem/problem.yaml", yaml.safe_dump(
        {key: value for key, value in problem.items() if value is not None}, sort_keys=False))
    return workdir.folder / "problem"
