#include "judge/grading/execution/result_cache.hpp"

namespace nonet::grading {
namespace {

// With more stored results than this, those of cases that are not in this grading are dropped.
constexpr size_t remembered_case_limit = 10'000;

struct StoredResults {
  std::string compiler_output;
  std::optional<Start> start;
  Digest reading_key{};
  std::vector<Digest> keys;
  std::vector<CaseResult> results;
};

}  // namespace

ResultCache::ResultCache(Cache& cache, const PreparedProblem& prepared, const Digest& program)
    : cache_(cache),
      prepared_(prepared),
      key_(Hasher().add("results").add(program, prepared.run_key()).finish()) {
  auto stored = cache.get_value<StoredResults>(key_);
  if (!stored) return;
  compiler_output_ = stored->compiler_output;
  start_ = stored->start;
  for (size_t index = 0; index < stored->keys.size(); ++index) {
    CaseResult& result = stored->results.at(index);
    // A new kind of answer in the problem can change how an output that does not match is read.
    if (stored->reading_key == prepared.reader.identity() || result.verdict == Verdict::ac) {
      results_.emplace(stored->keys[index], std::move(result));
    }
  }
}

CaseResults ResultCache::known_results() const {
  CaseResults cases(prepared_.problem.cases.size());
  for (size_t index = 0; index < prepared_.fingerprint.cases.size(); ++index) {
    const auto found = results_.find(prepared_.fingerprint.cases[index]);
    if (found != results_.end()) cases[index] = found->second;
  }
  return cases;
}

void ResultCache::save_results(const CaseResults& cases, const std::string& compiler_output,
                               const std::optional<Start>& start) {
  if (results_.size() > remembered_case_limit) results_.clear();
  for (size_t index = 0; index < cases.size(); ++index) {
    if (cases[index]) results_.insert_or_assign(prepared_.fingerprint.cases[index], *cases[index]);
  }
  StoredResults stored{compiler_output, start, prepared_.reader.identity()};
  for (const auto& [key, result] : results_) {
    stored.keys.push_back(key);
    stored.results.push_back(result);
  }
  cache_.put_value(key_, stored);
}

Digest ResultCache::findings_key(const CaseResults& cases) const {
  std::string verdicts;
  for (const auto& one : cases) verdicts += one ? static_cast<char>(one->verdict) : '-';
  return Hasher().add("findings").add(key_, prepared_.result_key(), verdicts).finish();
}

}  // namespace nonet::grading
