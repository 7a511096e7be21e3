#include "judge/statement/statement.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include "judge/base/text/escape.hpp"
#include "judge/statement/tex.hpp"
#include "judge/web/site.hpp"

namespace nonet::statement {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

// LaTeX may leave out a picture's extension.
std::optional<fs::path> find_picture(const problem::Problem& problem, const std::string& link) {
  for (const char* extension : {"", ".png", ".jpg", ".jpeg", ".svg"}) {
    const fs::path file = problem.statement.parent_path() / (url_decode(link) + extension);
    if (web::media_type(file.native()).starts_with("image/") && is_file(file) &&
        is_within(file, problem.folder())) {
      return file;
    }
  }
  return std::nullopt;
}

// Converts each $...$ first, or Markdown would read its underscores and backslashes as markup.
std::string with_formulas_converted(const std::string& markdown) {
  std::string out;
  bool is_code = false;
  for (size_t at = 0; at < markdown.size(); ++at) {
    if (markdown[at] == '`' && markdown[at + 1] != '`') is_code = !is_code;
    const std::string mark = markdown[at + 1] == '$' ? "$$" : "$";
    const bool opens = markdown[at] == '$' && !is_code && !out.ends_with('\\');
    const size_t end = opens ? markdown.find(mark, at + mark.size()) : std::string::npos;
    if (end == std::string::npos) {
      out += markdown[at];
    } else {
      out += tex_to_markdown(markdown.substr(at, end + mark.size() - at));
      at = end + mark.size() - 1;
    }
  }
  return out;
}

std::string statement_markdown(const problem::Problem& problem, const std::string& extension) {
  const std::string text = problem::statement_text(problem);
  if (extension == ".tex") return tex_to_markdown(text);
  if (extension == ".txt") return "``````\n" + text + "\n``````";
  return problem.statement_has_formulas ? with_formulas_converted(text) : text;
}

void link_pictures(cmark_node* document, const problem::Problem& problem, const std::string& prefix,
                   std::vector<NamedBlob>& files) {
  const Owned<cmark_iter> walk(cmark_iter_new(document), cmark_iter_free);
  for (cmark_event_type step{}; (step = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
    cmark_node* node = cmark_iter_get_node(walk.get());
    if (step != CMARK_EVENT_ENTER || cmark_node_get_type(node) != CMARK_NODE_IMAGE) continue;
    const auto file = find_picture(problem, cmark_node_get_url(node));
    if (!file) continue;
    const std::string name =
        "picture-" + std::to_string(files.size() + 1) + lower(file->extension().native());
    files.push_back({name, Blob::of_file(*file)});
    cmark_node_set_url(node, (prefix + name).c_str());
  }
}

}  // namespace

Statement render_statement(const problem::Problem& problem, const std::string& prefix) {
  if (problem.statement.empty()) return {};
  const std::string extension = lower(problem.statement.extension().native());
  if (!contains(std::array{".md", ".markdown", ".tex", ".txt"}, extension)) {
    return {"", {{"statement" + extension, Blob::of_file(problem.statement)}}};
  }
  const std::string markdown = statement_markdown(problem, extension);
  cmark_gfm_core_extensions_ensure_registered();
  const Owned<cmark_parser> parser(cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free);
  for (const char* name : {"table", "strikethrough"}) {
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
  }
  cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
  const Owned<cmark_node> document(cmark_parser_finish(parser.get()), cmark_node_free);
  // The page has the title already.
  cmark_node* first = cmark_node_first_child(document.get());
  if (first != nullptr && cmark_node_get_heading_level(first) == 1) cmark_node_free(first);
  Statement statement;
  link_pictures(document.get(), problem, prefix, statement.files);
  const std::unique_ptr<char, void (*)(void*)> html(
      cmark_render_html(document.get(), CMARK_OPT_DEFAULT,
                        cmark_parser_get_syntax_extensions(parser.get())),
      std::free);
  statement.html = html.get();
  return statement;
}

}  // namespace nonet::statement
