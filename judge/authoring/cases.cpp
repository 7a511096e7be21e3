#include "judge/authoring/cases.hpp"

#include <fmt/format.h>

#include "judge/base/formats/yaml_parser.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/grading/tools/assemble.hpp"
#include "judge/problem/yaml/cases.hpp"

namespace nonet::authoring {

std::vector<CaseSpec> generate_cases(grading::Tool& generator, const problem::ProblemBase& problem,
                                     const problem::Group& group, std::uint64_t seed) {
  const Blob output = generator.output({}, {"--seed", std::to_string(seed)});
  const std::string name =
      fmt::format("the output of the generator of {} (seed {})", group.name, seed);
  if (Bytes{output.size()} > yaml::file_limit) {
    throw InputError(fmt::format("{} is over {}; make fewer cases, or split the group", name,
                                 to_text(yaml::file_limit)));
  }
  const yaml::Node list = yaml::parse(output.text(), name);
  if (!list.is_list() || list.items().empty()) {
    list.fail(R"(a generator prints a list of cases, such as [{"name": "a", "input": "1 2"}])");
  }
  std::vector<CaseSpec> cases = problem::read_cases(list, problem.folder());
  for (CaseSpec& one : cases) one.group = &group - problem.groups.data();
  return cases;
}

Digest input_key(const problem::CaseBase& one) {
  return Hasher().add(one.input).add(one.files).add(one.arguments).finish();
}

Words find_invalid(grading::JudgeContext& context, const problem::ProblemBase& problem,
                   std::span<const CaseSpec> cases) {
  if (!problem.validator) return {};
  std::vector<const CaseSpec*> checked;
  std::vector<sandbox::Task> tasks;
  bool has_files = false;
  for (const CaseSpec& one : cases) {
    if (!one.validate) continue;
    checked.push_back(&one);
    tasks.push_back(grading::task_for(problem, one, ""));
    has_files = has_files || !tasks.back().files.empty();
  }
  using Start = grading::Tool::Start;
  const std::vector<sandbox::Run> runs =
      grading::Tool(context, *problem.validator, problem)
          .run_each(tasks, has_files ? Start::among_files : Start::as_usual);
  Words complaints;
  for (size_t index = 0; index < runs.size(); ++index) {
    const sandbox::Run& run = runs[index];
    if (run.outcome.succeeded()) continue;
    complaints.push_back(fmt::format("{}: the validator rejects the case {}{}",
                                     checked[index]->place, in_quotes(checked[index]->name),
                                     last_line(run)));
  }
  return complaints;
}

std::string last_line(const sandbox::Run& run) {
  const std::string said = run.output.head(1024) + "\n" + run.errors;
  const auto lines = split_lines(trim(said));
  return lines.empty() ? "" : ": " + printable_line(lines.back());
}

void stage_data_files(const problem::ProblemBase& problem, const std::vector<NamedBlob>& files,
                      std::vector<StagedFile>& staged) {
  for (const NamedBlob& file : files) {
    const fs::path path = problem.folder() / file.name;
    make_folder(path.parent_path());
    staged.emplace_back(path, file.contents.text());
  }
}

std::vector<const Case*> pointers_to(const std::vector<Case>& cases) {
  return mapped(cases, [](const Case& one) { return &one; });
}

}  // namespace nonet::authoring
