#include "judge/grading/compare/answer_reader.hpp"

#include <set>

#include "judge/grading/compare/altered_word.hpp"
#include "judge/grading/compare/choice.hpp"
#include "judge/grading/compare/layout.hpp"

namespace nonet::grading {
namespace {

constexpr size_t choice_limit = 16;
constexpr size_t vocabulary_limit = 50'000;
constexpr size_t sample_limit = 64 << 10;
constexpr std::string_view prompt_marks = ":?>=";
constexpr std::string_view sentence_marks = ".,;!";

bool is_number(std::string_view token) {
  return token.find_first_not_of("0123456789+-.,eE") == std::string::npos &&
         std::ranges::any_of(token, is_digit);
}

bool is_truth_word(std::string_view word) {
  return word == "yes" || word == "no" || word == "true" || word == "false";
}

void append_tokens(std::vector<std::string_view>& all, const std::vector<std::string_view>& more) {
  all.insert(all.end(), more.begin(), more.end());
}

void add_drawing_characters(std::string& characters, std::string_view expected) {
  for (const std::string_view line : split_lines(expected)) {
    if (!is_drawn_line(line)) continue;
    for (const char c : line) {
      if (!contains(characters, c)) characters += c;
    }
  }
  std::ranges::sort(characters);
}

bool has_altered_word(std::string_view output, const std::vector<std::string_view>& words) {
  for (size_t at = 0; at < words.size(); ++at) {
    const std::string_view before(at == 0 ? output.begin() : words[at - 1].end(),
                                  words[at].begin());
    const std::string_view after(words[at].end(),
                                 at + 1 == words.size() ? output.end() : words[at + 1].begin());
    if (!(trim(before).empty() && trim(after).empty()) && is_altered(before, words[at], after))
      return true;
  }
  return false;
}

}  // namespace

AnswerReader::AnswerReader(std::span<const problem::Case> cases) {
  std::set<size_t> counts;
  std::set<std::string> choices;
  std::map<std::string, size_t> uses;
  bool all_are_words = true;
  for (const problem::Case& one : cases) {
    if ((!one.checks_output && !one.expected_parts.empty()) || !one.test_id.empty()) continue;
    const std::string sample = one.expected.head(sample_limit);
    const Tokens tokens = split_blanks(sample);
    counts.insert(tokens.size());
    add_drawing_characters(drawing_characters_, sample);
    all_are_words =
        all_are_words && tokens.size() == 1 && std::ranges::all_of(tokens[0], is_letter);
    if (all_are_words) choices.emplace(tokens[0]);
    for (const std::string_view token : tokens) {
      has_punctuation_ = has_punctuation_ || contains(sentence_marks, token.back());
      if (!is_number(token) && uses.size() < vocabulary_limit) ++uses[lower(token)];
    }
    if (!tokens.empty() && !is_number(tokens.back()) && !is_truth_word(lower(tokens.back()))) {
      is_free_text_ = is_free_text_ || has_text(one.input.head(sample_limit), tokens.back());
    }
  }
  if (counts.size() == 1) token_count_ = *counts.begin();
  size_t used_once = 0;
  for (const auto& [word, count] : uses) {
    words_.insert(word);
    used_once += count == 1 ? 1 : 0;
  }
  is_free_text_ = is_free_text_ || (used_once > 3 && used_once * 2 > uses.size());
  // A word's opposite is an answer too, even if no case expects it.
  for (const auto& [one, other] : {std::pair{"yes", "no"}, {"true", "false"}}) {
    if (!words_.contains(one) && !words_.contains(other)) continue;
    for (const char* word : {one, other}) {
      if (words_.insert(word).second) choices.emplace(word);
    }
  }
  if (all_are_words && !is_free_text_ && choices.size() <= choice_limit) {
    choices_.assign(choices.begin(), choices.end());
  }
  identity_ = Hasher()
                  .add(choices_, std::set(words_.begin(), words_.end()), token_count_,
                       is_free_text_, has_punctuation_, drawing_characters_)
                  .finish();
}

std::optional<AnswerReader::Tokens> AnswerReader::read(std::string_view output) const {
  if (is_choice()) {
    const auto word = read_choice(output, choices_);
    return word ? std::optional(Tokens{*word}) : std::nullopt;
  }
  Tokens tokens = read_tokens(output);
  if (tokens.empty() || has_altered_word(output, tokens)) return std::nullopt;
  return tokens;
}

std::string AnswerReader::normalise(const Tokens& reading) const {
  std::string text = join({reading.begin(), reading.end()}, " ");
  if (contains(choices_, text)) return text;
  const auto choice = std::ranges::find(choices_, lower(text), [](auto& c) { return lower(c); });
  return choice == choices_.end() ? text : *choice;
}

bool AnswerReader::is_known(std::string_view token) const {
  // One more row of a drawing is a part of the answer, even if no case expects such a row.
  return is_number(token) || words_.contains(lower(token)) ||
         token.find_first_not_of(drawing_characters_) == std::string::npos;
}

AnswerReader::Line AnswerReader::read_line(std::string_view text) const {
  Line line;
  // How many answers to keep if another prompt follows on the line: "min: 1 max: 5".
  size_t settled = 0;
  bool after_prompt = false;
  Tokens tokens = split_blanks(text);
  for (std::string_view& token : tokens) {
    if (!has_punctuation_) token = token.substr(0, token.find_last_not_of(sentence_marks) + 1);
  }
  for (size_t at = 0; at < tokens.size(); ++at) {
    std::string_view token = tokens[at];
    const std::string_view next = at + 1 < tokens.size() ? tokens[at + 1] : "";
    const bool introduces = !is_free_text_ && token == "is" && is_number(next);
    const size_t mark = introduces ? 1 : token.find_last_of(prompt_marks);
    if (mark != std::string::npos && !is_known(token)) {
      line.answers.resize(settled);
      line.is_bare = false;
      after_prompt = true;
      token.remove_prefix(mark + 1);
    }
    if (token.empty()) continue;
    if (is_free_text_ || is_known(token)) {
      line.answers.push_back(token);
      if (after_prompt && !is_free_text_ && (next.empty() || is_letter(next[0]))) {
        settled = line.answers.size();
        line.announced.push_back(token);
      }
    } else {
      line.is_bare = false;
    }
    after_prompt = false;
  }
  return line;
}

AnswerReader::Tokens AnswerReader::read_tokens(std::string_view output) const {
  Tokens everywhere;
  Tokens on_own_lines;
  Tokens announced;
  for (const std::string_view text : split_lines(output)) {
    const Line line = read_line(text);
    append_tokens(everywhere, line.answers);
    append_tokens(announced, line.announced);
    // In free text, a line is an answer only if it has the expected number of words.
    if (is_free_text_ ? line.answers.size() == token_count_ : line.is_bare) {
      append_tokens(on_own_lines, line.answers);
    }
  }
  if (everywhere.empty() && token_count_ == 1) {
    // "Enter two numbers7"
    const std::string_view text = trim(output);
    const size_t start = text.find_last_not_of("0123456789-.") + 1;
    if (start > 0 && is_letter(text[start - 1]) && is_number(text.substr(start))) {
      return {text.substr(start)};
    }
  }
  if (everywhere.size() == token_count_) return everywhere;
  const Tokens& likeliest = on_own_lines.empty() ? announced : on_own_lines;
  return likeliest.size() == token_count_ ? likeliest : everywhere;
}

}  // namespace nonet::grading
