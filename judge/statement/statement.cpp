#include "judge/statement/statement.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/text/escape.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/page/page.hpp"
#include "judge/statement/assets.hpp"
#include "judge/statement/latex.hpp"
#include "judge/statement/markdown.hpp"
#include "judge/statement/pictures.hpp"
#include "judge/statement/safe_html.hpp"

namespace nonet::statement {
namespace {

constexpr size_t sample_size_limit = 8 << 10;
constexpr size_t sample_count_limit = 20;

std::string extension_of(const problem::ProblemInfo& problem) {
  return lower(problem.statement.extension().native());
}

std::string sample_text(const Blob& data) {
  const std::string head = data.head(sample_size_limit + 4);
  return printable(clip(head, sample_size_limit)) + (head.size() > sample_size_limit ? "…" : "");
}

Json sample_values(const problem::Sample& sample, size_t number) {
  Json parts = Json::array();
  const auto add = [&](const std::string& title, const std::string& text) {
    parts.push_back({{"title", title}, {"text", text}});
  };
  const bool is_plain = sample.arguments.empty() && sample.files.empty() &&
                        sample.expected_files.empty() && sample.exit_status == 0;
  if (!sample.arguments.empty()) add("Arguments", shell_words(sample.arguments));
  for (const NamedBlob& file : sample.files)
    add("It finds " + file.name, sample_text(file.contents));
  if (is_plain || !sample.input.empty()) add("Input", sample_text(sample.input));
  if (is_plain || !sample.output.empty()) add("Output", sample_text(sample.output));
  for (const NamedBlob& file : sample.expected_files)
    add("It writes " + file.name, sample_text(file.contents));
  if (sample.exit_status != 0) add("Exit status", std::to_string(sample.exit_status));
  return {{"number", number}, {"parts", parts}, {"interaction", sample.interaction}};
}

}  // namespace

Statement render_statement(sandbox::Sandbox& sandbox, const problem::ProblemBase& problem,
                           const std::string& prefix) {
  Statement statement;
  if (problem.statement.empty()) return statement;
  const std::string extension = extension_of(problem);
  const bool is_text = contains(split_blanks(".md .markdown .tex .txt"), extension);
  if (const fs::path file = is_text ? problem.statement_pdf : problem.statement; !file.empty())
    statement.downloads = {{"statement" + lower(file.extension().native()), Blob::of_file(file)}};
  if (!is_text) return statement;

  const std::string text = without_marks(problem::statement_text(problem));
  Converter converter{sandbox, problem};
  const std::string html = extension == ".txt"   ? "<pre>" + escape_markup(text) + "</pre>"
                           : extension == ".tex" ? latex_as_html(converter, text)
                                                 : markdown_as_html(converter, text);
  statement.html = safe_html(html, [&](const std::string& link) {
    return picture_link(converter, link, prefix, statement.pictures);
  });
  statement.gaps = std::move(converter.gaps);
  statement.has_examples = converter.has_examples;
  return statement;
}

std::string samples_html(const std::vector<problem::Sample>& samples) {
  Json list = Json::array();
  for (const problem::Sample& sample : samples) {
    if (list.size() < sample_count_limit) list.push_back(sample_values(sample, list.size() + 1));
  }
  return page::render(embedded::statement_assets(), "samples", {{"samples", list}});
}

std::string whole_page(const problem::ProblemBase& problem, const Statement& statement,
                       const std::vector<problem::Sample>& samples) {
  Json downloads = Json::array();
  for (const NamedBlob& file : statement.downloads)
    downloads.push_back({{"name", file.name}, {"data", base64_encode(file.contents.text())}});
  return page::render(embedded::statement_assets(), "page",
                      {{"title", problem.title},
                       {"styles", page::style_sheet()},
                       {"time", problem.time_limit_rule ? "" : to_text(problem.limits.time)},
                       {"memory", to_text(problem.limits.memory)},
                       {"streams", problem.streams_in_words()},
                       {"downloads", downloads},
                       {"statement", statement.html},
                       {"samples", statement.has_examples ? "" : samples_html(samples)}});
}

std::vector<NamedBlob> source_files(const problem::ProblemInfo& problem, const std::string& name) {
  if (!contains(split_blanks(".md .markdown .tex .txt .html .htm"), extension_of(problem)))
    return {{name, Blob::of_file(problem.statement)}};
  std::string text = problem::statement_text(problem);
  if (extension_of(problem) == ".tex") text = with_included_files(problem, text);
  std::vector<NamedBlob> files{{name, Blob(text)}};
  std::ranges::replace_if(
      text,
      [](char c) {
        return has_text("()<>{}\"'=", {&c, 1});
      },
      ' ');
  for (const std::string_view word : split_blanks(text)) {
    const auto picture = find_picture(problem, std::string(word));
    const fs::path path = picture.value_or("").lexically_relative(problem.statement.parent_path());
    if (picture && *path.begin() != "..") files.push_back({path, Blob::of_file(*picture)});
  }
  return files;
}

}  // namespace nonet::statement
