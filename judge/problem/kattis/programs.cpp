// A package's validators, and the files that it adds to submissions.

#include "judge/problem/kattis/programs.hpp"

namespace nonet::problem::kattis {
namespace {

ToolSpec tool_at(const PartialPackage& partial, const fs::path& path, const std::string& role) {
  ToolSpec tool{{path.lexically_relative(partial.folder())},
                role,
                to_text(path),
                partial.program_files(path),
                false};
  if (tool.files.empty()) throw InputError(tool.place + ": this folder is empty; add the " + role);
  return tool;
}

bool is_documentation(const fs::path& path) {
  return lower(path.stem().native()) == "readme" || path.extension() == ".md" ||
         path.extension() == ".txt";
}

// The programs of a folder that may hold several. A header among them is meant for them all.
std::vector<ToolSpec> tools_in(PartialPackage& partial, const fs::path& folder,
                               const std::string& role) {
  std::vector<ToolSpec> tools;
  std::vector<NamedBlob> headers;
  for (const fs::path& entry : partial.entries(folder)) {
    if (entry.extension() == ".h" || entry.extension() == ".hpp") {
      overlay(headers, partial.program_files(entry));
    } else if (!is_documentation(entry)) {
      tools.push_back(tool_at(partial, entry, role));
    }
  }
  for (ToolSpec& tool : tools) {
    std::vector<NamedBlob> files = headers;
    overlay(files, tool.files);
    tool.files = std::move(files);
  }
  return tools;
}

std::vector<ToolSpec> output_validators(PartialPackage& partial) {
  const std::string role = "output validator";
  const fs::path single = partial.folder() / "output_validator";
  const std::vector<fs::path> inside = partial.entries(single);
  if (inside.empty()) return tools_in(partial, partial.folder() / "output_validators", role);
  return {tool_at(partial, inside.size() == 1 ? inside.front() : single, role)};
}

void read_input_validators(PartialPackage& partial) {
  for (const char* folder : {"input_validators", "input_format_validators"}) {
    for (ToolSpec& tool : tools_in(partial, partial.folder() / folder, "input validator")) {
      const fs::path name = tool.words.front();
      if (name.extension() == ".ctd" || name.extension() == ".viva") {
        partial.package.has_unread_validators = true;
        partial.package.notes.push_back(to_text(name) + " is not run: Nonet does not support " +
                                        name.extension().native() + " validators");
      } else {
        partial.package.validators.push_back(std::move(tool));
      }
    }
  }
}

}  // namespace

void read_programs(PartialPackage& partial, bool is_custom, bool is_interactive) {
  ProblemSpec& problem = partial.problem;
  if (const fs::path folder = partial.folder() / "static_validator";
      !partial.entries(folder).empty()) {
    throw InputError(to_text(folder) + ": Nonet does not support static validators, and would " +
                     "misjudge this problem; use a judge that does");
  }
  std::vector<ToolSpec> found = output_validators(partial);
  if (partial.package.is_legacy && !is_custom && !is_interactive && !found.empty()) {
    partial.package.notes.emplace_back(
        "the output validator is not run: problem.yaml does not say \"validation: custom\"");
    found.clear();
  }
  if ((is_custom && found.empty()) || (is_interactive && found.size() != 1)) {
    throw InputError(to_text(problem.file) + ": this problem needs " +
                     (is_interactive ? "exactly one" : "an") + " output validator; put it in " +
                     (partial.package.is_legacy ? "output_validators/" : "output_validator/"));
  }
  if (is_interactive) {
    problem.interactor = found.front();
  } else {
    problem.checkers = std::move(found);
  }
  read_input_validators(partial);
  if (const auto graders = tools_in(partial, partial.folder() / "graders", "grader");
      graders.size() == 1) {
    problem.grader = graders.front();
  }
  for (const fs::path& folder : partial.entries(partial.folder() / "include")) {
    if (!is_folder(folder)) continue;
    const std::string code = folder.filename();
    problem.staff_sources.push_back(
        {code == "default" ? "" : language_id(code), partial.program_files(folder), true, true});
    if (code == "python3")
      problem.staff_sources.push_back({"pypy", partial.program_files(folder), true, true});
  }
  for (const char* name : {"input_visualizer", "output_visualizer"}) {
    if (!is_folder(partial.folder() / name)) continue;
    partial.package.notes.push_back(std::string(name) + " is not run: Nonet draws no pictures");
  }
}

}  // namespace nonet::problem::kattis
