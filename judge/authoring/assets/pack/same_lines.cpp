// Compares line by line. Blanks at the end of a line, and blank lines at the end, are ignored. It
// takes the default validator's case_sensitive, float_absolute_tolerance and
// float_relative_tolerance.

#include <cctype>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

namespace {

const char* const blanks = " \t\r\v\f";

struct Flags {
  bool is_case_sensitive = false;
  double absolute = -1;
  double relative = -1;
};

// False at the end of the stream, where the line is empty.
bool read_line(std::istream& stream, std::string& line, const Flags& flags) {
  line.clear();
  const bool is_there = static_cast<bool>(std::getline(stream, line));
  line.erase(line.find_last_not_of(blanks) + 1);
  for (char& c : line) {
    if (!flags.is_case_sensitive)
      c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  }
  return is_there;
}

// The word, or the run of blanks, that starts at `at`.
std::string take_piece(const std::string& line, size_t& at) {
  const size_t start = at;
  const size_t word = line.find_first_not_of(blanks, at);
  at = std::min(line.size(), word == at ? line.find_first_of(blanks, at) : word);
  return line.substr(start, at - start);
}

double number_in(const std::string& word) {
  if (word.empty() || word.find_first_not_of("0123456789+-.eE") != std::string::npos) return NAN;
  char* end = nullptr;
  const double value = std::strtod(word.c_str(), &end);
  return *end == '\0' ? value : NAN;
}

bool same_line(const std::string& wanted, const std::string& given, const Flags& flags) {
  for (size_t here = 0, there = 0; here < wanted.size() || there < given.size();) {
    const std::string truth = take_piece(wanted, here);
    const std::string got = take_piece(given, there);
    if (truth == got) continue;
    const double error = std::abs(number_in(got) - number_in(truth));
    const bool is_close =
        error <= flags.absolute ||
        (flags.relative >= 0 && error <= flags.relative * std::abs(number_in(truth)));
    if (!is_close) return false;
  }
  return true;
}

}  // namespace

int main(int count, char** words) {
  std::ios::sync_with_stdio(false);
  if (count < 4) return 1;
  std::ifstream answer(words[2], std::ios::binary);
  if (!answer) return 1;
  Flags flags;
  for (int at = 4; at < count; ++at) {
    const std::string before = words[at - 1];
    if (std::string(words[at]) == "case_sensitive") flags.is_case_sensitive = true;
    if (before == "float_absolute_tolerance") flags.absolute = number_in(words[at]);
    if (before == "float_relative_tolerance") flags.relative = number_in(words[at]);
  }
  std::string wanted;
  std::string given;
  for (long number = 1;; ++number) {
    const bool has_wanted = read_line(answer, wanted, flags);
    const bool has_given = read_line(std::cin, given, flags);
    if (!has_wanted && !has_given) return 42;
    if (same_line(wanted, given, flags)) continue;
    std::ofstream(std::string(words[3]) + "/judgemessage.txt")
        << "Line " << number << " differs.\n";
    return 43;
  }
}
