#include "judge/authoring/generate/gen.hpp"

#include <fmt/format.h>

#include "judge/base/formats/yaml_parser.hpp"
#include "judge/base/os/interrupt.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/grading/tools/case_generator.hpp"
#include "judge/grading/tools/reference.hpp"
#include "judge/problem/load.hpp"
#include "judge/problem/yaml/cases.hpp"
#include "judge/problem/yaml/write_case.hpp"

namespace nonet::authoring {
namespace {

std::vector<CaseSpec> kept_cases(const ProblemSpec& problem, const problem::Group& group) {
  if (!is_file(group.cases_file)) return {};
  // A file with nothing to keep is replaced even if it is damaged.
  const std::string bytes = read_file(group.cases_file, yaml::file_limit);
  if (!has_text(to_utf8(bytes), "keep")) return {};
  std::vector<CaseSpec> cases =
      problem::read_cases(yaml::parse(bytes, to_text(group.cases_file)), problem.folder());
  std::erase_if(cases, [](const CaseSpec& one) { return !one.keep; });
  return cases;
}

}  // namespace

std::vector<GeneratedGroup> generate(grading::JudgeContext& context, const fs::path& problem_file,
                                     std::uint64_t seed) {
  const ProblemSpec problem = problem::load(problem_file, problem::Generated::skip);
  problem::require_editable(problem);
  std::set<Digest> seen;
  for (const CaseSpec& one : problem.cases) seen.insert(input_key(one));
  grading::Reference reference(context, problem);

  std::vector<GeneratedGroup> report;
  std::vector<StagedFile> staged;
  for (const problem::Group& group : problem.groups) {
    if (!group.is_generated()) continue;
    const std::vector<CaseSpec> kept = kept_cases(problem, group);
    for (const CaseSpec& one : kept) seen.insert(input_key(one));
    std::vector<CaseSpec> cases =
        grading::CaseGenerator(context, problem, group).generate(seed, [&](const CaseSpec& one) {
          return seen.contains(input_key(one));
        });
    const size_t duplicates = std::erase_if(
        cases, [&](const CaseSpec& one) { return !seen.insert(input_key(one)).second; });
    for (CaseSpec one : kept) {
      while (std::ranges::find(cases, one.name, &CaseSpec::name) != cases.end())
        one.name += "-kept";
      cases.push_back(std::move(one));
    }
    if (cases.empty()) {
      throw InputError((group.generator ? group.generator->place : group.place) +
                       ": every case of this generator is already in " +
                       "another group; make it vary. No file was changed.");
    }
    if (const auto invalid = find_invalid(context, problem, cases); !invalid.empty()) {
      throw JudgeError(invalid.front() + "; fix the generator. No file was changed.");
    }

    std::string text = fmt::format(
        "# Written by `nonet gen --seed {}`. It replaces every case not marked to be kept.\n",
        seed);
    std::vector<NamedBlob> data;
    for (const problem::Case& one : reference.answer(cases))
      text += problem::write_case(one, "cases/data/", data);
    if (Bytes{text.size()} > yaml::file_limit) {
      throw InputError(fmt::format("{}: these cases come to over {}; split the group", group.place,
                                   to_text(yaml::file_limit)));
    }
    stage_data_files(problem, data, staged);
    make_folder(group.cases_file.parent_path());
    staged.emplace_back(group.cases_file, text);
    report.push_back({group.name, group.cases_file, cases.size(), duplicates});
  }
  if (report.empty()) {
    throw InputError(to_text(problem.file) +
                     R"(: no group has "generate" or a "generator"; add one to a group)");
  }
  throw_if_interrupted();
  for (StagedFile& file : staged) file.commit();
  return report;
}

}  // namespace nonet::authoring
