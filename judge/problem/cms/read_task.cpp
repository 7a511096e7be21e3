// A CMS task's limits, statement and programs.

#include "judge/problem/cms/read_task.hpp"

#include "judge/base/formats/yaml_parser.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/problem/cms/subtasks.hpp"
#include "judge/problem/yaml/tools.hpp"

namespace nonet::problem::cms {
namespace {

// Our ids of the languages that CMS has, by extension. A tool is looked for in this order.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> cms_languages{
    {{".cpp", "cpp"},
     {".c", "c"},
     {".py", "python"},
     {".java", "java"},
     {".pas", "pascal"},
     {".rs", "rust"},
     {".cs", "csharp"},
     {".go", "go"}}};

std::vector<fs::path> files_in(const ProblemSpec& problem, std::string_view folder) {
  std::vector<fs::path> files;
  if (!is_folder(problem.folder() / folder)) return files;
  for (const fs::path& entry : plain_entries(problem.folder() / folder)) {
    if (const auto file = find_in_package(problem, folder / entry.filename()))
      files.push_back(*file);
  }
  return files;
}

std::vector<NamedBlob> sources_of(const ProblemSpec& problem, const fs::path& file) {
  std::vector<NamedBlob> files = with_what_it_uses(file);
  for (const NamedBlob& used : files)
    require_within(file.parent_path() / used.name, problem.root());
  return files;
}

// `stems` are paths without an extension. A source is preferred to a script or a built program.
std::optional<ToolSpec> find_tool(const ProblemSpec& problem, std::string_view stems,
                                  const std::string& role) {
  Words extensions = mapped(cms_languages, [](auto& one) { return std::string(one.first); });
  extensions.insert(extensions.end(), {".sh", ""});
  for (const std::string& extension : extensions) {
    for (const std::string_view stem : split_blanks(stems)) {
      const std::string name = std::string(stem) + extension;
      const auto file = find_in_package(problem, name);
      if (!file) continue;
      ToolSpec tool{{name}, role, to_text(*file), {}, false, Convention::cms};
      const bool is_source = !extension.empty() && extension != ".sh";
      tool.files = is_source ? sources_of(problem, *file)
                             : std::vector<NamedBlob>{{"run", Blob::of_file(*file)}};
      return tool;
    }
  }
  return std::nullopt;
}

void refuse_other_kinds(const yaml::Node& task, const ProblemSpec& problem) {
  const yaml::Node* output_only = first_key(task, "output_only");
  const bool has_manager = find_tool(problem, "check/manager cor/manager", "manager").has_value();
  if (!has_manager && (output_only == nullptr || !output_only->boolean())) return;
  throw InputError(
      to_text(problem.file) + ": this is " +
      (has_manager ? "a Communication task" : "an output-only task") +
      ", and Nonet reads only CMS's Batch tasks; " +
      (has_manager ? "write it as a problem.yaml with an \"interactor\"" : "use CMS for this one"));
}

// CMS shows the PDF, so that comes first.
void read_cms_statement(ProblemSpec& problem) {
  for (const std::string extension : {".pdf", ".md", ".tex"}) {
    for (const std::string_view stem : split_blanks("english statement testo italian")) {
      for (const fs::path folder : {"statement", "testo"}) {
        const auto file = find_in_package(problem, folder / (std::string(stem) + extension));
        if (file && problem.statement.empty()) problem.statement = *file;
      }
    }
  }
  for (const fs::path& file : files_in(problem, "att"))
    problem.attachments.push_back({file.filename(), Blob::of_file(file)});
  problem.samples.emplace();  // A public case shows only its result.
}

// sol/grader.cpp and the headers beside it are built with each C++ program, and so on.
void read_cms_graders(ProblemSpec& problem, const std::string& name) {
  for (const auto& [extension, id] : cms_languages) {
    StaffSources sources{std::string(id)};
    if (!find_in_package(problem, "sol/grader" + std::string(extension))) continue;
    for (const fs::path& file : files_in(problem, "sol")) {
      const bool is_header = id == "pascal" ? file.native().ends_with("lib.pas")
                                            : id.starts_with('c') && file.extension() == ".h";
      if (is_header || (file.stem() == "grader" && file.extension() == extension))
        sources.files.push_back({file.filename(), Blob::of_file(file)});
    }
    problem.staff_sources.push_back(std::move(sources));
    problem.languages.emplace_back(id);
    problem.student_files.push_back(name + std::string(extension));
  }
}

void read_cms_solutions(const ProblemSpec& problem, Package& package) {
  for (const fs::path& file : files_in(problem, "sol")) {
    if (file.stem() != "solution" && file.stem() != "soluzione") continue;
    if (!file.has_extension()) continue;  // a built program
    add_example_solution(problem, package, file, sources_of(problem, file),
                         {.permitted = package_verdict::accepted});
  }
}

}  // namespace
}  // namespace nonet::problem::cms

namespace nonet::problem {

bool is_cms_task(const fs::path& file) {
  if (file.filename() != "task.yaml" && file.filename() != "task.yaml.orig") return false;
  const yaml::Node task = yaml::load(file);
  return task.is_map() && task.find("groups") == nullptr;
}

ProblemSpec read_cms_task(ProblemSpec problem) {
  using namespace cms;
  const yaml::Node task = yaml::load(problem.file);
  const auto text = [&](std::string_view english, std::string_view italian,
                        const std::string& otherwise) {
    const yaml::Node* node = first_key(task, english, italian);
    return node != nullptr ? node->text() : otherwise;
  };
  const auto stream = [&](std::string_view key, const char* otherwise) {
    return stream_file(problem, task.find(key) == nullptr ? otherwise : text(key, {}, ""));
  };
  refuse_other_kinds(task, problem);
  problem.title = text("title", "nome", problem.name);
  set_package_limits(problem, parse_float(text("time_limit", "timeout", "")).value_or(0),
                     parse_float(text("memory_limit", "memlimit", "")).value_or(0));
  problem.input_file = stream("infile", "input.txt");
  problem.output_file = stream("outfile", "output.txt");
  problem.comparison = Comparison::tokens;
  problem.flags = {{"c", {"-DEVAL"}}, {"cpp", {"-DEVAL"}}, {"pascal", {"-dEVAL"}}};
  read_cms_statement(problem);
  read_cms_graders(problem, stream_file(problem, text("name", "nome_breve", problem.name)));
  if (auto checker = find_tool(problem, "check/checker cor/correttore", "checker"))
    problem.checkers.push_back(std::move(*checker));
  problem.reference = find_tool(problem, "sol/solution sol/soluzione", "reference");
  Package package{PackageFormat::cms, "sol"};
  if (auto generator = find_tool(problem, "gen/generator gen/generatore", "generator"))
    package.generators.push_back(std::move(*generator));
  read_subtasks(task, problem, package);
  read_cms_solutions(problem, package);
  problem.package = std::make_shared<Package>(std::move(package));
  return problem;
}

}  // namespace nonet::problem
