// A package's submissions/ folder, and what each program in it must get.

#include "judge/problem/kattis/examples.hpp"

#include <fnmatch.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::problem::kattis {
namespace {

using namespace package_verdict;

constexpr size_t alternative_limit = 4096;

// "a{b,c}" is "ab" and "ac". The innermost braces go first.
Words alternatives_of(std::string_view pattern) {
  Words open{std::string(pattern)};
  Words plain;
  for (size_t steps = 0; !open.empty() && steps < alternative_limit; ++steps) {
    const std::string next = std::move(open.back());
    open.pop_back();
    const size_t end = next.find('}');
    const size_t start = end == std::string::npos ? end : next.rfind('{', end);
    if (start == std::string::npos) {
      plain.push_back(next);
      continue;
    }
    for (size_t from = start + 1; from <= end && open.size() < alternative_limit;) {
      const size_t comma = std::min(end, next.find(',', from));
      open.push_back(next.substr(0, start) + std::string(trim(next.substr(from, comma - from))) +
                     next.substr(end + 1));
      from = comma + 1;
    }
  }
  return plain;
}

bool fits_any(const Words& patterns, const std::string& path, int flags) {
  return std::ranges::any_of(patterns, [&](const std::string& pattern) {
    return ::fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME | flags) == 0;
  });
}

std::optional<Expectation> expectation_of_folder(const PartialPackage& partial,
                                                 const std::string& name) {
  const bool is_legacy = partial.package.is_legacy;
  const std::map<std::string, std::pair<PackageVerdicts, PackageVerdicts>> table{
      {"accepted", {accepted, any}},
      {"rejected", {any, wrong | too_slow | crashed}},
      {"wrong_answer", {accepted | wrong, wrong}},
      {"time_limit_exceeded", {accepted | too_slow | (is_legacy ? wrong : 0), too_slow}},
      {"run_time_error", {is_legacy ? any : accepted | crashed, crashed}},
      {"brute_force", {accepted | too_slow | crashed, too_slow | crashed}}};
  if (name == "partially_accepted" && partial.package.is_scoring)
    return Expectation{.is_partial = true};
  const auto found = table.find(name);
  if (found == table.end()) return is_legacy ? std::nullopt : std::optional(Expectation());
  return Expectation{.permitted = found->second.first, .required = found->second.second};
}

// DOMjudge's "@EXPECTED_RESULTS@: CORRECT, TIMELIMIT" in a comment lists the final verdicts that a
// program may get.
std::optional<Expectation> expectation_in_source(const std::vector<NamedBlob>& files) {
  const std::map<std::string_view, PackageVerdicts> table{
      {"correct", accepted},  {"accepted", accepted},      {"wrong-answer", wrong},
      {"no-output", wrong},   {"timelimit", too_slow},     {"time-limit-exceeded", too_slow},
      {"run-error", crashed}, {"run-time-error", crashed}, {"output-limit", wrong | crashed}};
  for (const NamedBlob& file : files) {
    const std::string text = replace_all(lower(file.contents.head(small_data)), "_", "-");
    const std::string line = replace_all(
        std::string(cut(cut(text, "@expected-results@:").second, "\n").first), ",", " ");
    PackageVerdicts listed = 0;
    for (const std::string_view word : split_blanks(line)) {
      if (table.contains(word)) listed |= table.at(word);
    }
    if (listed == 0) continue;
    return (listed & accepted) != 0 ? Expectation{.permitted = listed}
                                    : Expectation{.required = listed};
  }
  return std::nullopt;
}

void add_example(PartialPackage& partial, const DataNode& data, const fs::path& path,
                 std::optional<Expectation> expectation) {
  Package& package = partial.package;
  std::vector<NamedBlob> files = partial.program_files(path);
  if (const auto own = expectation_in_source(files)) expectation = own;
  if (!expectation) {
    return add_new(package.notes, {partial.name_of(path.parent_path()) +
                                   " is ignored: the format gives it no verdict"});
  }
  expectation->cases = cases_below(data);
  expectation->sets_time_limit = package.is_legacy ? expectation->permitted == accepted
                                                   : (expectation->permitted & too_slow) == 0;
  package.examples.push_back(
      {.name = to_text(path.lexically_relative(partial.folder() / "submissions")),
       .path = path,
       .files = std::move(files),
       .expectations = {*expectation}});
}

