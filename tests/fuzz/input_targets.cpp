// What a teacher writes, and the judge's own messages.

#include "judge/archive/reader.hpp"
#include "judge/base/formats/wire.hpp"
#include "judge/base/formats/yaml_parser.hpp"
#include "judge/base/text/text.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/grading/result.hpp"
#include "judge/language/language.hpp"
#include "judge/problem/load.hpp"
#include "judge/problem/yaml/cases.hpp"
#include "judge/problem/yaml/write_case.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/judge/support.hpp"

namespace nonet::fuzz {
namespace {

const test::Folder& scratch() {
  static const test::Folder folder;
  return folder;
}

// Bad input may be refused, but only as an InputError that names its file and line.
void accept_or_refuse(const std::function<void()>& read, bool has_lines = true) {
  try {
    read();
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    const size_t at = message.find(".yaml:");
    require(at != std::string::npos, "an error names its file");
    require(!has_lines || is_digit(error.what()[at + 6]), "an error names its line");
    require(printable(message) == message, "an error is safe on a terminal");
  }
}

bool names_another_folder(const yaml::Node& node) {
  if (node.is_scalar()) return node.text().find_first_of("/\\") != std::string::npos;
  return !node.is_null() &&
         std::ranges::any_of(node.is_list() ? node.items() : node.entries(), names_another_folder);
}

}  // namespace

void yaml_file(std::string_view bytes) {
  accept_or_refuse([&] { yaml::parse(bytes, "f.yaml"); });
  const std::string text = to_utf8(bytes);
  const yaml::Node written = yaml::parse("a: " + yaml::scalar(text, 2) + "b: 1", "f.yaml");
  require(written.at("a").text() == text, "a scalar reads back unchanged");
}

void problem_file(std::string_view bytes) {
  const auto load = [&] {
    if (names_another_folder(yaml::parse(bytes, "problem.yaml"))) return;
    const problem::ProblemSpec loaded = problem::load(scratch().write("problem.yaml", bytes));
    require(loaded.selected_cases() == loaded.cases.size(), "every case is in a group");
    for (size_t index = 0; index < loaded.groups.size(); ++index) {
      const problem::Group& group = loaded.groups[index];
      require(group.case_count > 0 && group.points >= 0, "a group can be scored");
      require(!contains(group.required, index), "no group requires itself");
    }
  };
  // A problem may be an archive, whatever its name.
  accept_or_refuse(load, !archive::is_archive(Blob(std::string(bytes))));
}

void data_file(std::string_view bytes) {
  const auto read_case = [](const std::string& item) {
    return problem::read_cases(yaml::parse(item, "cases.yaml"), scratch().path())
        .at(0)
        .with_answers();
  };
  scratch().write("data", bytes);
  const problem::Case one = read_case("- {input_file: data, expected_file: data}");
  std::vector<NamedBlob> files;
  const std::string item = problem::write_case(one, "", files);
  for (const NamedBlob& file : files) scratch().write(file.name, file.contents.text());
  const problem::Case again = read_case(item);
  require(again.input.text() == one.input.text() && again.expected.text() == one.expected.text(),
          "a case reads back unchanged");
  for (const NamedBlob& file : files) fs::remove(scratch().path() / file.name);
}

void languages_file(std::string_view bytes) {
  accept_or_refuse([&] {
    for (const auto& one : language::load_languages({scratch().write("mine.yaml", bytes)})) {
      require(!one.extensions.empty() && !one.run.empty(), "a language can be run");
      // This throws if the loader let an unknown placeholder through.
      language::expand(one.run, {{"program", {}}, {"main", {}}, {"memory_mib", {}}});
    }
  });
}

void quantities(std::string_view bytes) {
  require(parse_number(bytes).value_or(0) >= 0, "a number is not negative");
  require(parse_percentage(bytes).value_or(0) >= 0, "a percentage is not negative");
  if (const auto time = parse_duration(bytes)) {
    require(time->count() >= 0 && parse_duration(to_text(*time)), "a time reads back");
  }
  if (const auto size = parse_bytes(bytes)) {
    require(parse_bytes(to_text(*size)).has_value(), "a size reads back");
  }
}

void unicode(std::string_view bytes) {
  require(is_utf8(to_utf8(bytes)), "any file becomes UTF-8");
  for (const std::string& text : {printable(bytes), show_invisibles(bytes), in_quotes(bytes)}) {
    require(is_utf8(text) && !has_text(text, "\x1b") && printable(text) == text,
            "printable text is safe");
  }
  require(!is_utf8(bytes) || is_utf8(clip(bytes, bytes.size() / 2)), "no character is cut");
}

void wire_message(std::string_view bytes) {
  std::string again;
  try {
    again = wire::encode(wire::decode<grading::CaseResults>(bytes));
  } catch (const JudgeError&) {
    return;
  }
  require(again.size() == bytes.size(), "every byte is accounted for");
  require(wire::encode(wire::decode<grading::CaseResults>(again)) == again, "a value is stable");
}

}  // namespace nonet::fuzz
