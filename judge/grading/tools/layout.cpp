#include "judge/grading/tools/layout.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/language/includes.hpp"
#include "judge/source/scanner.hpp"

namespace nonet::grading {
namespace {

// Those with the same extension as `model`.
Words sources_like(const fs::path& model, const std::vector<NamedBlob>& files) {
  Words names = mapped(files, &NamedBlob::name);
  std::erase_if(names, [&](const fs::path& name) {
    return lower(name.extension().native()) != model.extension() ||
           name.filename() == "__init__.py";
  });
  return names;
}

void move_folder(submission::Submission& work, const fs::path& from, const fs::path& to) {
  const Words names = mapped(work.files, &NamedBlob::name);
  const std::string start = from / "";
  for (NamedBlob& file : work.files) {
    if (!file.name.starts_with(start)) continue;
    const std::string name = to / file.name.substr(start.size());
    if (!contains(names, name)) file.name = name;
  }
}

}  // namespace

void follow_layout(submission::Submission& work, const std::vector<NamedBlob>& reference) {
  for (const fs::path path : mapped(reference, &NamedBlob::name)) {
    if (!source::is_named_as_code(path.native()) || path.filename() == "__init__.py") continue;
    Words alike = sources_like(path, work.files);
    if (contains(alike, path.native())) continue;
    if (language::is_header(path) || alike.size() > 1 || sources_like(path, reference).size() > 1) {
      std::erase_if(alike, [&](const fs::path& name) {
        return lower(name.filename().native()) != lower(path.filename().native());
      });
    }
    if (alike.size() != 1) continue;
    work.repairs.push_back("renamed " + printable_line(alike.front()) + " to " + to_text(path));
    NamedBlob& file = *std::ranges::find(work.files, alike.front(), &NamedBlob::name);
    move_folder(work, fs::path(alike.front()).parent_path(), path.parent_path());
    file.name = path;
  }
}

}  // namespace nonet::grading
