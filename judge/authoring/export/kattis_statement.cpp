// A problem's statement as a Kattis package wants it. The legacy format takes no Markdown.

#include "judge/authoring/export/kattis_statement.hpp"

#include <fmt/format.h>

#include "judge/authoring/export/pack_parts.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/statement/markdown.hpp"

namespace nonet::authoring {
namespace {

std::string latex_title(const std::string& title) {
  std::string escaped;
  for (const char c : title) {
    if (std::ispunct(static_cast<unsigned char>(c)) != 0) escaped += '\\';
    escaped += c;
  }
  return fmt::format("%% plainproblemname: {}\n\\problemname{{{}}}\n\n", title,
                     trim(statement::markdown_as_latex(escaped)));
}

}  // namespace

void add_kattis_statement(Pack& pack, const problem::Problem& problem, bool is_legacy) {
  const std::string stem = is_legacy ? "problem_statement/problem.en" : "statement/problem.en";
  const std::string kind = lower(problem.statement.extension().native());
  if (kind == ".pdf" || kind == ".tex") return add_statement(pack, problem, stem + kind);
  std::string text = "This problem's statement is handed out separately.\n";
  if (kind == ".md" || kind == ".markdown" || kind == ".txt") {
    add_statement(pack, problem, stem + ".md");
    text = unix_line_ends(pack.files.extract(stem + ".md").mapped().contents.text());
    // The other judge puts the title above it.
    if (text.starts_with("# ")) text.erase(0, text.find('\n'));
    text = std::string(trim(text)) + "\n";
  } else {
    pack.notes.emplace_back(
        "There is no statement in Markdown, LaTeX or PDF; the package has a placeholder.");
  }
  if (!is_legacy) return pack.add(stem + ".md", text);
  pack.add(stem + ".tex",
           latex_title(printable_line(problem.title)) + statement::markdown_as_latex(text));
}

}  // namespace nonet::authoring
