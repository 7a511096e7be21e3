// A package's data/ folder: cases, samples, and tests of the validators.

#include "judge/problem/kattis/test_data.hpp"

#include <set>

#include "judge/base/text/unicode.hpp"

namespace nonet::problem::kattis {
namespace {

constexpr size_t data_depth_limit = 20;
constexpr size_t data_entry_limit = 500'000;
constexpr size_t shown_text_limit = 64 << 10;

// What a folder passes down to its cases.
struct InheritedSettings {
  Words arguments;
  Words checker_arguments;
  std::string checker_place;
  ValidatorArguments validator_arguments;
  std::optional<bool> full_feedback;
};

ValidatorArguments read_validator_arguments(const yaml::Node& node) {
  if (!node.is_map()) return {{"", words_in(node)}};
  if (node.find("name") != nullptr && node.find("flags") != nullptr) {
    return {{node.at("name").text(), words_in(node.at("flags"))}};
  }
  ValidatorArguments by_name;
  for (const yaml::Node& entry : node.entries()) by_name[entry.key()] = words_in(entry);
  return by_name;
}

void inherit(InheritedSettings& rules, const yaml::Node& settings) {
  for (const yaml::Node& entry : settings.entries()) {
    const std::string& key = entry.key();
    if (key == "args") rules.arguments = words_in(entry);
    if (key == "full_feedback") rules.full_feedback = entry.boolean();
    if (key == "input_validator_args" || key == "input_validator_flags") {
      rules.validator_arguments = read_validator_arguments(entry);
    }
    if (key == "output_validator_args" || key == "output_validator_flags") {
      rules.checker_arguments = words_in(entry.is_map() ? entry.at("flags") : entry);
      rules.checker_place = entry.place();
    }
  }
}

Words with_case_keys(Words keys) {
  keys.insert(keys.end(), {"args", "input_validator_args", "output_validator_args",
                           "input_visualizer_args", "output_visualizer_args", "full_feedback"});
  return keys;
}

fs::path with_suffix(const fs::path& base, std::string_view ending) {
  return base.native() + std::string(ending);
}

std::string shown_text(const fs::path& file) {
  return is_file(file) ? read_data_file(file, false, true).head(shown_text_limit) : "";
}

class DataReader {
 public:
  explicit DataReader(PartialPackage& partial)
      : partial_(partial), top_(partial.folder() / "data") {}

  DataNode read() {
    InheritedSettings rules{.checker_place = to_text(partial_.problem.file)};
    DataNode data{.settings = settings_of(top_), .place = to_text(top_)};
    if (data.settings) inherit(rules, *data.settings);
    for (const fs::path& folder : partial_.entries(top_)) {
      const std::string name = folder.filename();
      const bool is_judged = name == "sample" || name == "secret";
      if (is_judged || name == "invalid_input" || name == "invalid_output" ||
          name == "valid_output") {
        part_ = name;
        DataNode node = read_folder(folder, rules, 0);
        if (is_judged && !node.children.empty()) data.children.push_back(std::move(node));
      } else if (is_folder(folder) || folder.extension() == ".in") {
        partial_.package.notes.push_back(partial_.name_of(folder) + " is ignored: cases belong " +
                                         "in data/sample or data/secret");
      }
    }
    if (data.children.empty()) {
      throw InputError(to_text(top_ / "secret") + ": there are no cases here; add a .in and a " +
                       ".ans file for each");
    }
    if (data.children.back().name != "secret") {
      const bool has_generators = is_file(partial_.folder() / "generators/generators.yaml");
      partial_.package.warnings.push_back(
          std::string("data/secret has no cases, so programs are judged on the samples alone") +
          (has_generators ? "; `bt generate` of BAPCtools makes the others" : ""));
      partial_.package.is_scoring = false;
    }
    return data;
  }

 private:
  // Drafts of the newer format still had testdata.yaml, with keys of both.
  std::optional<yaml::Node> settings_of(const fs::path& folder) const {
    Words keys = with_case_keys({"max_score", "score_aggregation", "require_pass"});
    fs::path file = folder / "test_group.yaml";
    if (is_file(file) && partial_.package.is_legacy) {
      throw InputError(to_text(file) + ": the legacy format has no such file; add " +
                       "\"problem_format_version: 2025-09\" to problem.yaml");
    }
    if (!is_file(file)) {
      file = folder / "testdata.yaml";
      if (!is_file(file)) return std::nullopt;
      if (partial_.package.is_legacy) keys.clear();
      if (!partial_.package.is_legacy) keys.emplace_back("scoring");
      keys.insert(keys.end(), {"on_reject", "grading", "grader_flags", "input_validator_flags",
                               "output_validator_flags", "accept_score", "reject_score", "range"});
    }
    const yaml::Node settings = partial_.load_yaml(file);
    if (const auto* score = settings.find("static_validation_score")) {
      score->fail("Nonet does not support static validators; use a judge that does");
    }
    settings.allow_keys(keys);
    return settings;
  }

