// A Polygon package's limits, statement and programs.

#include "judge/problem/polygon/read_polygon.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/problem/polygon/testset.hpp"

namespace nonet::problem::polygon {
namespace {

// English, if a node is in it, or else the language of the first.
std::string chosen_language(pugi::xml_node list) {
  const pugi::xml_node english = list.find_child_by_attribute("language", "english");
  return (english.empty() ? list.first_child() : english).attribute("language").value();
}

// The statement has examples of its own, which may differ from the tests.
void read_examples_of_statement(ProblemSpec& problem) {
  const fs::path folder = problem.statement.parent_path().lexically_relative(problem.folder());
  for (size_t number = 1; number < 100; ++number) {
    const std::string name = (number < 10 ? "example.0" : "example.") + std::to_string(number);
    const auto input = find_in_package(problem, folder / name);
    const auto output = find_in_package(problem, folder / (name + ".a"));
    if (!input || !output) return;
    if (!problem.samples) problem.samples.emplace();
    problem.samples->push_back(
        {name, read_data_file(*input, false, true), read_data_file(*output, false, true)});
  }
}

void read_polygon_statement(pugi::xml_node root, ProblemSpec& problem) {
  const pugi::xml_node statements = root.child("statements");
  const std::string language =
      chosen_language(statements.first_child().empty() ? root.child("names") : statements);
  const pugi::xml_node name =
      root.child("names").find_child_by_attribute("language", language.c_str());
  problem.title = name.attribute("value").as_string(problem.name.c_str());
  for (const pugi::xml_node statement : statements) {
    const auto file = find_in_package(problem, statement.attribute("path").value());
    if (!file || statement.attribute("language").value() != language) continue;
    if (file->extension() == ".tex") problem.statement = *file;
    if (file->extension() == ".pdf") problem.statement_pdf = *file;
  }
  if (!problem.statement.empty()) read_examples_of_statement(problem);
  if (problem.statement.empty()) problem.statement = problem.statement_pdf;
}

// A resource that is marked for solutions is built with each, as a grader is.
void read_graders(PolygonPackage& polygon) {
  std::map<std::string, std::vector<NamedBlob>> by_language;
  for (const pugi::xml_node file : polygon.root.child("files").child("resources")) {
    if (file.child("assets").find_child_by_attribute("name", "solution").empty()) continue;
    const fs::path path = needed_in_package(polygon.problem, file.attribute("path").value());
    for (const std::string_view type : split(file.attribute("for-types").value(), ';')) {
      const std::string_view id = type.substr(0, type.find_first_of(".*0123456789"));
      overlay(by_language[id == "pas" ? "pascal" : std::string(id)],
              {{path.filename(), Blob::of_file(path)}});
    }
  }
  for (const auto& [id, files] : by_language) polygon.problem.staff_sources.push_back({id, files});
}

void read_tools(PolygonPackage& polygon, pugi::xml_node assets, bool gives_percentages) {
  ProblemSpec& problem = polygon.problem;
  problem.comparison = Comparison::tokens;
  if (const pugi::xml_node checker = assets.child("checker")) {
    problem.checkers.push_back(polygon.tool(checker, "checker"));
    if (gives_percentages) problem.checkers.back().out_of = 100;
  }
  if (const pugi::xml_node interactor = assets.child("interactor"))
    problem.interactor = polygon.tool(interactor, "interactor");
  for (const pugi::xml_node validator : assets.child("validators"))
    polygon.package.validators.push_back(polygon.tool(validator, "input validator"));
  if (const pugi::xml_node main = assets.child("solutions").find_child_by_attribute("tag", "main"))
    problem.reference = polygon.tool(main, "reference");
}

void read_solutions(PolygonPackage& polygon, pugi::xml_node solutions) {
  using namespace package_verdict;
  const std::map<std::string_view, std::pair<PackageVerdicts, PackageVerdicts>> table{
      {"main", {accepted, any}},
      {"accepted", {accepted, any}},
      {"rejected", {any, wrong | too_slow | crashed}},
      {"wrong-answer", {accepted | wrong, wrong}},
      {"presentation-error", {accepted | wrong, wrong}},
      {"time-limit-exceeded", {accepted | too_slow, too_slow}},
      {"time-limit-exceeded-or-accepted", {accepted | too_slow, any}},
      {"time-limit-exceeded-or-memory-limit-exceeded",
       {accepted | too_slow | crashed, too_slow | crashed}},
      {"memory-limit-exceeded", {accepted | crashed, crashed}}};
  for (const pugi::xml_node solution : solutions) {
    const pugi::xml_node source = solution.child("source");
    const std::string name = source.attribute("path").value();
    const std::string_view tag = solution.attribute("tag").value();
    if (!table.contains(tag)) {
      polygon.package.notes.push_back(printable_line(name) + " is not run: its tag is " +
                                      in_quotes(tag));
      continue;
    }
    const fs::path path = needed_in_package(polygon.problem, name);
    add_example_solution(polygon.problem, polygon.package, path,
                         {{path.filename(), Blob::of_file(path)}},
                         {.permitted = table.at(tag).first, .required = table.at(tag).second});
    const std::string_view type = source.attribute("type").value();
    if (type == "python.2" || type == "python.pypy2")
      polygon.package.examples.back().language = "python2";
  }
}

}  // namespace
}  // namespace nonet::problem::polygon

namespace nonet::problem {

ProblemSpec read_polygon_package(ProblemSpec empty) {
  using namespace polygon;
  PolygonPackage polygon{std::move(empty), {PackageFormat::polygon, "solutions"}};
  ProblemSpec& problem = polygon.problem;
  polygon.text = to_utf8(read_file(problem.file, yaml::file_limit));
  pugi::xml_document document;
  if (const auto parsed = document.load_string(polygon.text.c_str()); !parsed) {
    throw InputError(polygon.place_of(parsed.offset) + ": this is not valid XML (" +
                     parsed.description() + "); download the package again");
  }
  polygon.root = document.child("problem");
  const pugi::xml_node judging = polygon.root.child("judging");
  const pugi::xml_node testset = judging.find_child_by_attribute("name", "tests");
  if (testset.empty())
    polygon.fail(judging, R"(a Polygon package has a <testset name="tests">, and this has none)");
  if (judging.attribute("run-count").as_int(1) != 1) {
    polygon.fail(judging,
                 "Nonet can't run a Polygon problem twice, and would misjudge it; write it as a "
                 "multi-pass Kattis package");
  }
  set_package_limits(problem, testset.child("time-limit").text().as_double() / 1000,
                     testset.child("memory-limit").text().as_double() / (1 << 20));
  problem.input_file = stream_file(problem, judging.attribute("input-file").value());
  problem.output_file = stream_file(problem, judging.attribute("output-file").value());
  problem.flags = {{"c", {"-DONLINE_JUDGE"}}, {"cpp", {"-DONLINE_JUDGE"}}};
  read_polygon_statement(polygon.root, problem);
  const pugi::xml_node assets = polygon.root.child("assets");
  read_tools(polygon, assets, judging.attribute("treat-points-from-checker-as-percent").as_bool());
  read_graders(polygon);
  read_testset(polygon, testset);
  read_solutions(polygon, assets.child("solutions"));
  problem.package = std::make_shared<Package>(std::move(polygon.package));
  return std::move(problem);
}

}  // namespace nonet::problem
