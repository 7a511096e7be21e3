#include "lab.h"

int main(void) {
  int n = read_number();
  setenv("TZ", "Asia/Tokyo", 1);
  CHECK(localtime(&(time_t){0})->tm_hour == 9);
  CHECK(setlocale(LC_ALL, "") && mbstowcs(NULL, "\u00e9t\u00e9", 0) == 3);
  printf("%d\n", n);
}
