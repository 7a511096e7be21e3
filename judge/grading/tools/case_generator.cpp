#include "judge/grading/tools/case_generator.hpp"

#include <fmt/format.h>

#include "judge/base/formats/yaml_parser.hpp"
#include "judge/input/generate.hpp"
#include "judge/problem/yaml/cases.hpp"

namespace nonet::grading {

CaseGenerator::CaseGenerator(JudgeContext& context, const problem::ProblemBase& problem,
                             const problem::Group& group)
    : problem_(problem), group_(group) {
  if (group.generator) tool_.emplace(context, *group.generator, problem);
  if (!group.generator) validators_.emplace(context, problem);
}

std::vector<problem::CaseSpec> CaseGenerator::run_generator(std::uint64_t seed) {
  const Blob output = tool_->output({}, {"--seed", std::to_string(seed)});
  const std::string name =
      fmt::format("the output of the generator of {} (seed {})", group_.name, seed);
  if (Bytes{output.size()} > yaml::file_limit) {
    throw InputError(fmt::format("{} is over {}; make fewer cases, or split the group", name,
                                 to_text(yaml::file_limit)));
  }
  const yaml::Node list = yaml::parse(output.text(), name);
  if (!list.is_list() || list.items().empty()) {
    list.fail(R"(a generator prints a list of cases, such as [{"name": "a", "input": "1 2"}])");
  }
  return problem::read_cases(list, problem_.folder());
}

// A validator may have rules that "input" can't state, so the inputs that it rejects are dropped.
std::vector<problem::CaseSpec> CaseGenerator::from_description(std::uint64_t seed,
                                                               const CaseTest& is_known) {
  constexpr size_t most_spare = 2000;
  const size_t index = &group_ - problem_.groups.data();
  // Each group has its own numbers, whatever the other groups are.
  for (const unsigned char byte : group_.name) seed = seed * 1'000'003 + byte;
  for (size_t spare = 0;; spare = 10 + 4 * spare) {
    std::vector<problem::CaseSpec> all;
    for (auto& [name, text] : input::generate_inputs(
             group_.input ? *group_.input : problem_.input.value(), seed, group_.generate + spare))
      all.push_back({{.name = std::move(name),
                      .place = group_.place,
                      .input = Blob(std::move(text)),
                      .group = index}});
    const Words objections = validators_->objections(
        mapped(all, [](const auto& one) { return InputValidators::Input{&one}; }));
    std::vector<problem::CaseSpec> chosen;
    for (size_t at = 0; at < all.size() && chosen.size() < group_.generate; ++at) {
      if (objections[at].empty() && !(is_known && is_known(all[at]))) chosen.push_back(all[at]);
    }
    if (chosen.size() < group_.generate && all.size() == group_.generate + spare &&
        spare < most_spare)
      continue;
    if (contains(objections, "")) return chosen;
    throw InputError(group_.place + ": " + objections.front() +
                     ", and every other one that was made from \"input\"; make the two agree");
  }
}

std::vector<problem::CaseSpec> CaseGenerator::generate(std::uint64_t seed,
                                                       const CaseTest& is_known) {
  if (!tool_) return from_description(seed, is_known);
  std::vector<problem::CaseSpec> cases = run_generator(seed);
  for (problem::CaseSpec& one : cases) one.group = &group_ - problem_.groups.data();
  return cases;
}

}  // namespace nonet::grading
