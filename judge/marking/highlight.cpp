#include "judge/marking/highlight.hpp"

#include "judge/base/text/escape.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/source/scanner.hpp"

namespace nonet::marking {
namespace {

std::string_view keywords_of(source::Dialect dialect) {
  using enum source::Dialect;
  switch (dialect) {
    case python:
      return "False None True and as assert async await break class continue def del elif else "
             "except finally for from global if import in is lambda nonlocal not or pass raise "
             "return try while with yield";
    case pascal:
      return "and array begin case const div do downto else end for function if mod not of or "
             "procedure program record repeat then to type until uses var while";
    case go:
    case rust:
      return "as break case const continue default defer else enum false fn for func go if impl "
             "import in let loop match mod mut package pub range return self struct switch trait "
             "true type use var while";
    default:
      return "abstract auto bool boolean break case catch char class const continue default define "
             "delete do double else enum extends false final finally float for function if "
             "implements import include int interface let long namespace new null nullptr package "
             "private protected public return short signed sizeof static struct super switch "
             "template this throw throws true try typedef union unsigned using var virtual void "
             "while";
  }
}

std::string_view kind_of(std::string_view token, source::Dialect dialect) {
  if (is_digit(token[0])) return "literal";
  if (token.size() > 1 && has_text("\"'`", token.substr(token.size() - 1))) return "string";
  return source::is_one_of(token, keywords_of(dialect)) ? "keyword" : "";
}

// A span never crosses the end of a line.
void append_piece(Words& lines, std::string_view piece, std::string_view kind) {
  for (bool is_first = true; is_first || !piece.empty(); is_first = false) {
    const bool ends_line = has_text(piece, "\n");
    const auto [part, rest] = cut(piece, "\n");
    const bool is_plain = kind.empty() || trim(part).empty();
    if (!is_plain) lines.back().append("<span class=\"").append(kind).append("\">");
    lines.back() += escape_markup(printable(part));
    if (!is_plain) lines.back() += "</span>";
    if (ends_line) lines.emplace_back();
    piece = rest;
  }
}

}  // namespace

std::string without_names(std::string text, const Words& hidden) {
  const auto is_in_word = [&](size_t at) {
    return at < text.size() && (is_letter(text[at]) || is_digit(text[at]));
  };
  std::string lowered = hidden.empty() ? "" : lower(text);
  for (const std::string& word : hidden) {
    for (size_t at = lowered.find(lower(word)); at != std::string::npos;
         at = lowered.find(lower(word), at + 1)) {
      if (is_in_word(at - 1) || is_in_word(at + word.size())) continue;
      text.replace(at, word.size(), "[name]");
      lowered.replace(at, word.size(), std::string(6, '\n'));
    }
  }
  return text;
}

Words highlighted_lines(const std::string& file_name, std::string_view text, const Words& hidden) {
  Words lines(1);
  const bool is_code = source::is_named_as_code(file_name) || lower(file_name).ends_with(".cs") ||
                       lower(file_name).ends_with(".kt");
  const source::Dialect dialect = source::dialect_of(file_name);
  const char* done = text.data();
  // All that lies between two tokens is blanks and comments.
  const auto append_up_to = [&](const char* end) {
    append_piece(lines, without_names(std::string(done, end), hidden), is_code ? "comment" : "");
  };
  for (const std::string_view token : source::tokens_of(is_code ? text : "", dialect)) {
    append_up_to(token.data());
    const std::string_view kind = kind_of(token, dialect);
    append_piece(lines,
                 kind == "string" ? without_names(std::string(token), hidden) : std::string(token),
                 kind);
    done = token.data() + token.size();
  }
  append_up_to(text.data() + text.size());
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

}  // namespace nonet::marking
