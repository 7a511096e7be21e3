#include "judge/grading/unit_tests/test_program.hpp"

#include <set>

#include <fmt/format.h>

#include "judge/base/assets.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/language/compiler_messages.hpp"
#include "judge/problem/files/data.hpp"
#include "judge/source/scanner.hpp"

namespace nonet::embedded {
const Assets& grading_assets();
}

namespace nonet::grading {
namespace {

using language::Program;
using language::Recipe;
using problem::Framework;
using std::chrono::seconds;

// The files below a folder of the assets, by their paths there.
std::vector<NamedBlob> assets_in(std::string_view folder) {
  std::vector<NamedBlob> files;
  for (const auto& [name, text] : embedded::grading_assets()) {
    if (name.starts_with(folder))
      files.push_back({std::string(name.substr(folder.size())), Blob(std::string(text))});
  }
  return files;
}

const Program& built_driver(JudgeContext& context, const Recipe& recipe, Framework framework) {
  const Program& driver = context.compiler.build_once(recipe);
  if (driver.status == Program::Status::ready) return driver;
  throw JudgeError(
      fmt::format("Nonet's driver for {} does not compile here ({}); check the "
                  "language's settings, and the version of {}",
                  problem::framework_names.at(static_cast<size_t>(framework)),
                  language::reason_in(driver.messages), list_of(packages_of(framework))));
}

// The tests import the student's files from the working folder, and may start them there.
TestProgram build_in_python(JudgeContext& context, const problem::TestSuite& suite,
                            const Recipe& recipe) {
  const bool is_pytest = suite.framework == Framework::pytest;
  TestProgram built{context.compiler.build(recipe),
                    {is_pytest ? "pytest" : "unittest"},
                    recipe.files,
                    seconds(is_pytest ? 2 : 1)};
  problem::overlay(built.program.files, assets_in("python/"));
  built.program.main = "nonet_test_driver.py";
  for (const NamedBlob& file : suite.files) {
    if (file.name.ends_with(".py")) built.arguments.push_back(file.name);
  }
  return built;
}

Words junit_jars() {
  Words jars;
  for (const std::string_view name :
       split_blanks("junit-platform-launcher junit-platform-engine junit-platform-commons "
                    "junit-jupiter-api junit-jupiter-engine "
                    "junit-jupiter-params opentest4j apiguardian-api univocity-parsers "
                    "junit-vintage-engine junit4 hamcrest")) {
    jars.push_back(fmt::format("/usr/share/java/{}.jar", name));
    if (!is_file(jars.back())) throw_not_installed(Framework::junit);
  }
  return jars;
}

// The compiled classes that the teacher's files define, with their packages.
Words test_classes(const problem::TestSuite& suite, const Program& program) {
  std::set<std::string> declared;
  for (const NamedBlob& file : suite.files) {
    if (!file.name.ends_with(".java")) continue;
    const std::string text = file.contents.text();
    const auto tokens = source::tokens_of(text, source::Dialect::java);
    for (size_t at = 1; at < tokens.size(); ++at) {
      if (tokens[at - 1] == "class") declared.emplace(tokens[at]);
    }
  }
  Words names;
  for (fs::path path : mapped(program.files, &NamedBlob::name)) {
    if (path.extension() == ".class" && declared.contains(path.stem()))
      names.push_back(replace_all(path.replace_extension(), "/", "."));
  }
  std::ranges::sort(names);
  return names;
}

TestProgram build_in_java(JudgeContext& context, const problem::TestSuite& suite, Recipe recipe) {
  Recipe driver{recipe.language, assets_in("java/"), {"TestDriver.java"}};
  driver.library_path = junit_jars();
  driver.host_paths = recipe.host_paths = {"/usr/share/java", "/usr/share/maven-repo"};
  const Program& classes = built_driver(context, driver, suite.framework);
  // The installed JUnit comes first, since the driver was built with it. A problem may bring a
  // newer AssertJ than the installed one.
  recipe.library_path.insert(recipe.library_path.begin(), driver.library_path.begin(),
                             driver.library_path.end());
  if (const std::string assertj = "/usr/share/java/assertj-core.jar"; is_file(assertj))
    recipe.library_path.push_back(assertj);
  TestProgram built{context.compiler.build(recipe), {}, suite.files, seconds(4)};
  built.arguments = test_classes(suite, built.program);
  problem::overlay(built.program.files, classes.files);
  built.program.main = classes.main;
  return built;
}

TestProgram build_in_cpp(JudgeContext& context, const problem::TestSuite& suite, Recipe recipe,
                         language::Compiler::Purpose purpose) {
  const bool is_catch = suite.framework == Framework::catch2;
  if (!is_file(is_catch ? "/usr/include/catch2/catch.hpp" : "/usr/include/gmock/gmock.h"))
    throw_not_installed(suite.framework);
  Recipe driver{recipe.language, assets_in("cpp/"), {is_catch ? "catch2.cpp" : "googletest.cpp"}};
  driver.flags = {"-c", "-O0", "-w"};
  const std::string object = "nonet-driver.o";
  problem::overlay(recipe.files,
                   {{object, built_driver(context, driver, suite.framework).files.at(0).contents}});
  recipe.link.push_back(object);
  if (!is_catch) recipe.link.insert(recipe.link.end(), {"-lgmock", "-lgtest"});
  return {context.compiler.build(recipe, purpose), {}, suite.files};
}

}  // namespace

TestProgram build_tests(JudgeContext& context, const problem::ProblemBase& problem,
                        const problem::TestSuite& suite, Recipe recipe,
                        language::Compiler::Purpose purpose) {
  const language::EntryRule entry = recipe.language->entry;
  TestProgram built = entry == language::EntryRule::python ? build_in_python(context, suite, recipe)
                      : entry == language::EntryRule::java
                          ? build_in_java(context, suite, std::move(recipe))
                          : build_in_cpp(context, suite, std::move(recipe), purpose);
  problem::overlay(built.working_files, problem.files);
  return built;
}

Words packages_of(Framework framework) {
  switch (framework) {
    case Framework::pytest: return {"python3-pytest"};
    case Framework::unittest: return {};
    case Framework::junit: return {"junit4", "junit5", "libassertj-core-java"};
    case Framework::googletest: return {"libgtest-dev", "libgmock-dev"};
    case Framework::catch2: return {"catch2"};
  }
  return {};
}

void throw_not_installed(Framework framework) {
  throw Refused(Refusal::Code::not_installed,
                fmt::format("the tests need {}{}, which is not installed",
                            problem::framework_names.at(static_cast<size_t>(framework)),
                            framework == Framework::catch2 ? " in version 2" : ""),
                "install it with `sudo apt install " + join(packages_of(framework), " ") + "`");
}

}  // namespace nonet::grading
