#include "judge/grading/search/input_source.hpp"

#include "judge/grading/compare/compare.hpp"
#include "judge/input/generate.hpp"
#include "judge/input/parse.hpp"
#include "judge/input/text_changes.hpp"

namespace nonet::grading {
namespace {

constexpr size_t generator_call_limit = 10;
constexpr std::uint64_t seed_limit = 2'000'000'000;  // A generator may read it as a 32-bit number.
constexpr size_t bytes_per_value = 10;
constexpr size_t changed_input_limit = 16 << 10;

}  // namespace

InputSource::InputSource(JudgeContext& context, const problem::Problem& problem,
                         const Oracle& oracle)
    : oracle_(oracle) {
  for (const problem::Group& group : problem.groups) {
    if (group.generator && !group.advisory && group.target == problem.target_index(oracle.model()))
      generators_.emplace_back(context, problem, group);
  }
}

Words InputSource::generated(std::uint64_t seed, size_t count, size_t most_values) {
  Words texts;
  for (CaseGenerator& generator : generators_) {
    Words own;
    for (size_t call = 0; call < generator_call_limit && own.size() < count / generators_.size();
         ++call) {
      for (const problem::CaseSpec& one :
           generator.generate(seed * generator_call_limit % seed_limit + call)) {
        const bool is_usable = one.expected_files.empty() && is_plain(problem::Case{one});
        if (is_usable && one.input.size() <= most_values * bytes_per_value)
          own.push_back(one.input.text());
      }
    }
    // A seed may give the same kinds of case in the same order, so each takes others of them.
    if (!own.empty())
      std::rotate(own.begin(), own.begin() + static_cast<std::ptrdiff_t>(seed % own.size()),
                  own.end());
    std::ranges::move(spread(own, 1 + count / generators_.size()), std::back_inserter(texts));
  }
  return texts;
}

Words InputSource::inputs(std::uint64_t seed, size_t count, size_t most_values,
                          const std::vector<const problem::Case*>& to_change) {
  const input::Description* description = oracle_.description();
  Words texts = generated(seed,
                          count / (description != nullptr   ? 3
                                   : oracle_.can_validate() ? 2
                                                            : 1),
                          most_values);
  Words originals = texts;
  for (const problem::Case* one : to_change)
    originals.push_back(one->input.head(changed_input_limit + 1));
  std::erase_if(originals,
                [](const std::string& text) { return text.size() > changed_input_limit; });
  if (description != nullptr) {
    for (auto& one : input::generate_inputs(*description, seed,
                                            count - std::min(count, texts.size()), most_values))
      texts.push_back(std::move(one.text));
  }
  input::Random random(seed);
  const size_t changes = description != nullptr ? count / 3 : count - std::min(count, texts.size());
  for (size_t made = 0; made < changes && oracle_.can_validate() && !originals.empty(); ++made) {
    std::string text = input::changed_text(random.pick(originals), random);
    if (description != nullptr) {
      const input::Parsed parsed = input::parse_input(*description, text);
      if (!parsed.fault.empty()) continue;
      text = input::text_of(description->root, parsed.value);
    }
    texts.push_back(std::move(text));
  }
  std::set<std::string> seen;
  std::erase_if(texts, [&](const std::string& text) {
    return !seen.insert(to_text(Hasher().add(text).finish())).second;
  });
  std::ranges::stable_sort(texts, {}, &std::string::size);
  return texts;
}

void sort_by_length(std::vector<const problem::Case*>& cases) {
  std::ranges::stable_sort(cases, {}, [](const problem::Case* one) { return one->input.size(); });
}

std::vector<const problem::Case*> plain_cases(const problem::Problem& problem, size_t target) {
  std::vector<const problem::Case*> cases;
  for (const problem::Case& one : problem.cases) {
    if (is_plain(one) && problem.target_index(one) == target && !problem.groups[one.group].advisory)
      cases.push_back(&one);
  }
  sort_by_length(cases);
  return cases;
}

bool is_a_hidden_case(const Blob& input, const problem::Problem& problem) {
  return std::ranges::any_of(problem.cases, [&](const problem::Case& one) {
    return !problem.is_visible(one) && same_output(input, one.input, problem::Comparison::tokens);
  });
}

}  // namespace nonet::grading
