// A problem's statement as a Kattis package wants it. The legacy format takes no Markdown.

#include "judge/authoring/export/kattis_statement.hpp"

#include <cmark-gfm-core-extensions.h>
#include <fmt/format.h>

#include "judge/authoring/export/pack_parts.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::authoring {
namespace {

template <class Part>
using Owned = std::unique_ptr<Part, void (*)(Part*)>;

std::string markdown_as_latex(const std::string& markdown) {
  cmark_gfm_core_extensions_ensure_registered();
  const Owned<cmark_parser> parser(cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free);
  cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
  cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
  const Owned<cmark_node> document(cmark_parser_finish(parser.get()), cmark_node_free);
  const Owned<void> rendered(cmark_render_latex(document.get(), CMARK_OPT_DEFAULT, 0), std::free);
  std::string latex = static_cast<const char*>(rendered.get());
  // Remove heading numbers, keep tables in place, and write ≤, ≥ and ≠ as math: text fonts lack
  // them.
  for (const auto& [from, to] : {std::pair{"\\section{", "\\section*{"},
                                 {"\\subsection{", "\\section*{"},
                                 {"\\subsubsection{", "\\subsection*{"},
                                 {"{table}", "{center}"},
                                 {"≤", "$\\le$"},
                                 {"≥", "$\\ge$"},
                                 {"≠", "$\\ne$"}}) {
    latex = replace_all(std::move(latex), from, to);
  }
  return latex;
}

std::string latex_title(const std::string& title) {
  std::string escaped;
  for (const char c : title) {
    if (std::ispunct(static_cast<unsigned char>(c)) != 0) escaped += '\\';
    escaped += c;
  }
  return fmt::format("%% plainproblemname: {}\n\\problemname{{{}}}\n\n", title,
                     trim(markdown_as_latex(escaped)));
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
  pack.add(stem + ".tex", latex_title(printable_line(problem.title)) + markdown_as_latex(text));
}

}  // namespace nonet::authoring
