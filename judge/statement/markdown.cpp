#include "judge/statement/markdown.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <re2/re2.h>

#include "judge/base/text/escape.hpp"

namespace nonet::statement {
namespace {

template <class Part>
using Owned = std::unique_ptr<Part, void (*)(Part*)>;

constexpr size_t formula_size_limit = 8 << 10;

// The size of the formula that `text` starts with; or 0. As in pandoc, no space may stand just
// inside a single dollar sign, and no digit may follow the second. So "$5 and $10" is text.
size_t formula_size(std::string_view text) {
  const std::string_view sign = text.starts_with("$$") ? "$$" : "$";
  text = text.substr(0, formula_size_limit);
  size_t end = sign.size();
  while (end < text.size() && text[end] != '$') end += text[end] == '\\' ? 2 : 1;
  if (end >= text.size() || !text.substr(end).starts_with(sign)) return 0;
  const std::string_view inside = text.substr(sign.size(), end - sign.size());
  const bool is_price =
      sign == "$" && (trim(inside) != inside || (end + 1 < text.size() && is_digit(text[end + 1])));
  const bool is_formula =
      !trim(inside).empty() && !is_price && !has_text(inside, "\n\n") && !has_text(inside, "`");
  return is_formula ? end + sign.size() : 0;
}

// A document in which each formula is a mark, so that its "_" and "\" are not read as Markdown.
class Document {
 public:
  explicit Document(std::string_view markdown) {
    std::string marked;
    while (!markdown.empty()) {
      const size_t formula = markdown.front() == '$' ? formula_size(markdown) : 0;
      const std::string_view next = markdown.substr(0, formula > 0                ? formula
                                                       : markdown.front() == '\\' ? 2
                                                                                  : 1);
      marked += formula > 0 ? mark_for(formulas.size()) : next;
      if (formula > 0) formulas.emplace_back(next);
      markdown.remove_prefix(next.size());
    }
    cmark_gfm_core_extensions_ensure_registered();
    for (const char* name : {"table", "strikethrough"})
      cmark_parser_attach_syntax_extension(parser_.get(), cmark_find_syntax_extension(name));
    cmark_parser_feed(parser_.get(), marked.data(), marked.size());
    root_.reset(cmark_parser_finish(parser_.get()));
    for (cmark_node* node : nodes()) restore_code(node);
  }

  cmark_node* root() const { return root_.get(); }

  std::vector<cmark_node*> nodes() const {
    std::vector<cmark_node*> all;
    const Owned<cmark_iter> walk(cmark_iter_new(root()), cmark_iter_free);
    for (cmark_event_type step{}; (step = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
      if (step == CMARK_EVENT_ENTER) all.push_back(cmark_iter_get_node(walk.get()));
    }
    return all;
  }

  std::string html() const {
    return taken(cmark_render_html(root(), CMARK_OPT_UNSAFE | CMARK_OPT_FOOTNOTES,
                                   cmark_parser_get_syntax_extensions(parser_.get())));
  }
  std::string latex() const { return taken(cmark_render_latex(root(), CMARK_OPT_DEFAULT, 0)); }

  std::string source_of(size_t number) const {
    return number < formulas.size() ? formulas[number] : "";
  }
  std::string with_sources(std::string_view text) const {
    return with_marks_replaced(text, [&](size_t number, auto) { return source_of(number); });
  }

  Words formulas;  // with their dollar signs

 private:
  static std::string taken(char* text) {
    return static_cast<char*>(Owned<void>(text, std::free).get());
  }

  // In code and in an address, a dollar sign is only a dollar sign.
  void restore_code(cmark_node* node) const {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_CODE || type == CMARK_NODE_CODE_BLOCK)
      cmark_node_set_literal(node, with_sources(cmark_node_get_literal(node)).c_str());
    if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE)
      cmark_node_set_url(node, with_sources(cmark_node_get_url(node)).c_str());
  }

