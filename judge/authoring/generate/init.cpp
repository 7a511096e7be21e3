#include "judge/authoring/generate/init.hpp"

#include <random>

#include <fmt/format.h>

#include "judge/authoring/generate/gen.hpp"
#include "judge/base/assets.hpp"
#include "judge/base/formats/yaml.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/problem/files/data.hpp"
#include "judge/problem/load.hpp"
#include "judge/submission/unpack/file_node.hpp"

namespace nonet::embedded {
const Assets& authoring_assets();
}

namespace nonet::authoring {
namespace {

// The id has a random part: two new problems may be identical, even in their folder's name.
std::string new_id(const fs::path& folder) {
  const std::string name = printable_line(fs::canonical(folder).filename().native());
  return fmt::format("{}-{:06x}", clip(name, 100), std::random_device()() % 0x1000000);
}

constexpr std::string_view id_placeholder = "ID-OF-THIS-PROBLEM\n";

void require_empty(const fs::path& folder) {
  if (!is_folder(folder)) return;
  for (const fs::path& entry : list_folder(folder)) {
    if (submission::is_junk(entry.filename())) continue;
    throw InputError(to_text(folder) + " is not empty, so nothing was written; name a new folder");
  }
}

Words write_problem(grading::JudgeContext& context, const fs::path& folder,
                    const std::vector<NamedBlob>& files, bool generates) {
  require_empty(folder);
  for (const auto& [name, contents] : files) {
    make_folder((folder / name).parent_path());
    write_file(folder / name,
               name != "problem.yaml"
                   ? contents.text()
                   : replace_all(contents.text(), id_placeholder, yaml::scalar(new_id(folder), 0)));
  }
  Words names = mapped(files, &NamedBlob::name);
  const problem::ProblemSpec spec =
      problem::load(folder / "problem.yaml", problem::Generated::skip);
  if (!generates || std::ranges::none_of(spec.groups, &problem::Group::is_generated)) return names;
  for (const GeneratedGroup& group : generate(context, folder / "problem.yaml", 1))
    add_new(names, {group.file.lexically_relative(folder)});
  return names;
}

std::string with_id_placeholder(const std::string& text) {
  std::string result = "id: " + std::string(id_placeholder);
  for (const std::string_view line : split_lines(text)) {
    if (!line.starts_with("id:") && trim(line) != "---") result.append(line).append("\n");
  }
  return result;
}

}  // namespace

Words init(grading::JudgeContext& context, const fs::path& folder,
           const std::string& template_name) {
  const std::string start = "templates/" + template_name + "/";
  std::vector<NamedBlob> files;
  for (const auto& [path, text] : embedded::authoring_assets()) {
    if (path.starts_with(start))
      files.push_back({std::string(path.substr(start.size())), Blob(std::string(text))});
  }
  return write_problem(context, folder, files, true);
}

Words init_from(grading::JudgeContext& context, const fs::path& folder,
                const fs::path& problem_file) {
  constexpr size_t copied_file_limit = 100'000;
  const problem::ProblemSpec spec = problem::load(problem_file, problem::Generated::skip);
  if (spec.package || !spec.archive.empty())
    throw InputError(
        to_text(problem_file) +
        ": --from takes the folder of a problem in Nonet's own format; copy this one yourself");
  std::vector<NamedBlob> files = problem::files_below(spec.folder(), copied_file_limit);
  const bool has_template = is_folder(spec.folder() / "template");
  if (has_template) {
    std::erase_if(files, [](const NamedBlob& file) {
      return file.name.starts_with("template/") || file.name.starts_with("submissions/");
    });
    problem::overlay(files, problem::files_below(spec.folder() / "template", copied_file_limit));
  } else {
    problem::overlay(
        files,
        {{"problem.yaml", Blob(with_id_placeholder(to_utf8(Blob::of_file(problem_file).text())))}});
  }
  Words names = write_problem(context, folder, files, has_template);
  for (const std::string& name : names) {
    std::error_code absent;
    const fs::perms rights = fs::status(spec.folder() / name, absent).permissions();
    if (!absent)
      fs::permissions(folder / name, rights & fs::perms::owner_exec, fs::perm_options::add);
  }
  return names;
}

}  // namespace nonet::authoring
