// A package's problem.yaml and statement.

#include "judge/problem/kattis/read_package.hpp"

#include <fmt/format.h>

#include "judge/base/formats/yaml_parser.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/problem/kattis/examples.hpp"
#include "judge/problem/kattis/programs.hpp"
#include "judge/problem/kattis/scoring.hpp"

namespace nonet::problem::kattis {
namespace {

[[noreturn]] void refuse(const yaml::Node& node, const std::string& feature) {
  node.fail("Nonet does not support " + feature + ", and would misjudge this problem; use a " +
            "judge that does");
}

void read_version(const yaml::Node& root, PartialPackage& partial) {
  if (const auto* node = root.find("problem_format_version")) {
    const Words known{"legacy",  "legacy-icpc",   "2023-07-draft",
                      "2023-07", "2025-09-draft", "2025-09"};
    if (!contains(known, node->text())) {
      node->fail(
          fmt::format("this Nonet does not know version {} of the package format; upgrade "
                      "Nonet, or write legacy or 2025-09",
                      in_quotes(node->text())));
    }
    partial.package.is_legacy = node->text().starts_with("legacy");
  }
  const std::string all =
      std::string(
          "problem_format_version type name uuid version author credits source source_url license "
          "rights_owner embargo_until limits keywords languages ") +
      (partial.package.is_legacy ? "validation validator_flags grading scoring"
                                 : "allow_file_writing constants");
  const auto keys = split_blanks(all);
  root.allow_keys({keys.begin(), keys.end()});
}

// Old packages leave keys without a value.
const yaml::Node* given(const yaml::Node& parent, std::string_view key) {
  const yaml::Node* node = parent.find(key);
  return node == nullptr || node->is_null() ? nullptr : node;
}

// Every word of "type" and "validation".
Words read_kinds(const yaml::Node& root) {
  Words kinds;
  const std::map<std::string, Words> choices{
      {"type", {"pass-fail", "scoring", "interactive", "multi-pass"}},
      {"validation", {"default", "custom", "score", "interactive", "multi-pass"}}};
  for (const auto& [key, known] : choices) {
    const yaml::Node* node = given(root, key);
    for (const std::string& word : node == nullptr ? Words() : words_in(*node)) {
      if (word == "submit-answer") refuse(*node, word + " problems");
      if (!contains(known, word)) {
        node->fail("unknown value " + in_quotes(word) + "; " + suggest(word, known));
      }
      kinds.push_back(word);
    }
  }
  for (const char* key : {"grading", "scoring"}) {
    const yaml::Node* rules = given(root, key);
    const yaml::Node* objective = rules == nullptr ? nullptr : given(*rules, "objective");
    if (objective != nullptr && objective->one_of({"max", "min"}) == 1) {
      refuse(*objective, "scores where less is better (objective: min)");
    }
  }
  return kinds;
}

void read_constants(const yaml::Node& list, Constants& constants) {
  for (const yaml::Node& entry : list.entries()) {
    const std::string& value = (entry.is_map() ? entry.at("value") : entry).text();
    constants[entry.key()] = constants[entry.key() + ".value"] = value;
    if (!entry.is_map()) continue;
    for (const yaml::Node& form : entry.entries()) {
      constants[entry.key() + "." + form.key()] = form.text();
    }
  }
}

double number_within(const yaml::Node& node, double least, double most) {
  const double value = number_in(node);
  if (value < least || value > most) {
    node.fail(
        fmt::format("\"{}\" is {}; choose a value from {} to {}", node.key(), value, least, most));
  }
  return value;
}

Duration as_duration(double count) {
  return std::chrono::round<Duration>(std::chrono::duration<double>(count));
}

// DOMjudge keeps a legacy package's time limit in one of two files of its own.
std::optional<Duration> domjudge_time_limit(const fs::path& folder) {
  for (const std::string name : {".timelimit", "domjudge-problem.ini"}) {
    if (!is_file(folder / name)) continue;
    const std::string text = unix_line_ends(to_utf8(read_file(folder / name, mebibytes(1))));
    for (std::string_view line : split_lines(text)) {
      if (trim(line).empty() || (name != ".timelimit" && !line.starts_with("timelimit"))) continue;
      line.remove_prefix(line.find('=') + 1);
      const auto value =
          parse_float(trim(replace_all(replace_all(std::string(line), "'", ""), "\"", "")));
      if (value && *value >= 0.01 && *value <= 86400) return as_duration(*value);
      throw InputError(to_text(folder / name) +
                       ": write the time limit in seconds, such as 2 or 1.5");
    }
  }
  return std::nullopt;
}

void read_package_limits(const yaml::Node& limits, PartialPackage& partial) {
  limits.allow_keys({"time_limit", "time_multiplier", "time_safety_margin", "time_multipliers",
                     "time_resolution", "memory", "output", "code", "compilation_time",
                     "compilation_memory", "validation_time", "validation_memory",
                     "validation_output", "validation_passes", "generator_time",
                     "visualizer_time"});
  const auto value = [&](std::string_view key, double least, double most, double otherwise) {
    const yaml::Node* node = given(limits, key);
    return node == nullptr ? otherwise : number_within(*node, least, most);
  };
  const auto size = [](double count) { return Bytes{static_cast<std::uint64_t>(count * 1024)}; };
  ProblemSpec& problem = partial.problem;
  problem.limits.memory = size(1024 * value("memory", 1, 65536, 2048));
  problem.limits.output = size(1024 * value("output", 0.001, 65536, 8));
  problem.checker_time = as_duration(value("validation_time", 0.01, 86400, 60));
  if (problem.pass_limit > 1)
    problem.pass_limit = static_cast<size_t>(value("validation_passes", 2, 1000, 2));
  problem.counts_errors = true;
  problem.total = std::chrono::hours(24 * 365);
  if (given(limits, "code") != nullptr)
    partial.problem.code_limit = size(value("code", 0.001, 1e9, 0));

  const std::optional<Duration> time = given(limits, "time_limit") != nullptr
                                           ? as_duration(value("time_limit", 0.01, 86400, 0))
                                           : domjudge_time_limit(partial.folder());
  if (time) return problem.set_time_limit(*time);
  TimeLimitRule& timing = partial.problem.time_limit_rule.emplace();
  timing.factor = value("time_multiplier", 1, 1000, partial.package.is_legacy ? 5 : 2);
  timing.step = as_duration(value("time_resolution", 0.01, 86400, 1));
  if (const auto* factors = given(limits, "time_multipliers")) {
    factors->allow_keys({"ac_to_time_limit", "time_limit_to_tle"});
    if (const auto* node = given(*factors, "ac_to_time_limit")) {
      timing.factor = number_within(*node, 1, 1000);
    }
  }
}

// The legacy format's only sure place for a name is the statement.
std::string title_in_statement(const ProblemSpec& problem) {
  if (problem.statement.extension() != ".tex") return "";
  const std::string text = statement_text(problem);
  for (const std::string_view marker : {"plainproblemname:", "\\problemname{"}) {
    const size_t at = text.find(marker);
    if (at == std::string::npos) continue;
    const size_t start = at + marker.size();
    return std::string(trim(text.substr(start, text.find_first_of("}\n", start) - start)));
  }
  return "";
}

// English comes first, and then the form that a page can show best.
void read_statement(const yaml::Node& root, PartialPackage& partial) {
  ProblemSpec& problem = partial.problem;
  const Words forms{".md", ".tex", ".pdf"};
  std::vector<std::tuple<bool, size_t, fs::path>> ranked;
  for (const char* folder : {"statement", "problem_statement", ""}) {
    for (const fs::path& file : partial.entries(partial.folder() / folder)) {
      const size_t form = std::ranges::find(forms, file.extension().native()) - forms.begin();
      const std::string stem = file.stem();
      if (form == forms.size() || !(stem + ".").starts_with("problem.")) continue;
      ranked.emplace_back(stem != "problem" && !stem.starts_with("problem.en"), form, file);
    }
  }
  std::ranges::sort(ranked);
  for (const auto& [is_foreign, form, file] : ranked) {
    if (problem.statement.empty()) problem.statement = file;
    if (file.extension() == ".pdf" && problem.statement_pdf.empty()) problem.statement_pdf = file;
  }
  problem.statement_constants = partial.package.constants;
  problem.statement_constants.insert({{"nextsample", ""}, {"remainingsamples", ""}});
  const yaml::Node* name = given(root, "name");
  if (name != nullptr && name->is_map() && !name->entries().empty()) {
    name = name->find("en") != nullptr ? name->find("en") : &name->entries().front();
  }
  const std::string title = name != nullptr ? name->text() : title_in_statement(problem);
  if (!trim(title).empty()) problem.title = trim(title);
  for (const fs::path& file : partial.entries(partial.folder() / "attachments")) {
    if (is_file(file)) problem.attachments.push_back({file.filename(), Blob::of_file(file)});
  }
}

}  // namespace
}  // namespace nonet::problem::kattis

