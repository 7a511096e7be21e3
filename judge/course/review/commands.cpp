#include "judge/course/review/commands.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/report/output_folder.hpp"

namespace nonet::course {
namespace {

std::string shell_word(const std::string& word) {
  const bool is_plain = !word.empty() && std::ranges::all_of(word, [](char c) {
    return is_letter(c) || is_digit(c) || has_text("_-./,:@+=%", {&c, 1});
  });
  return is_plain ? word : "'" + replace_all(printable_line(word), "'", R"('\'')") + "'";
}

std::string run_command(const ClassResults& grades, size_t index, Words options) {
  const GradingSetup& setup = grades.setup;
  if (!setup.languages_file.empty()) {
    options.insert(options.end(), {"--languages", setup.languages_file});
  }
  if (!setup.link_root.empty()) options.insert(options.end(), {"--follow-links", setup.link_root});
  if (!grades.policy.flags.empty()) options.insert(options.end(), {"--course", setup.policy.path});
  const fs::path sources =
      grades.folder / "sources" / report::file_name_for(grades.entries[index].work.id);
  return command_line("run", {setup.location, sources}, options);
}

}  // namespace

std::string command_line(const std::string& name, const Words& operands, const Words& options) {
  const bool needs_dashes =
      std::ranges::any_of(operands, [](const std::string& word) { return word.starts_with('-'); });
  std::string line = "nonet " + name;
  for (const std::string& word : needs_dashes ? options : operands) line += " " + shell_word(word);
  if (needs_dashes) line += " --";
  for (const std::string& word : needs_dashes ? operands : options) line += " " + shell_word(word);
  return line;
}

std::string case_command(const ClassResults& grades, size_t index, const std::string& label) {
  return run_command(grades, index, {"--case", label});
}

std::string reproduce_command(const ClassResults& grades, size_t index) {
  const grading::Result& result = grades.sheet.results[index];
  if (const auto& failure = result.first_failure) {
    return case_command(grades, index, failure->group + "/" + failure->name);
  }
  return result.verdict == grading::Verdict::ce ? run_command(grades, index, {}) : "";
}

}  // namespace nonet::course
