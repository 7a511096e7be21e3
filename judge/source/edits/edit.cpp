#include "judge/source/edits/edit.hpp"

#include <set>

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::source {
namespace {

size_t line_number_at(std::string_view text, size_t offset) {
  return 1 + std::ranges::count(text.substr(0, offset), '\n');
}

size_t line_start(std::string_view text, size_t offset) {
  return offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
}

size_t line_end(std::string_view text, size_t offset) {
  return std::min(text.find('\n', offset), text.size());
}

std::string change_in_words(size_t line, std::string_view old, std::string_view next) {
  if (trim(next).empty() || trim(next) == ";") return fmt::format("Remove line {}.", line);
  if (trim(next) == trim(old))
    return fmt::format("Indent line {} {}.", line, next.size() > old.size() ? "more" : "less");
  const Words lines = mapped(split_lines(next), [](auto one) { return std::string(trim(one)); });
  return printable_line(
      fmt::format("Change line {} to `{}`.", line,
                  replace_all(std::string(clip(join(lines, " "), 200)), "\t", " ")));
}

}  // namespace

std::string with_replacements(std::string_view text, std::vector<Replacement> replacements,
                              size_t start, size_t end) {
  end = std::min(end, text.size());
  std::ranges::stable_sort(replacements, {},
                           [](const auto& one) { return std::pair(one.start, one.end); });
  std::string result;
  for (const Replacement& one : replacements) {
    if (one.start < start || one.end > end) continue;
    result.append(text.substr(start, one.start - start)).append(one.text);
    start = one.end;
  }
  return result.append(text.substr(start, end - start));
}

std::vector<NamedBlob> with_edit(std::vector<NamedBlob> files, const Edit& edit) {
  Blob& contents = std::ranges::find(files, edit.file, &NamedBlob::name)->contents;
  contents = Blob(with_replacements(contents.text(), edit.replacements));
  return files;
}

Place place_of(const Edit& edit, std::string_view text) {
  return place_at(edit.file, text, line_number_at(text, edit.replacements.front().start)).value();
}

std::vector<size_t> lines_of(const Edit& edit, std::string_view text) {
  std::set<size_t> lines;
  for (const Replacement& one : edit.replacements) lines.insert(line_number_at(text, one.start));
  return {lines.begin(), lines.end()};
}

std::string edit_in_words(const Edit& edit, std::string_view text) {
  constexpr size_t change_limit = 6;
  std::vector<Replacement> sorted = edit.replacements;
  std::ranges::sort(sorted, {}, &Replacement::start);
  Words changes;
  for (auto one = sorted.begin(); one != sorted.end();) {
    const size_t start = line_start(text, one->start);
    size_t end = start;
    for (; one != sorted.end() && line_start(text, one->start) <= end; ++one)
      end = line_end(text, one->end);
    changes.push_back(change_in_words(line_number_at(text, start), text.substr(start, end - start),
                                      with_replacements(text, sorted, start, end)));
  }
  if (changes.size() > change_limit) {
    const size_t more = changes.size() - change_limit;
    changes.resize(change_limit);
    changes.push_back("Do likewise on " + count_of(more, "more line") + ".");
  }
  return join(changes, " ");
}

std::string edit_in_short(const Edit& edit, std::string_view text) {
  constexpr size_t context = 8;
  constexpr size_t shown_limit = 40;
  const Replacement& one = edit.replacements.front();
  size_t start = std::max(line_start(text, one.start), one.start - std::min(one.start, context));
  size_t end = std::min(line_end(text, one.end), one.end + context);
  while (start > 0 && !is_blank(text[start - 1]) && one.start - start < 2 * context) --start;
  while (end < text.size() && !is_blank(text[end]) && end - one.end < 2 * context) ++end;
  const auto shown = [&](std::string_view code) {
    const std::string line =
        join(mapped(split_blanks(code), [](auto word) { return std::string(word); }), " ");
    return "`" + printable_line(clip(line, shown_limit)) +
           (line.size() > shown_limit ? "...`" : "`");
  };
  if (edit.kind == EditKind::removal && is_one_of(one.text + ";", "; ;; pass;"))
    return shown(text.substr(one.start, one.end - one.start)) + " is removed";
  return shown(text.substr(start, end - start)) + " becomes " +
         shown(with_replacements(text, {one}, start, end));
}

}  // namespace nonet::source