  DataNode read_folder(const fs::path& folder, InheritedSettings rules, size_t depth) {
    const std::vector<fs::path> entries = partial_.entries(folder);
    if (depth > data_depth_limit || (seen_ += entries.size()) > data_entry_limit) {
      throw InputError(to_text(folder) + ": there are too many files or folders here; look for " +
                       "a link that leads back to its own folder");
    }
    DataNode node{
        .name = name_in_data(folder), .settings = settings_of(folder), .place = to_text(folder)};
    if (node.settings) inherit(rules, *node.settings);
    std::set<std::pair<std::string, bool>> items;  // each base name, and whether it is a folder's
    for (const fs::path& entry : entries) {
      const fs::path base = folder / entry.stem();
      const bool has_input = is_file(with_suffix(base, ".in"));
      if (is_folder(entry)) {
        if (entry.extension() != ".files" || !has_input) items.emplace(entry, true);
      } else if (entry.extension() == ".in" || entry.extension() == ".interaction") {
        items.emplace(base, false);
      } else if (entry.extension() == ".ans" && !has_input) {
        throw InputError(to_text(entry) +
                         ": this answer has no .in file; add it, even if it is empty");
      }
    }
    for (const auto& [path, is_a_folder] : items) {
      DataNode child = is_a_folder ? read_folder(path, rules, depth + 1) : read_case(path, rules);
      if (child.case_index || !child.children.empty()) node.children.push_back(std::move(child));
    }
    return node;
  }

  std::string name_in_data(const fs::path& path) const {
    return to_text(path.lexically_relative(top_));
  }

  DataNode read_case(const fs::path& base, InheritedSettings rules) {
    if (part_ == "sample") add_sample(base);
    const fs::path input = with_suffix(base, ".in");
    if (!fs::exists(fs::symlink_status(input))) return {};
    CaseSpec one{{name_in_data(base), to_text(input)}};
    one.input = partial_.data(input);
    one.hint = trim(shown_text(with_suffix(base, ".hint")));
    if (const fs::path file = with_suffix(base, ".yaml");
        !partial_.package.is_legacy && is_file(file)) {
      const yaml::Node settings = partial_.load_yaml(file);
      settings.allow_keys(with_case_keys({"hint", "description"}));
      inherit(rules, settings);
      if (const auto* hint = settings.find("hint")) one.hint = trim(hint->text());
    }
    if (const fs::path files = with_suffix(base, ".files"); is_folder(files)) {
      one.files = files_below(files, folder_file_limit, partial_.problem.root());
    }
    one.arguments = rules.arguments;
    one.visible = rules.full_feedback;
    set_checking(one, rules);
    if (part_ != "invalid_input") one.expected = required_case_file(base, ".ans");
    if (part_ == "sample" || part_ == "secret") return add_case(base, std::move(one), rules);
    ValidatorTest test{{one, one.expected.value_or(Blob())},
                       rules.validator_arguments,
                       std::nullopt,
                       part_ == "valid_output"};
    if (part_ != "invalid_input") test.output = required_case_file(base, ".out");
    partial_.package.validator_tests.push_back(std::move(test));
    return {};
  }

  Blob required_case_file(const fs::path& base, const std::string& ending) const {
    if (is_file(with_suffix(base, ending))) return partial_.data(with_suffix(base, ending));
    throw InputError(to_text(with_suffix(base, ".in")) + ": this input has no " + ending +
                     " file; add it, even if it is empty");
  }

  void set_checking(CaseSpec& one, const InheritedSettings& rules) const {
    Words flags = partial_.checker_flags;
    flags.insert(flags.end(), rules.checker_arguments.begin(), rules.checker_arguments.end());
    if (partial_.has_checker()) {
      one.checker_arguments = std::move(flags);
    } else {
      one.match = match_of_flags(flags, rules.checker_place);
    }
  }

  DataNode add_case(const fs::path& base, CaseSpec one, const InheritedSettings& rules) {
    // Adds a test that the sample's output is accepted.
    if (part_ == "sample" && !partial_.package.is_legacy && partial_.problem.has_plain_runs()) {
      const bool has_own = is_file(with_suffix(base, ".out"));
      if (has_own || !is_file(with_suffix(base, ".ans.statement"))) {
        partial_.package.validator_tests.push_back(
            {one.with_answers(),
             {},
             has_own ? required_case_file(base, ".out") : *one.expected,
             true});
      }
    }
    DataNode node{one.name, partial_.problem.cases.size()};
    partial_.problem.cases.push_back(std::move(one));
    partial_.package.validator_arguments.push_back(rules.validator_arguments);
    return node;
  }

  // An interactor's own input and answer are never shown.
  void add_sample(const fs::path& base) {
    const auto first_of = [&](const Words& endings) -> std::optional<Blob> {
      for (const std::string& ending : endings) {
        if (partial_.problem.interactor && (ending == ".in" || ending == ".ans")) continue;
        if (is_file(with_suffix(base, ending))) return partial_.data(with_suffix(base, ending));
      }
      return std::nullopt;
    };
    const std::string name = to_text(base.lexically_relative(top_ / "sample"));
    if (std::string lines = shown_text(with_suffix(base, ".interaction")); !lines.empty()) {
      partial_.problem.samples->push_back({.name = name, .interaction = std::move(lines)});
    } else if (const auto input = first_of({".in.statement", ".in"})) {
      partial_.problem.samples->push_back(
          {name, *input, first_of({".ans.statement", ".out", ".ans"}).value_or(Blob())});
    }
  }

  PartialPackage& partial_;
  fs::path top_;
  std::string part_;  // the folder of data/ that is being read
  size_t seen_ = 0;
};

}  // namespace

DataNode read_test_data(PartialPackage& partial) { return DataReader(partial).read(); }

std::vector<size_t> cases_below(const DataNode& node) {
  if (node.case_index) return {*node.case_index};
  std::vector<size_t> cases;
  for (const DataNode& child : node.children) {
    std::ranges::copy(cases_below(child), std::back_inserter(cases));
  }
  return cases;
}

}  // namespace nonet::problem::kattis
