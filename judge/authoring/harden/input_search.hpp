#pragma once

#include "judge/authoring/harden/suspects.hpp"
#include "judge/grading/search/input_source.hpp"

namespace nonet::authoring {

// What the accepted programs make of one input.
struct ClassAnswer {
  SuspectList failing;
  size_t agreeing = 0;  // the most submissions that give one and the same other answer
  std::string answer;   // that answer
  size_t submissions = 0;

  bool doubts_the_reference() const { return agreeing >= 3 && 2 * agreeing > submissions; }
  bool overrules_the_reference() const {
    return doubts_the_reference() && 5 * agreeing > 4 * submissions;
  }
};

struct SearchOptions {
  std::uint64_t seed = 1;
  Duration budget = std::chrono::seconds(60);
  bool trusts_reference = false;
  bool has_class = false;  // the programs to try are not just the problem's own
};

// Looks for valid inputs that catch suspects.
class InputSearch {
 public:
  InputSearch(grading::JudgeContext& context, const Problem& problem, grading::Oracle& oracle,
              Suspects& suspects, const SearchOptions& options);

  // Tries rounds of new inputs until no suspect is left, the budget is spent, or so many inputs in
  // a row have caught nobody as suit the budget. Returns the input that caught each suspect.
  std::map<size_t, const Case*> run(SuspectList open);

  // Whether the input may become a case: the reference's answer is reliable, and the class does not
  // overrule it.
  bool is_usable(const Case& one);

  const ClassAnswer& class_answer(const Case& one);

  // The shortest input on which the class doubts the reference; or null.
  const Case* disputed() const { return disputed_; }
  size_t inputs_tried() const { return inputs_tried_; }

 private:
  CaseList next_round(size_t round, const CaseList& originals);

  grading::JudgeContext& context_;
  const Problem& problem_;
  grading::Oracle& oracle_;
  Suspects& suspects_;
  SearchOptions options_;
  grading::InputSource source_;
  std::set<Digest> seen_;
  std::map<const Case*, ClassAnswer> class_answers_;
  const Case* disputed_ = nullptr;
  size_t inputs_tried_ = 0;
};

}  // namespace nonet::authoring
