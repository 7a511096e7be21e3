from harness import codes

TOSS = """#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) { srand(time(NULL)); printf("%d\\n", 100 + rand() % 100000); return 0; }
"""


def test_a_program_seeded_from_the_clock_is_flaky_although_it_repeats_within_a_second(workdir):
    assert codes(workdir.grade(workdir.problem(), {"toss.c": TOSS})["toss"]) == ["flaky"]
