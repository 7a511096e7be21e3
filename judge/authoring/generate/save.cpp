#include "judge/authoring/generate/save.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/formats/json.hpp"
#include "judge/base/formats/yaml_parser.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/problem/load.hpp"
#include "judge/problem/model/package.hpp"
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
  const std::string flow_item = join(mapped(yaml::parse(item, "").items(), in_flow_style), ", ");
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

fs::path save_as_pairs(const fs::path& folder, const std::vector<Case>& cases,
                       const std::string& answer_extension) {
  std::vector<StagedFile> staged;
  for (const Case& one : cases) {
    if (!one.arguments.empty() || !one.files.empty() || !one.expected_files.empty() ||
        one.exit_status != 0) {
      throw InputError(
          to_text(folder) +
          ": a .in and a .out file can't hold all of this case; save it in another group");
    }
    staged.emplace_back(folder / (one.name + answer_extension), one.expected.text());
    staged.emplace_back(folder / (one.name + ".in"), one.input.text());
  }
  for (StagedFile& file : staged) file.commit();
  return folder;
}

// A new group runs the same program as the cases' own group does.
std::string new_group_item(const Problem& problem, const std::string& name, const Case& first,
                           const std::string& cases) {
  const std::string& main = problem.targets[problem.target_index(first)].main;
  return "- name: " + yaml::scalar(name, 4) +
         (main.empty() ? "" : "  main: " + yaml::scalar(main, 4)) + "  cases:\n" +
         report::indented(cases, 4);
}

// `group` is null if it is new.
fs::path save_in_yaml(const Problem& problem, const std::string& name, const problem::Group* group,
                      const std::vector<Case>& cases) {
  std::vector<NamedBlob> data;
  std::string items;
  for (const Case& one : cases) items += problem::write_case(one, "cases/data/", data);
  fs::path file = problem.file;
  ListFinder find = [](const yaml::Node& root) { return root.at("groups"); };
  if (group == nullptr) {
    items = new_group_item(problem, name, cases.front(), items);
  } else if (group->cases_file.empty()) {
    find = [index = group - problem.groups.data()](const yaml::Node& root) {
      return root.at("groups").items().at(index).at("cases");
    };
  } else {
    file = group->cases_file;
    find = [](const yaml::Node& root) { return root; };
  }
  const std::string text = add_to_list(file, find, items);
  std::vector<StagedFile> staged;
  stage_data_files(problem, data, staged);
  staged.emplace_back(file, text);
  for (StagedFile& change : staged) change.commit();
  return file;
}

}  // namespace

void require_room_for_cases(const problem::ProblemBase& problem, const std::string& group) {
  if (!problem.archive.empty())
    throw InputError(to_text(problem.archive) + ": an archive can't be changed; unpack it first");
  if (problem.package && problem.package->format != problem::PackageFormat::kattis)
    problem::require_editable(problem);
  problem::read_name(yaml::parse(yaml::scalar(group, 0), "--save"));
}

std::string save_cases(const Problem& problem, const std::string& group, std::vector<Case> cases) {
  const auto found = std::ranges::find(problem.groups, group, &problem::Group::name);
  const problem::Group* known = found != problem.groups.end() ? &*found
                                : problem.package             ? &problem.groups[cases.front().group]
                                                              : nullptr;
  const auto others = known == nullptr ? std::span<const Case>() : problem.cases_of(*known);
  std::erase_if(cases, [&](const Case& one) {
    return std::ranges::count(others, input_key(one), input_key) > 0;
  });
  if (cases.empty()) return fmt::format("The group {} has this input already.\n", in_quotes(group));
  for (Case& one : cases) {
    const auto has_its_name = [&](const Case& other) {
      return fs::path(other.name).filename() == one.name;
    };
    while (std::ranges::any_of(others, has_its_name)) one.name += problem.package ? "-new" : "+";
    one.keep = known != nullptr && known->is_generated();
  }
  const fs::path file =
      problem.package
          ? save_as_pairs(
                (problem.folder() / "data" / known->name / others.back().name).parent_path(), cases,
                ".ans")
      : known != nullptr && is_folder(known->cases_file)
          ? save_as_pairs(known->cases_file, cases, ".out")
          : save_in_yaml(problem, group, known, cases);
  return fmt::format(
      "Added {} to the group {} in {}.\n{}", cases.size() == 1 ? "it" : "them",
      in_quotes(known == nullptr ? group : known->name), to_text(file),
      known == nullptr ? "That group is new; check that it has the points that you want.\n" : "");
}

}  // namespace nonet::authoring
