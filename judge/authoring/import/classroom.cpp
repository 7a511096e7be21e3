#include "judge/authoring/import/classroom.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/authoring/export/pack_parts.hpp"
#include "judge/authoring/import/shell_command.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/language/recipe.hpp"
#include "judge/problem/files/data.hpp"
#include "judge/problem/model/pattern.hpp"

namespace nonet::authoring {
namespace {

using problem::Framework;

constexpr std::string_view usual_place = ".github/classroom/autograding.json";

Json read_tests_list(const fs::path& file) {
  try {
    const Json root = Json::parse(to_utf8(read_file(file, yaml::file_limit)));
    if (root.is_object() && root.value("tests", Json()).is_array()) return root.at("tests");
  } catch (const Json::parse_error& error) {
    throw InputError(to_text(file) + ": this is not JSON (" +
                     printable_line(cut(error.what(), "] ").second) + "); correct it");
  }
  throw InputError(
      to_text(file) +
      R"(: this file has no list of "tests"; name a GitHub Classroom autograding.json)");
}

// Classroom writes a missing value as null or "", and a number with or without quotes.
std::string field_of(const Json& test, const char* key) {
  const Json value = test.is_object() ? test.value(key, Json()) : Json();
  return value.is_null()
             ? ""
             : unix_line_ends(value.is_string() ? value.get<std::string>() : value.dump());
}

class Importer {
 public:
  Importer(fs::path repository, bool has_reference)
      : repository_(std::move(repository)), has_reference_(has_reference) {}

  // Throws InputError, with the cause, if it can't be carried over.
  void add(const Json& test, const std::string& name) {
    const ShellTest shell = read_shell_test(field_of(test, "setup"), field_of(test, "run"));
    Json group{{"name", name}, {"visible", true}};
    if (const std::string text = field_of(test, "points"); !text.empty()) {
      const auto points = parse_float(text);
      if (!points || *points < 0) throw InputError("its points are " + in_quotes(text));
      group["points"] = json_number(*points);
    }
    if (shell.framework) {
      group["scoring"] = "all-or-nothing";
      group["tests"] = unit_tests(shell);
    } else {
      if (!shell.main.empty()) group["main"] = shell.main;
      if (shell.build)
        group["build"] = {{"command", shell.build->commands}, {"program", shell.build->program}};
      group["cases"].push_back(case_of(test, shell));
    }
    if (shell.build) {
      note(
          R"(The build uses each student's own Makefile, and any tests beside it. Name yours in "sources", so that students can't change them.)");
    }
    groups.push_back(std::move(group));
    for (const auto& [id, words] : shell.flags) {
      if (!words.empty() && flags.emplace(id, words).first->second != words)
        note(fmt::format("The test {} has compiler flags of its own, but a problem has one list.",
                         in_quotes(name)));
    }
    for (const std::string& command : shell.left_out)
      note(in_quotes(command) +
           " is left out. Install what the tests need on the machine that grades.");
  }

  void note(const std::string& text) {
    if (!contains(pack.notes, text)) pack.notes.push_back(text);
  }

  Pack pack;
  Json groups = Json::array();
  std::map<std::string, Words> flags;

 private:
  std::string copy_from_repository(const std::string& name) {
    const fs::path path = fs::path(name).lexically_normal();
    for (const fs::path& place : {path, fs::path(path) += ".py"}) {
      if (!is_within(repository_ / place, repository_) || !fs::exists(repository_ / place) ||
          place == ".")
        continue;
      pack.add_from_disk(place, repository_ / place);
      return place;
    }
    throw InputError("it needs " + in_quotes(name) + ", which is not in " + to_text(repository_));
  }

