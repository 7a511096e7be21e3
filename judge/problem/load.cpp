#include "judge/problem/load.hpp"

#include "judge/archive/unpack.hpp"
#include "judge/base/formats/yaml_parser.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/problem/cms/read_task.hpp"
#include "judge/problem/kattis/read_package.hpp"
#include "judge/problem/model/package.hpp"
#include "judge/problem/other_formats.hpp"
#include "judge/problem/polygon/read_polygon.hpp"
#include "judge/problem/yaml/read_problem.hpp"
#include "judge/problem/yaml/tools.hpp"

namespace nonet::problem {
namespace {

bool has_kattis_data(const fs::path& folder) {
  return is_folder(folder / "data/secret") || is_folder(folder / "data/sample");
}

// The oldest Kattis packages need no problem.yaml, so the file may not exist.
std::optional<fs::path> main_file_of(const fs::path& folder) {
  for (const char* name : {"problem.yaml", "problem.xml", "task.yaml", "task.yaml.orig"}) {
    if (is_file(folder / name)) return folder / name;
  }
  return has_kattis_data(folder) ? std::optional(folder / "problem.yaml") : std::nullopt;
}

ProblemSpec load_folder(const fs::path& file, const std::string& name, Generated generated,
                        const fs::path& link_root) {
  ProblemSpec problem{{{name, name, file}}};
  if (!link_root.empty() && is_within(problem.folder(), link_root)) problem.link_root = link_root;
  if (file.filename() == "problem.xml") return read_polygon_package(std::move(problem));
  if (is_cms_task(file)) return read_cms_task(std::move(problem));
  if (file.filename() != "problem.yaml") refuse_other_format(problem.folder(), file.filename());
  const bool has_data = has_kattis_data(problem.folder());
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
  if (const auto entries = plain_entries(folder); !main_file_of(folder) && entries.size() == 1) {
    folder = entries.front();
  }
  const auto with_archive_path = [&](const std::string& text) {
    return replace_all(text, to_text(unpacked->path()), to_text(file));
  };
  try {
    const std::optional<fs::path> main_file = main_file_of(folder);
    if (!main_file) {
      refuse_other_format(folder);
      throw InputError(to_text(file) + ": this archive has no problem.yaml at its top or in its " +
                       "only folder; name the problem first, and one problem only");
    }
    const fs::path stem = file.stem().extension() == ".tar" ? file.stem().stem() : file.stem();
    ProblemSpec problem = load_folder(*main_file, stem, generated, {});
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
    if (const auto file = main_file_of(folder)) return *file;
  }
  if (is_folder(argument)) {
    refuse_other_format(argument);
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

ProblemSpec load(const fs::path& file, Generated generated, const fs::path& link_root) {
  if (is_file(file) && archive::is_archive(Blob::of_file(file)))
    return load_archive(file, generated);
  const fs::path full = file.has_parent_path() ? file : "." / file;
  std::error_code absent;
  return load_folder(full, fs::canonical(full.parent_path(), absent).filename(), generated,
                     link_root);
}

ProblemSpec ProblemChoice::load() const {
  ProblemSpec spec = problem::load(locate(name), Generated::read, link_root);
  spec.hints = hints.value_or(spec.hints);
  if (!groups.empty()) select_groups(spec, groups);
  return spec;
}

void require_editable(const ProblemBase& problem) {
  if (!problem.package && problem.archive.empty()) return;
  throw InputError(problem.package
                       ? printable_line(problem.name) + " is " + problem.package->kind() +
                             ", which Nonet can't write cases for; this command is for problems in "
                             "Nonet's own format"
                       : to_text(problem.archive) +
                             ": an archive can't be changed; unpack it first");
}

}  // namespace nonet::problem
