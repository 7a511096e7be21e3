#include "judge/source/edits/small_edits.hpp"

#include <map>
#include <set>

#include "judge/source/edits/idiom_edits.hpp"
#include "judge/source/edits/statement_edits.hpp"
#include "judge/source/edits/token_edits.hpp"

namespace nonet::source {
namespace {

constexpr size_t editable_size = 24 << 10;
constexpr size_t pair_limit = 30;

// Once comparisons allow ties, several `if`s in a row may hold at once. So each such change of
// several lines is also tried together with each change of how statements are joined.
void add_pairs(EditList& list) {
  std::vector<Edit> pairs;
  for (const Edit& first : list.edits) {
    if (first.kind != EditKind::comparison || lines_of(first, list.code.text()).size() < 2)
      continue;
    for (const Edit& second : list.edits) {
      const auto adds_else = [](const Replacement& one) {
        return one.text == "else " || one.text == "elif";
      };
      if (second.kind != EditKind::control || !std::ranges::all_of(second.replacements, adds_else))
        continue;
      Edit& both = pairs.emplace_back(Edit{EditKind::pair, first.file, first.replacements});
      std::ranges::copy(second.replacements, std::back_inserter(both.replacements));
    }
  }
  std::ranges::reverse(pairs);
  pairs.resize(std::min(pairs.size(), pair_limit));
  std::ranges::move(pairs, std::back_inserter(list.edits));
}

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
    add_pairs(list);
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
