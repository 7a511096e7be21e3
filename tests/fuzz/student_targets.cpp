// What a student controls: source code, compiled code and output.

#include "judge/base/text/unicode.hpp"
#include "judge/grading/diagnosis/sanitizer.hpp"
#include "judge/grading/execution/assess.hpp"
#include "judge/language/class_file.hpp"
#include "judge/language/executable.hpp"
#include "judge/source/scanner.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/judge/grading/example.hpp"
#include "tests/judge/grading/model.hpp"

namespace nonet::fuzz {

void scanner(std::string_view bytes) {
  for (const auto dialect : {source::Dialect::c, source::Dialect::java}) {
    const char* done = bytes.data();
    for (const std::string_view token : source::tokens_of(bytes, dialect)) {
      require(!token.empty() && token.begin() >= done && token.end() <= bytes.end(),
              "tokens are parts of the source, in order");
      done = token.end();
    }
  }
  require(source::public_java_type(bytes).find_first_of("/.") == std::string::npos,
          "a class's name is safe as a file's name");
  for (const auto find :
       {source::quoted_includes, source::javascript_imports, source::python_imports}) {
    for (const std::string& name : find(bytes)) require(has_text(bytes, name), "a name is there");
  }
}

void executable(std::string_view bytes) {
  require(!language::java_main(bytes) || has_text(bytes, "main"), "a main method is there");
  if (const auto file = language::read_class_file(bytes)) {
    const auto changed = file->with_owner(file->used_members, "Other");
    require(!changed || changed->size() > bytes.size(), "a class only grows");
  }
  require(language::static_memory(bytes).count == 0 || bytes.starts_with("\177ELF"),
          "only an ELF file has a size");
}

void reading(std::string_view bytes) {
  static const std::vector<std::vector<std::string>> answer_sets{
      {"YES", "NO"}, {"7", "-7", "12"}, {"1 2", "2 1", "1", ""}, {"fig", "kiwi", "lime", "plum"}};
  const sandbox::Run run{.output = Blob(std::string(bytes))};
  for (const auto& answers : answer_sets) {
    const problem::Problem problem = test::lenient_problem(answers);
    const grading::AnswerReader reader(problem.cases);
    const auto is_passed = [&](const problem::Case& one) {
      return passes(grading::assess(run, one, {problem, reader, language::Language()}).verdict);
    };
    require(std::ranges::count_if(problem.cases, is_passed) <= 1,
            "no output passes for two different answers");
  }
}

// The two sides are split by the first "|".
void comparison(std::string_view bytes) {
  const std::string first(bytes.substr(0, bytes.find('|')));
  const std::string second(bytes.substr(std::min(bytes.size(), first.size() + 1)));
  require(test::agrees_with_model(Blob(first), Blob(second)), "it agrees with the naive model");
}

void sanitizer_report(std::string_view bytes) {
  const auto found = grading::read_sanitizer_report(bytes, {{"main.c", Blob("a;\n\x1b[2J\n")}});
  require(!found || (printable_line(found->message) == found->message &&
                     !has_text(found->message, "4711")),
          "a finding is printable, and repeats nothing of a hidden case");
}

}  // namespace nonet::fuzz
