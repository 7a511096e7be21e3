#include "judge/problem/cms/subtasks.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/problem/model/pattern.hpp"

namespace nonet::problem::cms {
namespace {

constexpr int task_case_limit = 100'000;

struct Subtask {
  double points = 0;
  std::vector<size_t> cases;
};

// gen/GEN has a line for each case: the generator's arguments, or "#COPY: FILE". "#ST: POINTS"
// starts a subtask.
struct GenFile {
  struct Line {
    std::string place;
    Words arguments;
    std::string copied;
  };
  std::vector<Line> cases;
  std::vector<Subtask> subtasks;
};

GenFile read_gen_file(const fs::path& file) {
  GenFile gen;
  const std::string text = unix_line_ends(to_utf8(read_file(file, mebibytes(4))));
  size_t number = 0;
  for (const std::string_view line : split_lines(text)) {
    const std::string place = fmt::format("{}:{}", to_text(file), ++number);
    const auto words = split_blanks(cut(line, "#").first);
    const auto [command, value] = cut(trim(cut(line, "#").second), ":");
    if (words.empty() && command == "ST") {
      const double points = parse_float(trim(value)).value_or(-1);
      if (points < 0 || (gen.subtasks.empty() && !gen.cases.empty()))
        throw InputError(place + ": write a line such as \"#ST: 20\" before each subtask's cases");
      gen.subtasks.push_back({points});
    } else if (!words.empty() || command == "COPY") {
      if (!gen.subtasks.empty()) gen.subtasks.back().cases.push_back(gen.cases.size());
      gen.cases.push_back(
          {place, {words.begin(), words.end()}, std::string(words.empty() ? trim(value) : "")});
    }
  }
  return gen;
}

CaseSpec read_numbered_case(const ProblemSpec& problem, const Package& package, const GenFile& gen,
                            size_t number) {
  CaseSpec one{{fmt::format("{:03}", number)}};
  const std::string input_name = fmt::format("input/input{}.txt", number);
  const GenFile::Line* line = number < gen.cases.size() ? &gen.cases[number] : nullptr;
  auto input = find_in_package(problem, input_name);
  if (!input && line != nullptr && !line->copied.empty())
    input = needed_in_package(problem, line->copied);
  const auto answer = find_in_package(problem, fmt::format("output/output{}.txt", number));
  if ((!input && (line == nullptr || package.generators.empty())) ||
      (!answer && !problem.reference)) {
    throw InputError(fmt::format(
        "{}: case {} lacks its input or its output, and Nonet can't make it; let cmsMake or "
        "task-maker fill input/ and output/",
        to_text(problem.file), number));
  }
  one.place = input ? to_text(*input) : line->place;
  if (input) one.input = read_data_file(*input, false, false);
  if (!input) one.generated_by = GeneratorCall{0, line->arguments};
  if (answer) one.expected = read_data_file(*answer, false, false);
  return one;
}

// Each is [points, how many cases come next], or [points, a pattern for the cases' names].
std::vector<Subtask> listed_subtasks(const yaml::Node& list, const std::vector<CaseSpec>& cases) {
  std::vector<Subtask> subtasks;
  size_t next = 0;
  for (const yaml::Node& item : list.items()) {
    if (item.items().size() < 2) item.fail("write a subtask as [points, number of cases]");
    Subtask& subtask = subtasks.emplace_back(Subtask{item.items()[0].number()});
    const std::string& choice = item.items()[1].text();
    // A name such as "007" is a pattern.
    if (const auto count = parse_whole(choice); count && !choice.starts_with('0')) {
      if (next + *count > cases.size()) item.fail("the subtasks have more cases than n_input says");
      while (std::ssize(subtask.cases) < *count) subtask.cases.push_back(next++);
      continue;
    }
    const std::string pattern = "^(?:" + choice + ")";
    if (const std::string fault = pattern_fault(pattern); !fault.empty()) item.fail(fault);
    for (size_t index = 0; index < cases.size(); ++index) {
      if (has_pattern(cases[index].name, pattern, false)) subtask.cases.push_back(index);
    }
  }
  return subtasks;
}

void add_subtasks(ProblemSpec& problem, const std::vector<Subtask>& subtasks,
                  const std::vector<CaseSpec>& cases) {
  for (const Subtask& subtask : subtasks) {
    const std::string name = "subtask-" + std::to_string(problem.groups.size() + 1);
    if (subtask.cases.empty())
      throw InputError(to_text(problem.file) + ": " + name +
                       " has no cases; add one, or remove it");
    for (const size_t index : subtask.cases) problem.cases.push_back(cases[index]);
    add_group_of_last_cases(problem, name, subtask.cases.size()).points = subtask.points;
  }
}

}  // namespace

const yaml::Node* first_key(const yaml::Node& task, std::string_view english,
                            std::string_view italian) {
  const yaml::Node* node = task.find(english) != nullptr ? task.find(english) : task.find(italian);
  return node == nullptr || node->is_null() ? nullptr : node;
}

void read_subtasks(const yaml::Node& task, ProblemSpec& problem, Package& package) {
  const auto gen_file = find_in_package(problem, "gen/GEN");
  GenFile gen = gen_file ? read_gen_file(*gen_file) : GenFile();
  const yaml::Node* count = first_key(task, "n_input");
  const size_t total =
      count != nullptr ? count->whole_number(1, task_case_limit) : gen.cases.size();
  if (total == 0) {
    throw InputError(to_text(problem.file) + ": there is no gen/GEN and no n_input; let cmsMake " +
                     "or task-maker write task.yaml, input/ and output/");
  }
  std::vector<CaseSpec> cases;
  while (cases.size() < total)
    cases.push_back(read_numbered_case(problem, package, gen, cases.size()));

  const yaml::Node* worth = first_key(task, "total_value");
  double points = worth != nullptr ? worth->number() : 100;
  const yaml::Node* type = first_key(task, "score_type");
  const yaml::Node* parameters = first_key(task, "score_type_parameters");
  if (type != nullptr && parameters != nullptr) {
    // Without a checker, a case gives 0 or 1, so the product is the least.
    const Words known =
        problem.checkers.empty() ? Words{"sum", "groupmin", "groupmul"} : Words{"sum", "groupmin"};
    const bool is_sum = type->one_of(known) == 0;
    gen.subtasks = is_sum ? std::vector<Subtask>() : listed_subtasks(*parameters, cases);
    if (is_sum) points = parameters->number() * static_cast<double>(total);
  } else if (gen_file && gen.cases.size() != total) {
    count->fail("gen/GEN has " + count_of(gen.cases.size(), "case") + "; write that number here");
  }
  add_subtasks(problem, gen.subtasks, cases);
  if (gen.subtasks.empty()) {
    problem.cases = std::move(cases);
    Group& all = add_group_of_last_cases(problem, "tests", total);
    all.points = points;
    all.per_case = true;
  }
  score_by_groups(problem, ScoreNode::CheckerScore::bounded);
  package.is_scoring = true;
  package.validator_arguments.resize(problem.cases.size());
}

}  // namespace nonet::problem::cms