  Owned<cmark_parser> parser_{cmark_parser_new(CMARK_OPT_FOOTNOTES), cmark_parser_free};
  Owned<cmark_node> root_{nullptr, cmark_node_free};
};

// All in one run of pandoc. In this form of HTML, a broken formula can't harm the next.
Words formulas_as_html(Converter& converter, const Words& formulas, std::string_view used_in) {
  Words html(formulas.size());
  std::string scripts;
  with_marks_replaced(used_in, [&](size_t number, auto) {
    if (number >= formulas.size()) return "";
    const std::string& formula = formulas[number];
    const size_t sign = formula.starts_with("$$") ? 2 : 1;
    scripts += "<p>" + mark_for(number) + "<script type=\"math/tex" +
               (sign == 2 ? "; mode=display" : "") + "\">" +
               replace_all(formula.substr(sign, formula.size() - 2 * sign), "<", "< ") +
               "</script></p>";
    return "";
  });
  if (scripts.empty()) return html;
  const auto run = converter.pandoc("html", scripts);
  if (!run || !run->outcome.succeeded()) {
    return mapped(formulas, [&](const std::string& formula) {
      return converter.gap(
          "formulas", run ? "pandoc fails on them, so simplify them" : "install the package pandoc",
          formula);
    });
  }
  const std::string printed = converter.with_bad_formulas_marked(run->output.text());
  for (std::string_view rest = printed; has_text(rest, mark_start);) {
    const auto [number, after] = cut(cut(rest, mark_start).second, mark_end);
    const auto index = static_cast<size_t>(parse_whole(number).value_or(-1));
    if (index < html.size()) html[index] = cut(after, "</p>").first;
    rest = after;
  }
  return html;
}

// The tags that have a meaning in print. Any other is text.
std::string tags_as_latex(const std::string& html) {
  static const RE2 picture(R"re(<img\s[^>]*src="([^"]*)"[^>]*>)re");
  const std::map<std::string, std::string> commands{{"sup", "textsuperscript"},
                                                    {"sub", "textsubscript"},
                                                    {"b", "textbf"},
                                                    {"strong", "textbf"},
                                                    {"i", "emph"},
                                                    {"em", "emph"},
                                                    {"code", "texttt"},
                                                    {"u", "underline"}};
  if (std::string file; RE2::FullMatch(html, picture, &file))
    return "\\includegraphics{" + file + "}";
  if (html.starts_with("<br")) return "\\newline{}";
  for (const auto& [tag, command] : commands) {
    if (html == "<" + tag + ">") return "\\" + command + "{";
    if (html == "</" + tag + ">") return "}";
  }
  return "";
}

// cmark would leave HTML out of LaTeX.
void keep_html_in_latex(cmark_node* node) {
  const bool is_block = cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK;
  const std::string html(trim(cmark_node_get_literal(node)));
  if (html.starts_with("<!--")) return;
  const std::string latex = tags_as_latex(html);
  cmark_node* next = cmark_node_new(latex.empty() ? CMARK_NODE_TEXT : CMARK_NODE_CUSTOM_INLINE);
  if (latex.empty()) cmark_node_set_literal(next, html.c_str());
  if (!latex.empty()) cmark_node_set_on_enter(next, latex.c_str());
  if (is_block) {
    cmark_node* inner = std::exchange(next, cmark_node_new(CMARK_NODE_PARAGRAPH));
    cmark_node_append_child(next, inner);
  }
  if (cmark_node_insert_after(node, next) == 0) cmark_node_free(next);
}

}  // namespace

std::string markdown_as_html(Converter& converter, const std::string& markdown) {
  const Document document(markdown);
  cmark_node* first = cmark_node_first_child(document.root());
  if (first != nullptr && cmark_node_get_heading_level(first) == 1) cmark_node_free(first);
  const std::string html = document.html();
  const Words formulas = formulas_as_html(converter, document.formulas, html);
  return with_marks_replaced(html, [&](size_t number, std::string_view before) {
    const size_t bracket = before.find_last_of("<>");
    const bool is_in_a_tag = bracket != std::string_view::npos && before[bracket] == '<';
    return is_in_a_tag || number >= formulas.size() ? escape_markup(document.source_of(number))
                                                    : formulas[number];
  });
}

std::string markdown_as_latex(const std::string& markdown) {
  const Document document(without_marks(markdown));
  for (cmark_node* node : document.nodes()) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_HTML_INLINE || type == CMARK_NODE_HTML_BLOCK) keep_html_in_latex(node);
  }
  std::string latex = document.latex();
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
  return document.with_sources(latex);
}

}  // namespace nonet::statement