PackageVerdicts read_verdicts(const yaml::Node& list) {
  Words names = package_verdict_names();
  for (std::string& name : names) name = lower(name);
  PackageVerdicts outcomes = 0;
  for (const yaml::Node& item : list.one_or_more()) outcomes |= 1U << item.one_of(names);
  return outcomes;
}

const Words expectation_keys{"permitted", "required", "score", "message", "use_for_time_limit"};

void read_expectation(const yaml::Node& node, Expectation& expectation) {
  if (const auto* list = node.find("permitted")) expectation.permitted = read_verdicts(*list);
  if (const auto* list = node.find("required")) expectation.required = read_verdicts(*list);
  if (const auto* text = node.find("message")) expectation.message = text->text();
  if (const auto* score = node.find("score")) {
    const std::vector<yaml::Node> ends = score->one_or_more();
    if (ends.empty() || ends.size() > 2)
      score->fail("write a score, or a list of the least and the most");
    expectation.score = {number_in(ends.front()), number_in(ends.back())};
    expectation.is_partial = false;
  }
  expectation.sets_time_limit = (expectation.permitted & too_slow) == 0;
  if (const auto* use = node.find("use_for_time_limit")) {
    const size_t choice = use->one_of({"true", "false", "lower", "upper"});
    if (choice != 0) expectation.sets_time_limit = choice == 2;
    if (choice == 2) expectation.permitted &= ~too_slow;
    if (choice == 3) expectation.required = too_slow;
  }
}

void find_scope(const DataNode& node, const Words& patterns, Expectation& expectation) {
  if (!node.name.empty() && fits_any(patterns, node.name, 0)) {
    std::ranges::copy(cases_below(node), std::back_inserter(expectation.cases));
    expectation.nodes.push_back(node.name);
    return;
  }
  for (const DataNode& child : node.children) find_scope(child, patterns, expectation);
}

// The first expectation comes from the example's folder. An entry with that folder's name changes
// it; any other entry adds a new one.
void apply_entry(const yaml::Node& entry, const DataNode& data, ExampleSolution& example) {
  if (entry.key() != fs::path(example.name).parent_path()) {
    example.expectations.push_back({.cases = cases_below(data)});
    read_expectation(entry, example.expectations.back());
  } else {
    read_expectation(entry, example.expectations.front());
  }
  for (const yaml::Node& item : entry.entries()) {
    const std::string& key = item.key();
    if (key == "language") example.language = language_id(item.text());
    if (key == "entrypoint") example.entry_point = item.text();
    if (contains(expectation_keys, key) ||
        contains(Words{"language", "entrypoint", "authors", "model_solution"}, key)) {
      continue;
    }
    Expectation expectation{key};
    find_scope(data, alternatives_of(key), expectation);
    if (expectation.cases.empty()) {
      item.fail(in_quotes(key) +
                " is neither a key nor a pattern that fits a case; write one such as permitted or "
                "secret/small");
    }
    item.allow_keys(expectation_keys);
    read_expectation(item, expectation);
    example.expectations.push_back(std::move(expectation));
  }
}

}  // namespace

bool fits_pattern(std::string_view pattern, std::string_view path) {
  return fits_any(alternatives_of(pattern), std::string(path), FNM_LEADING_DIR);
}

void read_examples(PartialPackage& partial, const DataNode& data) {
  Package& package = partial.package;
  const fs::path root = partial.folder() / "submissions";
  for (const fs::path& folder : partial.entries(root)) {
    if (!is_folder(folder)) continue;
    for (const fs::path& path : partial.entries(folder))
      add_example(partial, data, path, expectation_of_folder(partial, folder.filename()));
  }
  if (package.is_legacy || !is_file(root / "submissions.yaml")) return;
  const yaml::Node entries = partial.load_yaml(root / "submissions.yaml");
  for (const yaml::Node& entry : entries.entries()) {
    bool is_used = is_folder(root / entry.key());
    for (ExampleSolution& example : package.examples) {
      if (!fits_pattern(entry.key(), example.name)) continue;
      is_used = true;
      if (!entry.is_null()) apply_entry(entry, data, example);
    }
    if (!is_used)
      package.notes.push_back(in_quotes(entry.key()) + " in submissions.yaml fits no program");
  }
}

}  // namespace nonet::problem::kattis
