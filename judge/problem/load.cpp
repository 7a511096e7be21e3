#include "judge/problem/load.hpp"

#include "judge/archive/unpack.hpp"
#include "judge/base/formats/yaml_parser.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/problem/kattis/read_package.hpp"
#include "judge/problem/yaml/read_problem.hpp"
#include "judge/problem/yaml/tools.hpp"

namespace nonet::problem {
namespace {

// The oldest packages need no problem.yaml.
bool is_a_problem(const fs::path& folder) {
  return is_file(folder / "problem.yaml") || is_folder(folder / "data/secret");
}

ProblemSpec load_folder(const fs::path& file, const std::string& name, Generated generated) {
  ProblemSpec problem{{{name, name, file}}};
  const bool has_data = is_folder(problem.folder() / "data/secret");
  const yaml::Node root =
      has_data && !is_file(file) ? yaml::parse("{}", to_text(file)) : yaml::load(file);
  const auto has = [&](std::string_view key) { return root.is_map() && root.find(key) != nullptr; };
  if (!has("groups") && !has("format") && (has_data || has("problem_format_version"))) {
    return read_package(root, std::move(problem));
  }
  return read_problem(root, std::move(problem), generated);
}

ProblemSpec load_archive(const fs::path& file, Generated generated) {
  auto unpacked = std::make_shared<TemporaryFolder>();
  archive::unpack(file, unpacked->path());
  fs::path folder = unpacked->path();
  if (const auto entries = plain_entries(folder); !is_a_problem(folder) && entries.size() == 1) {
    folder = entries.front();
  }
  if (!is_a_problem(folder)) {
    throw InputError(to_text(file) + ": this archive has no problem.yaml at its top or in its " +
                     "only folder; name the problem first, and one problem only");
  }
  const auto with_archive_path = [&](const std::string& text) {
    return replace_all(text, to_text(unpacked->path()), to_text(file));
  };
  try {
    const fs::path stem = file.stem().extension() == ".tar" ? file.stem().stem() : file.stem();
    ProblemSpec problem = load_folder(folder / "problem.yaml", stem, generated);
    for (CaseSpec& one : problem.cases) one.place = with_archive_path(one.place);
    for (ToolSpec& checker : problem.checkers) checker.place = with_archive_path(checker.place);
    if (problem.interactor)
      problem.interactor->place = with_archive_path(problem.interactor->place);
    problem.archive = file;
    problem.unpacked = unpacked;
    return problem;
  } catch (const InputError& error) {
    throw InputError(with_archive_path(error.what()));
  }
}

}  // namespace

fs::path locate(const std::string& argument) {
  if (is_file(argument)) return argument;
  const fs::path bundled = own_program().parent_path().parent_path() / "share/nonet/problems";
  for (const fs::path& folder : {fs::path(argument), bundled / argument}) {
    if (is_a_problem(folder)) return folder / "problem.yaml";
  }
  if (is_folder(argument)) {
    throw InputError(to_text(fs::path(argument)) + ": this folder has no problem.yaml; name the " +
                     "problem first, or start one with `nonet init`");
  }
  Words names;
  if (is_folder(bundled)) {
    for (const fs::path& folder : list_folder(bundled)) {
      if (is_file(folder / "problem.yaml")) names.push_back(folder.filename());
    }
  }
  throw InputError("there is no problem " + in_quotes(argument) + "; name a problem's folder" +
                   (names.empty() ? "" : ", or for a bundled one, " + suggest(argument, names)));
}

ProblemSpec load(const fs::path& file, Generated generated) {
  if (is_file(file) && archive::is_archive(Blob::of_file(file)))
    return load_archive(file, generated);
  const fs::path full = file.has_parent_path() ? file : "." / file;
  std::error_code absent;
  return load_folder(full, fs::canonical(full.parent_path(), absent).filename(), generated);
}

ProblemSpec ProblemChoice::load() const {
  ProblemSpec spec = problem::load(locate(name));
  spec.hints = hints.value_or(spec.hints);
  if (!groups.empty()) select_groups(spec, groups);
  return spec;
}

void require_editable(const ProblemBase& problem) {
  if (!problem.package && problem.archive.empty()) return;
  throw InputError(
      problem.package
          ? printable_line(problem.name) + " is a Kattis package, which has no generators that " +
                "Nonet can run; this command is for problems in Nonet's own format"
          : to_text(problem.archive) + ": an archive can't be changed; unpack it first");
}

}  // namespace nonet::problem
