#include "judge/grading/compare/altered_word.hpp"

#include "judge/source/scanner.hpp"

namespace nonet::grading {
namespace {

using source::is_one_of;

// Only the end of the line can change a word, and a line may be very long.
constexpr size_t context_limit = 64;

// The words of a line, from its end backwards.
class WordsBefore {
 public:
  explicit WordsBefore(std::string_view line) : text_(lower(line)), words_(split_blanks(text_)) {}

  std::string_view last() const { return words_.empty() ? "" : words_.back(); }
  std::string_view previous() const { return words_.size() < 2 ? "" : words_[words_.size() - 2]; }
  size_t count() const { return words_.size(); }
  void drop_last() { words_.pop_back(); }

 private:
  std::string text_;
  std::vector<std::string_view> words_;
};

// "Answer:not" ends in "not".
std::string_view after_prompt(std::string_view word) {
  return word.substr(word.find_last_of(":?>=") + 1);
}

// In "Enter n - 7", the dash only ends a prompt.
bool changes_sign(const WordsBefore& words) {
  if (is_one_of(after_prompt(words.last()), "minus negative")) return true;
  return is_one_of(words.last(), "- −") &&
         (after_prompt(words.previous()).empty() || words.previous() == "is");
}

// "12:30", "0x7", "x7" and "<=7", but not "Enter number 1:7" or "Enter two numbers7".
bool starts_another_number(const WordsBefore& words) {
  const std::string_view lead = words.last();
  if (lead.ends_with(':'))
    return words.count() == 1 && parse_whole(lead.substr(0, lead.size() - 1)).has_value();
  return !lead.empty() && is_letter(lead.back()) &&
         (lead.size() == 1 || is_digit(lead[lead.size() - 2]));
}

// "A-" and "half-full", but not "--YES--" or "Result:-YES".
bool has_sign(std::string_view before, std::string_view after) {
  const auto is_sign = [](char c) { return c == '-' || c == '+'; };
  if (!after.empty() && is_sign(after[0]) &&
      (after.size() == 1 || !has_text("-+>", after.substr(1, 1))))
    return true;
  return !before.empty() && is_sign(before.back()) &&
         (before.size() == 1 || !has_text("-+:", before.substr(before.size() - 2, 1)));
}

}  // namespace

bool is_altered(std::string_view before, std::string_view word, std::string_view after) {
  before.remove_prefix(before.size() - std::min(before.size(), context_limit));
  before.remove_prefix(before.rfind('\n') + 1);
  WordsBefore words(before);
  if (is_one_of(words.last(), "!= <= >= <")) return true;
  if (is_letter(word[0])) {
    if (has_sign(before, after)) return true;
    const std::string own = lower(word);
    if (!is_one_of(own, "yes no") &&
        is_one_of(after_prompt(words.last()), "no non un in im ir il dis") &&
        words.previous() != "or") {
      return true;
    }
    if (is_one_of(words.last(), "a an the")) words.drop_last();
  } else if (is_digit(word[0])) {
    const bool is_joined = !before.empty() && !is_blank(before.back());
    if (changes_sign(words) || (is_joined && starts_another_number(words))) return true;
  }
  // "Prime or not" is a prompt.
  return (is_one_of(after_prompt(words.last()), "not never") && words.previous() != "or") ||
         words.last().ends_with("n't");
}

}  // namespace nonet::grading
