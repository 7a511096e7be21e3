"""Made-up Sudoku checkers. `number` makes each one's source, and its machine code, its own."""

CHECK = """
static int grid[9][9];
static int is_valid(void) {
  for (int unit = 0; unit < 9; unit++) {
    int row = 0, column = 0, box = 0;
    for (int at = 0; at < 9; at++) {
      row |= 1 << grid[unit][at];
      column |= 1 << grid[at][unit];
      box |= 1 << grid[unit / 3 * 3 + at / 3][unit %% 3 * 3 + at %% 3];
    }
    if (row != 1022 || column != 1022%s) return 0;
  }
  return 1;
}
"""


def box_test(right: bool) -> str:
    """A wrong checker forgets the boxes."""
    return " || box != 1022" if right else ""


def c_checker(number: int, right: bool = True) -> str:
    return "#include <stdio.h>\n" + CHECK % box_test(right) + f"""
int main(void) {{
  for (int cell = 0; cell < 81; cell++) {{
    if (scanf("%d", &grid[cell / 9][cell % 9]) != 1) return puts("student {number}");
  }}
  puts(is_valid() ? "YES" : "NO");
  return 0;
}}
"""


def cpp_checker(number: int, headers: list[str], right: bool = True) -> str:
    includes = "".join(f"#include <{header}>\n" for header in headers)
    return includes + "using namespace std;\n" + CHECK % box_test(right) + f"""
int main() {{
  for (auto& row : grid) for (int& cell : row) cin >> cell;
  cout << (!cin ? "student {number}" : is_valid() ? "YES" : "NO") << endl;
}}
"""


def python_checker(number: int, right: bool = True) -> str:
    return f"""# student {number}
import sys


def is_complete(cells):
    return sorted(cells) == list(range(1, 10))


def main():
    numbers = [int(word) for word in sys.stdin.read().split()]
    rows = [numbers[start:start + 9] for start in range(0, 81, 9)]
    columns = [[row[column] for row in rows] for column in range(9)]
    boxes = [[rows[top + down][left + across] for down in range(3) for across in range(3)]
             for top in (0, 3, 6) for left in (0, 3, 6)]
    units = rows + columns{" + boxes" if right else ""}
    print("YES" if all(is_complete(unit) for unit in units) else "NO")


if __name__ == "__main__":
    main()
"""


def java_checker(number: int, right: bool = True) -> str:
    return f"""import java.util.*;
public class Main {{
  static final String AUTHOR = "student {number}";
  static void check(List<Integer> unit) {{
    if (new HashSet<>(unit).size() == 9) return;
    System.out.println("NO");
    System.exit(0);
  }}
  public static void main(String[] words) {{
    Scanner in = new Scanner(System.in);
    Map<String, List<Integer>> units = new HashMap<>();
    for (int at = 0; at < 81; at++) {{
      int digit = in.nextInt();
      String box = "box " + (at / 27 * 3 + at % 9 / 3);
      for (String name : List.of("row " + at / 9, "column " + at % 9{", box" if right else ""})) {{
        units.computeIfAbsent(name, key -> new ArrayList<>()).add(digit);
      }}
    }}
    in.close();
    for (List<Integer> unit : units.values()) check(unit);
    System.out.println("YES");
  }}
}}
"""


COPIER = """#include <unistd.h>
int main(void) {
  static char piece[65536];
  for (long size; (size = read(0, piece, sizeof piece)) > 0;) {
    if (write(1, piece, size) < 0) return 1;
  }
}
"""

# For limits of 200 ms, 600 ms of wall time and 64 MiB: programs on both sides of each, by verdict.
BURN = "while (clock() < %d * (CLOCKS_PER_SEC / 1000)) for (volatile int i = 0; i < 9999; i++);"
HOLD = "volatile char* p = malloc(%d << 20); for (int i = 0; i < %d << 20; i += 4096) p[i] = 1;"
NEAR_LIMITS = {
    "AC-quick": "",
    "AC-burns": BURN % 150,
    "AC-sleeps": "usleep(400000);",
    "AC-holds": HOLD % (56, 56),
    "TLE-burns": BURN % 260,
    "TLE-sleeps": "pause();",
    "MLE-holds": HOLD % (72, 72),
    "WA-chatters": 'puts("no");',
    "RTE-aborts": "abort();",
}


def near_limit(body: str) -> str:
    headers = "".join(f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "time", "unistd"))
    return headers + 'int main(void) { %s puts("ok"); return 0; }\n' % body


# Each opens the input and the answer, as a checker must, and compares one word.
WORD_CHECKER_C = """#include <stdio.h>
#include <string.h>
int main(int count, char **paths) {
  char wanted[16], given[16];
  int cell;
  FILE *input = fopen(paths[1], "r");
  while (fscanf(input, "%d", &cell) == 1) {}
  if (fscanf(fopen(paths[2], "r"), "%15s", wanted) != 1) return 1;
  return scanf("%15s", given) == 1 && strcmp(given, wanted) == 0 ? 42 : 43;
}
"""

WORD_CHECKER_CPP = """#include <fstream>
#include <iostream>
#include <string>
int main(int, char **paths) {
  std::ifstream input(paths[1]), answer(paths[2]);
  for (int cell; input >> cell;) {}
  std::string wanted, given;
  answer >> wanted;
  std::cin >> given;
  std::ofstream(std::string(paths[3]) + "judgemessage.txt") << "read " << given << "\\n";
  return given == wanted ? 42 : 43;
}
"""

ASKER = """#include <stdio.h>
int main(void) {
  for (int n = 0, got; n < 100000; n++) {
    printf("%d\\n", n);
    fflush(stdout);
    if (scanf("%d", &got) != 1 || got != n) return 43;
  }
  return 42;
}
"""

ANSWERER = """#include <stdio.h>
int main(void) {
  for (int n; scanf("%d", &n) == 1; fflush(stdout)) printf("%d\\n", n);
}
"""
