#include "judge/statement/converter.hpp"

#include <fmt/format.h>

#include "judge/base/text/escape.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::statement {
namespace {

constexpr sandbox::Limits converter_limits{std::chrono::seconds(20), std::chrono::seconds(40),
                                           mebibytes(1024), mebibytes(32), mebibytes(128)};

std::string unescaped(std::string_view html) {
  return replace_all(replace_all(replace_all(std::string(html), "&lt;", "<"), "&gt;", ">"), "&amp;",
                     "&");
}

}  // namespace

std::string Converter::gap(const std::string& what, const std::string& remedy,
                           std::string_view shown) {
  add_new(gaps, {printable_line(fmt::format("{}: the page can't show {}; {}",
                                            to_text(problem.statement), what, remedy))});
  return "<mark class=\"missing\">" + escape_markup(std::string(shown)) + "</mark>";
}

std::optional<sandbox::Run> Converter::run(Words words, const sandbox::Task& task) const {
  const auto program = find_program(words.front(), sandbox::search_path);
  if (!program) return std::nullopt;
  words.front() = *program;
  Words data{"/usr/share/pandoc", "/etc/fonts", "/usr/share/fonts", "/usr/share/poppler"};
  std::erase_if(data, [](const fs::path& folder) { return !is_folder(folder); });
  return sandbox::Box(sandbox, {converter_limits, {}, data}).run_task({std::move(words)}, task);
}

std::optional<sandbox::Run> Converter::pandoc(const std::string& format,
                                              const std::string& text) const {
  return run({"pandoc", "--sandbox", "--from=" + format, "--to=html", "--mathml", "--wrap=none",
              "--no-highlight", "--shift-heading-level-by=1", "--quiet", "--log=log"},
             {.input = Blob(text), .wanted = {"log"}});
}

std::string Converter::with_bad_formulas_marked(std::string_view html) {
  constexpr std::string_view start = "<span class=\"math ";
  std::string marked;
  while (has_text(html, start)) {
    const auto [before, rest] = cut(html, start);
    const auto [source, after] = cut(cut(rest, ">").second, "</span>");
    marked.append(before).append(gap("the formula " + in_quotes(unescaped(source)),
                                     "write it with more usual commands", unescaped(source)));
    html = after;
  }
  return marked.append(html);
}

std::string mark_for(size_t number) { return fmt::format("{}{}{}", mark_start, number, mark_end); }

std::string without_marks(std::string text) {
  return replace_all(replace_all(std::move(text), mark_start, "\uFFFD"), mark_end, "\uFFFD");
}

std::string with_marks_replaced(
    std::string_view text,
    const std::function<std::string(size_t number, std::string_view before)>& text_for) {
  std::string replaced;
  while (has_text(text, mark_start)) {
    const auto [before, rest] = cut(text, mark_start);
    const auto [number, after] = cut(rest, mark_end);
    replaced += before;
    replaced += text_for(parse_whole(number).value_or(-1), replaced);
    text = after;
  }
  return replaced.append(text);
}

}  // namespace nonet::statement
