#include "judge/authoring/generate/save.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/formats/json.hpp"
#include "judge/base/formats/yaml_parser.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/problem/yaml/cases.hpp"
#include "judge/problem/yaml/write_case.hpp"
#include "judge/report/terminal.hpp"

namespace nonet::authoring {
namespace {

constexpr size_t brackets_tried = 200;

using ListFinder = std::function<yaml::Node(const yaml::Node& root)>;

size_t indent_of(std::string_view line) { return line.find_first_not_of(' '); }

// A file's name may be a key, and may hold anything.
std::string quoted_key(const std::string& key) {
  const bool is_plain = std::ranges::all_of(key, [](char c) { return is_letter(c) || c == '_'; });
  return is_plain ? key : std::string(trim(json_text(Json(key), -1)));
}

// A value on one line, in brackets and braces.
std::string in_flow_style(const yaml::Node& node) {
  Words parts;
  if (node.is_list()) {
    for (const yaml::Node& item : node.items()) parts.push_back(in_flow_style(item));
    return "[" + join(parts, ", ") + "]";
  }
  if (node.is_map()) {
    for (const yaml::Node& entry : node.entries()) {
      parts.push_back(quoted_key(entry.key()) + ": " + in_flow_style(entry));
    }
    return "{" + join(parts, ", ") + "}";
  }
  if (node.is_null()) return "null";
  const bool is_flag = node.key() == "keep" || node.key() == "validate" || node.key() == "verbatim";
  return is_flag ? node.text() : std::string(trim(json_text(Json(node.text()), -1)));
}

struct Insertion {
  size_t position;
  std::string text;
};

// Where to add an item to a "- item" list: before or after the blank lines that follow the last
// item, since they may be part of a text block.
std::vector<Insertion> after_last_dash(const std::string& text, const yaml::Node& list,
                                       const std::string& item) {
  const auto lines = split_lines(text);
  size_t first = list.items().front().line() - 1;
  while (first > 0 && !trim(lines[first]).starts_with('-')) --first;
  if (!trim(lines[first]).starts_with('-')) return {};
  const size_t indent = indent_of(lines[first]);
  size_t last = first;
  for (size_t at = first + 1; at < lines.size(); ++at) {
    const std::string_view line = trim(lines[at]);
    if (line.empty() || (line.starts_with('#') && indent_of(lines[at]) <= indent)) continue;
    if (indent_of(lines[at]) < indent || (indent_of(lines[at]) == indent && !line.starts_with('-')))
      break;
    last = at;
  }
  const auto after = [&](size_t line) {
    return Insertion{static_cast<size_t>(lines[line].end() - text.data()) + 1,
                     report::indented(item, indent)};
  };
  size_t last_blank = last;
  while (last_blank + 1 < lines.size() && trim(lines[last_blank + 1]).empty()) ++last_blank;
  return {after(last), after(last_blank)};
}

// The same for a list in brackets: before one of the closing brackets that follow its last item.
std::vector<Insertion> before_closing_bracket(const std::string& text, const yaml::Node& list,
                                              const std::string& item) {
  std::vector<Insertion> insertions;
  const size_t start = split_lines(text).at(list.items().back().line() - 1).data() - text.data();
  for (size_t at = text.find(']', start);
       at != std::string::npos && insertions.size() < brackets_tried; at = text.find(']', at + 1)) {
    const bool has_comma = trim(std::string_view(text).substr(0, at)).ends_with(',');
    insertions.push_back({at, (has_comma ? " " : ", ") + item});
  }
  return insertions;
}

// The edit is made on the text, to keep the comments, so it is read back before it is trusted.
std::string add_to_list(const fs::path& file, const ListFinder& find, const std::string& item) {
  const std::string original = to_utf8(read_file(file, yaml::file_limit));
  std::string text = unix_line_ends(original);
  if (!text.ends_with('\n')) text += '\n';
  const yaml::Node list = find(yaml::parse(text, to_text(file)));
  const std::string flow_item = in_flow_style(yaml::parse(item, "").items().front());
  std::string wanted = in_flow_style(list);
  wanted.insert(wanted.size() - 1, ", " + flow_item);

  std::vector<Insertion> insertions = after_last_dash(text, list, item);
  std::ranges::move(before_closing_bracket(text, list, flow_item), std::back_inserter(insertions));
  for (const Insertion& insertion : insertions) {
    const std::string edited = std::string(text).insert(insertion.position, insertion.text);
    try {
      if (in_flow_style(find(yaml::parse(edited, ""))) != wanted) continue;
    } catch (const InputError&) {
      continue;
    }
    return has_text(original, "\r\n") ? replace_all(edited, "\n", "\r\n") : edited;
  }
  list.fail("cannot add to this list as it is written; add this yourself:\n" + printable(item));
}

fs::path save_as_pair(const fs::path& folder, const Case& one) {
  if (!one.arguments.empty() || !one.files.empty() || !one.expected_files.empty() ||
      one.exit_status != 0) {
    throw InputError(
        to_text(folder) +
        ": a .in and a .out file can't hold all of this case; save it in another group");
  }
  StagedFile input(folder / (one.name + ".in"), one.input.text());
  StagedFile(folder / (one.name + ".out"), one.expected.text()).commit();
  input.commit();
  return folder;
}

}  // namespace

std::optional<fs::path> save_case(const Problem& problem, const std::string& group, Case one) {
  const auto found = std::ranges::find(problem.groups, group, &problem::Group::name);
  const bool is_new = found == problem.groups.end();
  if (!is_new) {
    const auto cases = problem.cases_of(*found);
    for (const Case& other : cases) {
      if (input_key(one) == input_key(other)) return std::nullopt;
    }
    while (std::ranges::find(cases, one.name, &Case::name) != cases.end()) one.name += "+";
    if (is_folder(found->cases_file)) return save_as_pair(found->cases_file, one);
    one.keep = found->generator.has_value();
  }
  std::vector<NamedBlob> data;
  std::string item = problem::write_case(one, "cases/data/", data);

  fs::path file = problem.file;
  ListFinder find = [](const yaml::Node& root) { return root.at("groups"); };
  if (is_new) {
    item = "- name: " + yaml::scalar(group, 4) + "  cases:\n" + report::indented(item, 4);
    problem::read_name(yaml::parse(yaml::scalar(group, 0), "--save"));
  } else if (found->cases_file.empty()) {
    find = [index = found - problem.groups.begin()](const yaml::Node& root) {
      return root.at("groups").items().at(index).at("cases");
    };
  } else {
    file = found->cases_file;
    find = [](const yaml::Node& root) { return root; };
  }
  const std::string text = add_to_list(file, find, item);
  std::vector<StagedFile> staged;
  stage_data_files(problem, data, staged);
  staged.emplace_back(file, text);
  for (StagedFile& change : staged) change.commit();
  return file;
}

}  // namespace nonet::authoring
