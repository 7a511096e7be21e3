#include "judge/authoring/generate/init.hpp"

#include <random>

#include <fmt/format.h>

#include "judge/authoring/generate/gen.hpp"
#include "judge/base/assets.hpp"
#include "judge/base/formats/yaml.hpp"
#include "judge/base/text/unicode.hpp"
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

}  // namespace

Words init(grading::JudgeContext& context, const fs::path& folder,
           const std::string& template_name) {
  if (is_folder(folder)) {
    for (const fs::path& entry : list_folder(folder)) {
      if (submission::is_junk(entry.filename())) continue;
      throw InputError(to_text(folder) +
                       " is not empty, so nothing was written; name a new folder");
    }
  }
  Words names;
  const std::string start = "templates/" + template_name + "/";
  for (const auto& [path, text] : embedded::authoring_assets()) {
    if (!path.starts_with(start)) continue;
    const std::string_view name = path.substr(start.size());
    make_folder((folder / name).parent_path());
    write_file(folder / name, replace_all(std::string(text), "ID-OF-THIS-PROBLEM\n",
                                          yaml::scalar(new_id(folder), 0)));
    names.emplace_back(name);
  }
  const problem::ProblemSpec spec =
      problem::load(folder / "problem.yaml", problem::Generated::skip);
  if (std::ranges::none_of(spec.groups, &problem::Group::is_generated)) return names;
  for (const GeneratedGroup& group : generate(context, folder / "problem.yaml", 1)) {
    names.push_back(group.file.lexically_relative(folder));
  }
  return names;
}

}  // namespace nonet::authoring
