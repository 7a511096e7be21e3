#include "judge/source/edits/small_edits.hpp"

#include <map>
#include <set>

#include "judge/source/edits/idiom_edits.hpp"
#include "judge/source/edits/statement_edits.hpp"
#include "judge/source/edits/token_edits.hpp"

namespace nonet::source {
namespace {

constexpr size_t editable_size = 24 << 10;

std::vector<Edit> all_edits(const std::vector<NamedBlob>& files, const WrongOutput& output) {
  std::vector<Edit> all;
  for (const NamedBlob& file : files) {
    if (!is_editable(file)) continue;
    const Outline code(file);
    const std::vector<Declaration> declarations = declarations_in(code);
    EditList list{code};
    add_wording_edits(list, output);
    add_idiom_edits(list, declarations);
    add_token_edits(list, declarations);
    add_statement_edits(list, declarations);
    std::set<std::string> seen;
    for (Edit& edit : list.edits) {
      std::string key;
      for (const auto& [start, end, text] : edit.replacements)
        key += std::to_string(start) + " " + std::to_string(end) + " " + text + "\n";
      if (seen.insert(key).second) all.push_back(std::move(edit));
    }
  }
  return all;
}

// The kinds with few edits keep them all. Each of the others keeps as many, evenly spread.
std::vector<Edit> shared_among_kinds(std::vector<Edit> all, size_t limit) {
  std::map<EditKind, std::vector<Edit>> by_kind;
  for (Edit& edit : all) by_kind[edit.kind].push_back(std::move(edit));
  const auto total_with = [&](size_t share) {
    size_t total = 0;
    for (const auto& [kind, edits] : by_kind) total += std::min(share, edits.size());
    return total;
  };
  size_t share = limit;
  while (share > 1 && total_with(share) > limit) --share;
  std::vector<Edit> kept;
  for (const auto& [kind, edits] : by_kind)
    std::ranges::move(spread(edits, share), std::back_inserter(kept));
  return kept;
}

}  // namespace

bool is_editable(const NamedBlob& file) {
  return is_named_as_code(file.name) && file.contents.size() <= editable_size &&
         contains(std::array{Dialect::c, Dialect::java, Dialect::python}, dialect_of(file.name));
}

std::vector<Edit> possible_fixes(const std::vector<NamedBlob>& files, const WrongOutput& output,
                                 size_t limit) {
  return shared_among_kinds(all_edits(files, output), limit);
}

std::vector<Edit> mutations(const std::vector<NamedBlob>& files, size_t limit) {
  std::vector<Edit> all = all_edits(files, {});
  // These seldom change what a right program does, or they stand for no mistake that people make.
  std::erase_if(all, [](const Edit& edit) {
    using enum EditKind;
    return edit.replacements.size() > 1 ||
           contains(std::array{first_value, idiom, control, movement}, edit.kind);
  });
  return shared_among_kinds(std::move(all), limit);
}

}  // namespace nonet::source