namespace nonet::problem {

ProblemSpec read_package(const yaml::Node& file, ProblemSpec problem) {
  using namespace kattis;
  const yaml::Node empty = yaml::parse("{}", to_text(problem.file));
  const yaml::Node& root = file.is_null() ? empty : file;
  PartialPackage partial{std::move(problem)};
  partial.problem.samples.emplace();
  read_version(root, partial);
  const Words kinds = read_kinds(root);
  partial.package.is_scoring = contains(kinds, "scoring");
  partial.problem.pass_limit = contains(kinds, "multi-pass") ? 2 : 1;
  partial.problem.preferred_language = "pypy";
  partial.checker_scores = contains(kinds, "score");
  partial.is_from_windows = is_file(partial.problem.file) &&
                            has_text(read_file(partial.problem.file, yaml::file_limit), "\r");
  if (const auto* flags = given(root, "validator_flags")) partial.checker_flags = words_in(*flags);
  if (const auto* list = given(root, "constants")) read_constants(*list, partial.package.constants);
  if (const auto* list = given(root, "languages");
      list != nullptr && words_in(*list) != Words{"all"}) {
    for (const std::string& code : words_in(*list)) {
      partial.problem.languages.push_back(language_id(code));
    }
  }
  read_package_limits(given(root, "limits") != nullptr ? root.at("limits") : empty, partial);
  read_statement(root, partial);
  read_programs(partial, contains(kinds, "custom") || contains(kinds, "multi-pass"),
                contains(kinds, "interactive"));
  const DataNode data = read_test_data(partial);
  read_scoring(partial, data);
  read_examples(partial, data);
  partial.problem.package = std::make_shared<Package>(std::move(partial.package));
  return std::move(partial.problem);
}

}  // namespace nonet::problem
