#include "judge/grading/compare/choice.hpp"

#include <span>

#include "judge/grading/compare/altered_word.hpp"

namespace nonet::grading {
namespace {

using Choices = Words;

// A place where the output names one of the choices.
struct ChoiceWord {
  enum class Weight : std::uint8_t {
    none,     // "Valid (YES/NO)?", "Use no commas"
    passing,  // "It prints YES if the grid is valid"
    stated,   // "Result: YES", "The answer is YES", "NO, row 3 has a repeat"
    bare,     // "YES"
  };

  std::string_view word;
  bool is_exact = false;  // in the letter case that the problem uses
  Weight weight = Weight::none;
};
using ChoiceWords = std::vector<ChoiceWord>;
using Weight = ChoiceWord::Weight;

bool belongs_in_word(char c) { return is_letter(c) || is_digit(c) || c == '_' || (c & 0x80) != 0; }
bool has_words(std::string_view text) { return std::ranges::any_of(text, belongs_in_word); }

bool same_letters(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return lower(x) == lower(y); });
}

bool disagree(std::span<const ChoiceWord> mentions) {
  return std::ranges::any_of(
      mentions, [&](const ChoiceWord& one) { return !same_letters(one.word, mentions[0].word); });
}

template <class Predicate>
ChoiceWords filtered(ChoiceWords mentions, Predicate is_kept) {
  std::erase_if(mentions, std::not_fn(is_kept));
  return mentions;
}

// Choices printed with no space before them: "NONO", or "gridYES", where a capital letter starts
// the answer. "EYES" and "piano" hold no answer.
ChoiceWords joined_choices(std::string_view word, const Choices& choices) {
  ChoiceWords found;
  for (;;) {
    const auto choice = std::ranges::find_if(choices, [&](auto& c) { return word.ends_with(c); });
    if (choice == choices.end() || choice->size() < 2) break;
    found.push_back({word.substr(word.size() - choice->size()), true});
    word.remove_suffix(choice->size());
  }
  std::ranges::reverse(found);
  if (found.empty() || word.empty()) return found;
  const char first = found[0].word[0];
  const bool shows_join =
      lower(first) != first && lower(word.back()) == word.back() && word.back() != '_';
  return shows_join ? found : ChoiceWords();
}

ChoiceWords mentions_in(std::string_view text, const Choices& choices) {
  ChoiceWords found;
  while (!text.empty()) {
    const std::string_view word =
        text.substr(0, std::ranges::find_if_not(text, belongs_in_word) - text.begin());
    text.remove_prefix(std::max<size_t>(1, word.size()));
    if (std::ranges::any_of(choices, [&](auto& choice) { return same_letters(word, choice); })) {
      found.push_back({word, contains(choices, word)});
    } else {
      for (const ChoiceWord& one : joined_choices(word, choices)) found.push_back(one);
    }
  }
  return found;
}

// "YES/NO", "'yes' or 'no'"
bool is_option_pair(const ChoiceWord& first, const ChoiceWord& second) {
  std::string between = lower({first.word.end(), second.word.begin()});
  std::erase_if(between, [](char c) { return is_blank(c) || c == '"' || c == '\'' || c == ','; });
  return !same_letters(first.word, second.word) &&
         (between == "/" || between == "|" || between == "or");
}

ChoiceWords without_option_pairs(const ChoiceWords& all) {
  ChoiceWords kept;
  for (size_t at = 0; at < all.size(); ++at) {
    if (at > 0 && is_option_pair(all[at - 1], all[at])) continue;
    if (at + 1 == all.size() || !is_option_pair(all[at], all[at + 1])) kept.push_back(all[at]);
  }
  return kept;
}

// Weighs the mentions that end a line, which start at `first`, and follow the text `lead`.
void weigh_ending(ChoiceWords& mentions, size_t first, std::string_view lead) {
  const std::span<ChoiceWord> ending = std::span(mentions).subspan(first);
  if (first > 0 && disagree(std::span(mentions).first(mentions.size() - 1))) {
    mentions.back().weight = Weight::stated;  // "Prints YES if valid, else NO. YES"
    return;
  }
  const bool follows_prompt = !lead.empty() && has_text(":?>=", lead.substr(lead.size() - 1));
  const bool has_other_answer = std::any_of(
      mentions.begin(), mentions.begin() + first,
      [&](auto& other) { return other.is_exact && !same_letters(other.word, ending[0].word); });
  for (ChoiceWord& one : ending) {
    const bool stands_out = one.is_exact || lower(one.word) != one.word;
    one.weight =
        follows_prompt || (stands_out && !has_other_answer) ? Weight::stated : Weight::passing;
    if (!has_words(lead)) one.weight = Weight::bare;
  }
}

ChoiceWords weigh_line(std::string_view line, const Choices& choices) {
  ChoiceWords mentions = without_option_pairs(mentions_in(line, choices));
  const bool is_mixed = disagree(mentions);
  for (ChoiceWord& one : mentions) {
    const bool opens = &one == mentions.data() && !has_words({line.begin(), one.word.begin()});
    const bool ends_clause = one.word.end() != line.end() && has_text(",.!;", {one.word.end(), 1});
    if (one.is_exact || opens || ends_clause) one.weight = Weight::passing;
    if (one.is_exact && opens && !is_mixed) one.weight = Weight::stated;
  }
  size_t first = mentions.size();
  while (first > 0 && !has_words({mentions[first - 1].word.end(), line.end()})) {
    const std::string_view after(mentions[first - 1].word.end(), line.end());
    const std::string_view before(line.begin(), mentions[first - 1].word.begin());
    // "Enter row no:" is all prompt.
    if (first == mentions.size() && has_text(after, ":") && has_words(before)) break;
    line = before;
    --first;
  }
  if (first < mentions.size()) weigh_ending(mentions, first, trim(line));
  return mentions;
}

}  // namespace

std::optional<std::string_view> read_choice(std::string_view output, const Choices& choices) {
  if (contains(choices, trim(output))) return trim(output);
  ChoiceWords all;
  for (const std::string_view line : split_lines(output)) {
    for (const ChoiceWord& one : weigh_line(line, choices)) all.push_back(one);
  }
  ChoiceWords answers =
      filtered(all, [](const ChoiceWord& one) { return one.weight >= Weight::stated; });
  const ChoiceWords bare =
      filtered(all, [](const ChoiceWord& one) { return one.weight == Weight::bare; });
  if (answers.empty()) {
    answers = filtered(all, [](const ChoiceWord& one) { return one.weight == Weight::passing; });
    if (disagree(answers)) answers = filtered(answers, [](auto& one) { return one.is_exact; });
  } else if (answers.back().weight == Weight::bare && answers.size() > bare.size() + 1) {
    answers = bare;  // several lines such as "row 1: YES" lead up to the answer
  }
  if (answers.empty() || disagree(answers)) return std::nullopt;
  for (const ChoiceWord& one : answers) {
    if (is_altered({output.begin(), one.word.begin()}, one.word, {one.word.end(), output.end()}))
      return std::nullopt;
  }
  return answers.back().word;
}

}  // namespace nonet::grading
