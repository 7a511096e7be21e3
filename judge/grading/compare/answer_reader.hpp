#pragma once

#include <unordered_set>

#include "judge/base/cache/hash.hpp"
#include "judge/problem/model/problem.hpp"

namespace nonet::grading {

// Finds the answer among prompts and other messages. It knows what the problem's answers look like,
// but is never told which one a case expects: an output has one reading, so printing several
// answers in the hope that one is right gains nothing.
class AnswerReader {
 public:
  // Larger outputs get no lenient reading.
  static constexpr size_t size_limit = 1 << 20;

  explicit AnswerReader(std::span<const problem::Case> cases);

  // The whole tokens that make up the answer, as the program wrote them; they point into `output`.
  // Nothing, if it holds no answer or contradicts itself.
  std::optional<std::vector<std::string_view>> read(std::string_view output) const;

  // A reading as one line. Where answers are a choice of words, it is spelt as the problem does.
  std::string normalise(const std::vector<std::string_view>& reading) const;

  // Every expected output is one of a few words, such as YES and NO.
  bool is_choice() const { return !choices_.empty(); }

  // Changes whenever read() could give a different result for the same output.
  const Digest& identity() const { return identity_; }

 private:
  using Tokens = std::vector<std::string_view>;

  struct Line {
    Tokens answers;
    Tokens announced;     // those straight after a prompt
    bool is_bare = true;  // the line holds only answers
  };

  Tokens read_tokens(std::string_view output) const;
  Line read_line(std::string_view text) const;
  bool is_known(std::string_view token) const;

  Digest identity_{};
  Words choices_;
  std::unordered_set<std::string> words_;  // of expected outputs, in lower case, without numbers
  std::string drawing_characters_;         // of the expected lines that have no letters or digits
  std::optional<size_t> token_count_;      // set if it is the same in every expected output
  bool has_punctuation_ = false;           // in an expected output, so "7." is not "7"
  // The answers' words vary from case to case. Then every word outside a prompt counts: picking out
  // the known ones would find the answer for a program that only lists candidates.
  bool is_free_text_ = false;
};

}  // namespace nonet::grading
