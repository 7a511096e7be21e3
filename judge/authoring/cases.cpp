#include "judge/authoring/cases.hpp"

#include "judge/grading/tools/input_validators.hpp"

namespace nonet::authoring {

Digest input_key(const problem::CaseBase& one) {
  return Hasher().add(one.input).add(one.files).add(one.arguments).finish();
}

Words find_invalid(grading::JudgeContext& context, const problem::ProblemBase& problem,
                   std::span<const CaseSpec> cases) {
  std::vector<grading::InputValidators::Input> inputs;
  for (const CaseSpec& one : cases) {
    if (one.validate && one.test_id.empty()) inputs.push_back({&one});
  }
  const Words objections = grading::InputValidators(context, problem).objections(inputs);
  Words complaints;
  for (size_t index = 0; index < inputs.size(); ++index) {
    if (!objections[index].empty())
      complaints.push_back(inputs[index].data->place + ": " + objections[index]);
  }
  return complaints;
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
