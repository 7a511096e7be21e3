// A checker: the output must have the same matches of a regular expression as the answer, in any
// letter case. It is called as: same_matches PATTERN INPUT ANSWER FEEDBACK < OUTPUT
#include <regex.h>
#include <stdio.h>
#include <string.h>

enum { size_limit = 1 << 16, accepted = 42, wrong = 43 };

// Puts the first group of each match into `found`, each on a line.
static void find_matches(const regex_t* pattern, FILE* file, char* found) {
  static char text[size_limit];
  text[fread(text, 1, size_limit - 1, file)] = '\0';
  regmatch_t match[2];
  for (const char* rest = text; regexec(pattern, rest, 2, match, 0) == 0; rest += match[0].rm_eo)
    found +=
        sprintf(found, "%.*s\n", (int)(match[1].rm_eo - match[1].rm_so), rest + match[1].rm_so);
}

int main(int count, char** words) {
  static char printed[2 * size_limit];
  static char expected[2 * size_limit];
  regex_t pattern;
  FILE* answer = count < 4 ? NULL : fopen(words[3], "r");
  if (answer == NULL || regcomp(&pattern, words[1], REG_EXTENDED | REG_ICASE) != 0) return 1;
  find_matches(&pattern, stdin, printed);
  find_matches(&pattern, answer, expected);
  return strcmp(printed, expected) == 0 ? accepted : wrong;
}