  Json unit_tests(const ShellTest& shell) {
    const bool is_java = shell.framework == Framework::junit;
    Words files = shell.test_files;
    for (const NamedBlob& file :
         files.empty() ? problem::files_below(repository_, 10'000) : std::vector<NamedBlob>()) {
      const bool is_test =
          language::is_named_as_test(file.name) || file.name.ends_with("conftest.py");
      if (is_test && file.name.ends_with(is_java ? ".java" : ".py")) files.push_back(file.name);
    }
    if (files.empty()) throw InputError("its unit tests are not in " + to_text(repository_));
    for (std::string& file : files) file = copy_from_repository(file);
    if (!has_reference_)
      note(
          "Nonet lists unit tests by running them. Put a right solution in a new folder, "
          "\"solution\".");
    return {{"framework", problem::framework_names.at(static_cast<size_t>(*shell.framework))},
            {"files", files}};
  }

  Json case_of(const Json& test, const ShellTest& shell) {
    Json one = Json::object();
    if (!shell.arguments.empty()) one["arguments"] = shell.arguments;
    for (const std::string& word : shell.arguments) {
      if (is_file(repository_ / word)) one["files"][word]["file"] = copy_from_repository(word);
    }
    const std::string input = shell.input.empty() ? field_of(test, "input") : shell.input;
    if (!shell.input_file.empty()) {
      one["input_file"] = copy_from_repository(shell.input_file);
    } else if (!input.empty()) {
      one["input"] = input;
    }
    const std::string output = field_of(test, "output");
    const std::string comparison = field_of(test, "comparison");
    if (trim(output).empty()) {
      one["expected_regex"] = "^";  // any output will do, and the exit status must be 0
    } else if (comparison == "exact") {
      one["expected"] = output;
    } else if (comparison == "regex") {
      if (const std::string fault = problem::pattern_fault(output); !fault.empty())
        throw InputError("RE2 does not take its regular expression (" + fault + ")");
      one["expected_regex"] = output;
    } else if (comparison == "included" || comparison.empty()) {
      one["expected_contains"] = trim(output);
    } else {
      throw InputError("its comparison is " + in_quotes(comparison));
    }
    return one;
  }

  fs::path repository_;
  bool has_reference_;
};

}  // namespace

Pack import_classroom(const fs::path& source, const fs::path& reference) {
  const fs::path file =
      fs::absolute(is_folder(source) ? source / usual_place : source).lexically_normal();
  const bool is_in_place = file.native().ends_with(usual_place);
  const fs::path repository =
      is_in_place ? file.parent_path().parent_path().parent_path() : file.parent_path();
  Importer importer(repository, !reference.empty());
  Words names;
  for (const Json& test : read_tests_list(file)) {
    std::string name = printable_line(clip(trim(field_of(test, "name")), 100));
    if (name.empty() || contains(names, name))
      name += fmt::format("{}test-{}", name.empty() ? "" : " ", names.size() + 1);
    names.push_back(name);
    try {
      importer.add(test, name);
    } catch (const InputError& error) {
      const std::string points = field_of(test, "points");
      importer.note(fmt::format(
          "The test {}{} is left out: {}.", in_quotes(name),
          points.empty() ? ""
                         : " (" + printable_line(points) + (points == "1" ? " point)" : " points)"),
          error.what()));
    }
  }
  Pack pack = std::move(importer.pack);
  if (importer.groups.empty()) {
    throw InputError(to_text(file) +
                     ": no test can be carried over, so nothing was written; start " +
                     "with `nonet init` instead\n" + printable(join(pack.notes, "\n")));
  }
  Json root{{"format", 1},
            {"title", printable_line(repository.filename().native())},
            {"limits", {{"time", "10s"}}}};
  if (!importer.flags.empty()) root["flags"] = importer.flags;
  if (!reference.empty()) {
    if (!fs::exists(reference))
      throw InputError("there is no " + to_text(reference) + "; check --reference");
    pack.add_from_disk(is_folder(reference) ? "solution" : "solution" / reference.filename(),
                       reference);
  }
  const auto has_tests = [](const Json& group) { return group.contains("tests"); };
  if (!reference.empty() || std::any_of(importer.groups.begin(), importer.groups.end(), has_tests))
    root["reference"] = "solution";
  pack.cases = importer.groups.size();
  root["groups"] = std::move(importer.groups);
  pack.add("problem.yaml", yaml_text(root));
  pack.notes.emplace_back(
      "Classroom's timeouts are left out. Each case has 10 seconds, as \"limits\" says.");
  return pack;
}

}  // namespace nonet::authoring
