#include "judge/statement/latex.hpp"

#include <fmt/format.h>
#include <re2/re2.h>
#include <nlohmann/json.hpp>

#include "judge/base/formats/json.hpp"
#include "judge/base/text/escape.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/statement/assets.hpp"

namespace nonet::statement {
namespace {

constexpr Bytes included_limit = mebibytes(1);
constexpr size_t inclusion_limit = 100;

using Groups = std::array<std::string, 2>;

// Replaces each match that is not in a comment. `pattern` has two groups, and `replace` may give
// nothing, to leave the match alone. What is put in is searched too.
std::string with_matches_replaced(
    std::string text, const RE2& pattern,
    const std::function<std::optional<std::string>(const Groups&)>& replace) {
  static const RE2 comment(R"((^|[^\\])%)");
  std::array<re2::StringPiece, 3> found;
  for (size_t at = 0, count = 0;
       count < inclusion_limit &&
       pattern.Match(text, at, text.size(), RE2::UNANCHORED, found.data(), found.size());
       ++count) {
    at = found[0].data() - text.data();
    const size_t line = text.rfind('\n', at) + 1;
    const auto next = RE2::PartialMatch(text.substr(line, at - line), comment)
                          ? std::nullopt
                          : replace({std::string(found[1]), std::string(found[2])});
    if (next) text.replace(at, found[0].size(), *next);
    if (!next) at += found[0].size();
  }
  return text;
}

std::optional<std::string> included_text(const problem::ProblemInfo& problem,
                                         const std::string& name) {
  for (const char* extension : {"", ".tex"}) {
    const fs::path file = problem.statement.parent_path() / (name + extension);
    if (is_file(file) && is_within(file, problem.root()))
      return without_marks(unix_line_ends(to_utf8(read_file(file, included_limit))));
  }
  return std::nullopt;
}

// The templates of contests print these only for the jury.
std::string without_private_parts(std::string latex) {
  for (const char* name : {"solution", "tutorial", "comment", "todoenv"}) {
    const RE2 part(fmt::format(R"((?s)\\begin\{{({0})\}}(.*?)\\end\{{{0}\}})", name));
    latex = with_matches_replaced(std::move(latex), part, [](const Groups&) { return ""; });
  }
  return latex;
}

std::string verbatim(std::string text) {
  if (text.starts_with('\n')) text.erase(0, 1);
  return "\n\\begin{verbatim}\n" + text + (text.ends_with('\n') ? "" : "\n") + "\\end{verbatim}\n";
}

// Polygon's and CMS's \exmp{INPUT}{OUTPUT} and \exmpfile{FILE}{FILE}.
std::string with_examples(Converter& converter, std::string latex) {
  static const RE2 written(
      R"(\\exmp\s*\{((?:\\.|\{\w*\}|[^{}\\])*)\}\s*%?\s*\{((?:\\.|\{\w*\}|[^{}\\])*)\})");
  static const RE2 in_files(R"(\\exmpfile\{([^{}]*)\}\{([^{}]*)\})");
  const auto example = [&](const std::string& input, const std::string& output) {
    converter.has_examples = true;
    return "\n\n\\subsection*{Input}" + verbatim(input) + "\\subsection*{Output}" +
           verbatim(output);
  };
  latex = with_matches_replaced(std::move(latex), written, [&](Groups texts) {
    for (std::string& text : texts)
      RE2::GlobalReplace(&text, R"(\\([#%&_{}$])|%.*|\n\\begin\{verbatim\}|\\end\{verbatim\}\n)",
                         "\\1");
    return example(texts[0], texts[1]);
  });
  return with_matches_replaced(std::move(latex), in_files, [&](const Groups& names) {
    const auto input = included_text(converter.problem, names[0]);
    const auto output = included_text(converter.problem, names[1]);
    return input && output ? std::optional(example(*input, *output)) : std::nullopt;
  });
}

// Pandoc's log has what it left out. That is each command that it does not know, with its
// arguments, and whole drawings. Gives the text with a mark in place of each, unless it only
// changes the layout.
std::string with_skipped_parts_marked(Converter& converter, std::string latex, const Blob& log,
                                      Words& markers) {
  static const RE2 command(R"(\\([a-zA-Z]+)(?:\{([a-zA-Z*]+)\}(\C?))?)");
  static const auto layout = split_blanks(embedded::statement_assets().at("layout.txt"));
  const auto mark = [&](const std::string& what, const std::string& remedy,
                        const std::string& shown) {
    markers.push_back(converter.gap(what, remedy, shown));
    return mark_for(markers.size() - 1);
  };
  std::string definitions;
  for (const Json& entry : Json::parse(log.text(), nullptr, false)) {
    if (!entry.is_object()) continue;
    if (entry.value("type", "") == "CouldNotLoadIncludeFile") {
      const std::string file = fs::path(entry.value("path", "")).stem();
      if (entry.value("path", "").ends_with(".sty")) continue;
      const RE2 inclusion(
          R"(\\(input|include|lstinputlisting|verbatiminput)(?:\[[^\]]*\])?\{([^{}]*)" +
          RE2::QuoteMeta(file) + R"([^{}]*)\})");
      latex = with_matches_replaced(std::move(latex), inclusion, [&](const Groups& parts) {
        return mark("the file " + in_quotes(parts[1]), "put it beside the statement",
                    "A part is missing here: " + parts[1]);
      });
    }
    std::string name;
    std::string environment;
    std::string more;
    const std::string skipped =
        entry.value("type", "") == "SkippedContent" ? entry.value("contents", "") : "";
    if (!skipped.starts_with('\\') ||
        !RE2::PartialMatch(skipped, command, &name, &environment, &more))
      continue;
    if (name == "begin" && has_text(skipped, fmt::format("\\end{{{}}}", environment))) {
      const RE2 whole(
          fmt::format(R"((?s)\\begin\{{({0})\}}(.*?)\\end\{{{0}\}})", RE2::QuoteMeta(environment)));
      latex = with_matches_replaced(std::move(latex), whole, [&](const Groups&) {
        return mark(fmt::format("a {}", environment), "include it as a picture",
                    "A drawing is missing here");
      });
    } else if (!contains(layout, name) && !has_text(definitions, "{\\" + name + "}")) {
      definitions += fmt::format(
          "\\renewcommand{{\\{}}}{{{}}}", name,
          mark("the command \\" + name, "define it with \\newcommand, or remove it", "\\" + name));
    }
  }
  return definitions + latex;
}

}  // namespace

std::string with_included_files(const problem::ProblemInfo& problem, std::string latex) {
  latex = without_private_parts(std::move(latex));
  static const RE2 inclusion(
      R"(\\(input|include|lstinputlisting|verbatiminput)(?:\[[^\]]*\])?\{([^{}]*)\})");
  return with_matches_replaced(std::move(latex), inclusion, [&](const Groups& parts) {
    auto text = included_text(problem, parts[1]);
    if (!text) return text;
    return std::optional(parts[0].starts_with("in") ? without_private_parts(*text)
                                                    : verbatim(*text));
  });
}

std::string latex_as_html(Converter& converter, const std::string& latex) {
  // On one line, so that pandoc's messages have the statement's own line numbers.
  std::string macros(embedded::statement_assets().at("macros.tex"));
  RE2::GlobalReplace(&macros, "%.*|\n", "");
  macros +=
      fmt::format("\\newcommand{{\\timelimit}}{{{}}}", seconds(converter.problem.limits.time));
  std::string whole = with_included_files(converter.problem, latex);
  std::string text = macros + with_examples(converter, whole);
  auto run = converter.pandoc("latex", text);
  Words markers;
  if (const Blob* log = run && run->outcome.succeeded() ? run->file("log") : nullptr) {
    text = with_skipped_parts_marked(converter, std::move(text), *log, markers);
    if (!markers.empty()) run = converter.pandoc("latex", text);
  }
  if (!run || !run->outcome.succeeded()) {
    const std::string marker = converter.gap(
        "this LaTeX",
        run ? "pandoc says: " + replace_all(std::string(clip(trim(run->errors), 200)), "\n", " ")
            : "install the package pandoc",
        "This statement can't be formatted here, so it is shown as it was written.");
    converter.has_examples = false;
    if (!converter.problem.statement_pdf.empty()) return "";
    RE2::GlobalReplace(&whole, R"((?m)(^|[^\\])%.*)", "\\1");  // Comments are private too.
    return "<p>" + marker + "</p><pre>" + escape_markup(whole) + "</pre>";
  }
  const std::string html = converter.with_bad_formulas_marked(run->output.text());
  return with_marks_replaced(
      html, [&](size_t number, auto) { return number < markers.size() ? markers[number] : ""; });
}

}  // namespace nonet::statement
