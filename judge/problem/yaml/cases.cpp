#include "judge/problem/yaml/cases.hpp"

#include <set>

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/problem/model/pattern.hpp"
#include "judge/problem/model/transcript.hpp"

namespace nonet::problem {
namespace {

constexpr size_t argument_limit = 64 << 10;

Blob read_text(const yaml::Node& text, bool verbatim) {
  if (text.has_joined_lines()) {
    text.fail(fmt::format(R"(these lines would be joined into one; write "{}: |")",
                          printable_line(text.key())));
  }
  std::string bytes = text.text();
  if (!verbatim && !bytes.empty() && !bytes.ends_with('\n')) bytes += '\n';
  return Blob(std::move(bytes));
}

std::optional<Blob> read_data(const yaml::Node& node, const std::string& key,
                              const fs::path& folder, bool verbatim) {
  const yaml::Node* text = node.find(key);
  const yaml::Node* file = node.find(key + "_file");
  if (text != nullptr && file != nullptr) {
    file->fail(fmt::format("a case has \"{0}\" or \"{0}_file\"; remove one of them", key));
  }
  if (file != nullptr) {
    return read_data_file(existing_file(*file, folder), verbatim, key == "expected");
  }
  if (text == nullptr) return std::nullopt;
  return read_text(*text, verbatim);
}

std::string working_name(const yaml::Node& node, const std::string& name) {
  const fs::path path = name;
  const auto is_plain = [](const fs::path& part) {
    return !part.empty() && part != "." && part != ".." && part.native().size() < 256;
  };
  if (name.empty() || path.is_absolute() || !std::all_of(path.begin(), path.end(), is_plain) ||
      has_text(name, "//") || printable_line(name) != name) {
    node.fail(in_quotes(name) + " is not a name within the working folder; write one such as " +
              "data.txt or maps/small.txt");
  }
  return name;
}

std::vector<ExpectedFile> read_expected_files(const yaml::Node& node, const fs::path& folder,
                                              bool verbatim) {
  std::vector<ExpectedFile> files;
  if (node.is_map()) {
    for (const NamedBlob& file : read_working_files(node, folder, verbatim)) {
      files.push_back({file.name, file.contents});
    }
  } else {
    for (const yaml::Node& name : node.one_or_more()) {
      files.push_back({working_name(name, name.text())});
    }
  }
  return files;
}

Words read_arguments(const yaml::Node& node) {
  if (node.is_scalar() && has_text(node.text(), " ")) {
    node.fail("write arguments as a list, such as [-n, 3]");
  }
  const std::string all = join(node.texts(), " ");
  if (all.size() > argument_limit || all.find('\0') != std::string::npos) {
    node.fail("arguments are text of at most 64 KiB in all; put this in the input or a file");
  }
  return node.texts();
}

bool flag(const yaml::Node& node, std::string_view key, bool otherwise) {
  const yaml::Node* value = node.find(key);
  return value == nullptr ? otherwise : value->boolean();
}

void read_expected_parts(const yaml::Node& node, CaseSpec& one) {
  const auto texts_of = [&](std::string_view key) {
    const yaml::Node* value = node.find(key);
    auto items = value == nullptr ? std::vector<yaml::Node>() : value->one_or_more();
    const auto is_empty = [](const yaml::Node& item) { return read_text(item, true).empty(); };
    if (value != nullptr && (items.empty() || std::ranges::any_of(items, is_empty)))
      value->fail("every output has an empty text in it; write what to look for");
    return items;
  };
  one.expected_parts.texts = mapped(texts_of("expected_contains"), &yaml::Node::text);
  for (const yaml::Node& item : texts_of("expected_regex")) {
    if (const std::string fault = pattern_fault(item.text()); !fault.empty()) {
      item.fail("this is not a regular expression of RE2 (" + printable_line(fault) +
                "); correct it, or use \"expected_contains\" for plain text");
    }
    one.expected_parts.patterns.push_back(item.text());
  }
  if (one.expected_parts.empty() || one.expected) return;
  one.expected = Blob();
  one.checks_output = false;
}

void read_case_transcript(const yaml::Node& node, CaseSpec& one) {
  const yaml::Node* text = node.find("transcript");
  if (text == nullptr) return;
  for (const std::string key : {"input", "input_file", "expected", "expected_file"}) {
    if (const yaml::Node* other = node.find(key))
      other->fail("a transcript gives both the input and the output; remove " + in_quotes(key));
  }
  one.transcript = read_text(*text, false).text();
  const Transcript parts = read_transcript(one.transcript);
  if (!parts.fault.empty()) text->fail(parts.fault);
  one.input = Blob(parts.typed);
  one.expected = Blob(parts.printed);
}

CaseSpec read_case(const yaml::Node& node, size_t number, const fs::path& folder) {
  static const auto names = split_blanks(
      "name input input_file expected expected_file expected_contains expected_regex transcript "
      "validate verbatim keep arguments files expected_files exit_status hint points interaction");
  static const Words keys(names.begin(), names.end());
  node.allow_keys(keys);
  const bool verbatim = flag(node, "verbatim", false);
  const yaml::Node* name = node.find("name");
  // Field by field: g++ 12 destroys a nested {...} twice if a later initialiser throws.
  CaseSpec one;
  one.name = name == nullptr ? std::to_string(number) : read_name(*name);
  one.place = node.place();
  one.input = read_data(node, "input", folder, verbatim).value_or(Blob());
  one.expected = read_data(node, "expected", folder, verbatim);
  read_case_transcript(node, one);
  read_expected_parts(node, one);
  one.is_verbatim = verbatim;
  one.validate = flag(node, "validate", true);
  one.keep = flag(node, "keep", false);
  if (const auto* words = node.find("arguments")) one.arguments = read_arguments(*words);
  if (const auto* files = node.find("files")) {
    one.files = read_working_files(*files, folder, verbatim);
  }
  if (const auto* files = node.find("expected_files")) {
    one.expected_files = read_expected_files(*files, folder, verbatim);
  }
  if (const auto* status = node.find("exit_status")) one.exit_status = status->whole_number(0, 255);
  one.has_exit_status = node.find("exit_status") != nullptr;
  if (const auto* hint = node.find("hint")) one.hint = trim(hint->text());
  if (const auto* points = node.find("points")) one.points = points->number();
  if (const auto* lines = node.find("interaction"))
    one.interaction = read_text(*lines, false).text();
  return one;
}

}  // namespace

std::string read_name(const yaml::Node& node) {
  const std::string& name = node.text();
  if (trim(name).empty() || name.size() > 200 || printable_line(name) != name) {
    node.fail("a name is one line of 1 to 200 printable characters; change this one");
  }
  return name;
}

std::string read_inner_path(const yaml::Node& node) {
  return working_name(node, node.text().substr(node.text().starts_with("./") ? 2 : 0));
}

std::vector<CaseSpec> read_cases(const yaml::Node& list, const fs::path& folder) {
  std::vector<CaseSpec> cases;
  std::map<std::string, int> lines;
  for (const yaml::Node& node : list.items()) {
    const CaseSpec& one = cases.emplace_back(read_case(node, cases.size() + 1, folder));
    if (const auto [first, fresh] = lines.emplace(one.name, node.line()); !fresh) {
      node.fail(fmt::format("the case on line {} is also named {}; rename one of them",
                            first->second, in_quotes(one.name)));
    }
  }
  return cases;
}

std::vector<NamedBlob> read_working_files(const yaml::Node& node, const fs::path& folder,
                                          bool verbatim) {
  std::vector<NamedBlob> files;
  if (node.is_map()) {
    for (const yaml::Node& entry : node.entries()) {
      if (entry.is_map()) entry.allow_keys({"file"});
      files.push_back(
          {working_name(entry, entry.key()),
           entry.is_map() ? read_data_file(existing_file(entry.at("file"), folder), verbatim, false)
                          : read_text(entry, verbatim)});
    }
  } else {
    for (const yaml::Node& name : node.one_or_more()) {
      std::vector<NamedBlob> more = files_named(name, folder);
      const fs::path path = folder / replace_all(name.text(), "\\", "/");
      for (NamedBlob& file : more) {
        file.contents = read_data_file(is_folder(path) ? path / file.name : path, verbatim, false);
      }
      overlay(files, more);
    }
  }
  if (files.size() > folder_file_limit) {
    node.fail("a working folder has at most " + count_of(folder_file_limit, "file") +
              "; remove some");
  }
  std::set<fs::path> folders;
  for (const NamedBlob& file : files) {
    for (fs::path up = fs::path(file.name).parent_path(); !up.empty(); up = up.parent_path())
      folders.insert(up);
  }
  for (const NamedBlob& file : files) {
    if (!folders.contains(file.name)) continue;
    node.fail(in_quotes(file.name) + " would be both a file and a folder; rename one of them");
  }
  return files;
}

void require_answer(CaseSpec& one, const ProblemBase& problem) {
  if (problem.interactor && !one.transcript.empty()) {
    throw InputError(one.place + ": an interactor talks to the program itself, so a case can't " +
                     "have a \"transcript\"; write \"interaction\" to show an example");
  }
  if ((problem.interactor || !problem.checkers.empty()) && !one.expected_parts.empty()) {
    throw InputError(one.place + ": the checker or interactor decides what is right; remove it, " +
                     R"(or remove "expected_contains" and "expected_regex")");
  }
  const bool has_supplier = problem.reference && !problem.interactor;
  if (has_supplier) return;
  for (const ExpectedFile& file : one.expected_files) {
    if (file.contents) continue;
    throw InputError(one.place + ": no \"reference\" supplies the expected file " +
                     in_quotes(file.name) + "; add one, or give the file's contents");
  }
  if (one.expected) return;
  const bool is_checked = problem.interactor || !problem.checkers.empty();
  if (!is_checked && one.expected_files.empty() && !one.has_exit_status) {
    throw InputError(one.place + ": this case has no \"expected\", and the problem has no " +
                     "\"reference\" to supply it; add one of them");
  }
  one.expected = Blob();
  one.checks_output = is_checked;
}

}  // namespace nonet::problem
