#include "judge/cli/command.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/os/parallel.hpp"
#include "judge/base/text/encoding.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/sandbox/guarantees.hpp"

namespace nonet::cli {

grading::JudgeSettings RunOptions::settings() const {
  return {.sandbox = sandbox::mode_named(sandbox),
          .jobs = jobs == 0 ? available_cores() : jobs,
          .language_files = language::language_files(languages),
          .starts_cold = cold};
}

Subcommand::Subcommand(CLI::App& app, const std::string& name, const std::string& summary,
                       const std::string& example)
    : parser(app.add_subcommand(name, summary)->footer("Example:\n  " + example)) {}

CLI::Option* Subcommand::flag(const std::string& name, bool& value, const std::string& help) const {
  return parser->add_flag(name, value, help);
}

void Subcommand::run_options(RunOptions& options) const {
  const auto log_each_step = [] { spdlog::set_level(spdlog::level::debug); };
  for (CLI::Option* added :
       {option("--sandbox MODE", options.sandbox,
               "auto (the default), namespaces, landlock, or none")
            ->check(CLI::IsMember({"auto", "namespaces", "landlock", "none"})),
        option("-j,--jobs N", options.jobs, "Programs to run at once (default: one for each core)")
            ->check(CLI::Range(1, 256)),
        option("--languages FILE", options.languages, "Changes to the built-in table of languages"),
        flag("--json", options.json, "Print JSON"),
        parser->add_flag_callback("-v,--verbose", log_each_step, "Log each step")}) {
    added->group("Options of every command that runs programs");
  }
}

void Subcommand::cold_flag(RunOptions& options) const {
  flag("--cold", options.cold, "Start a fresh runtime for every case, which is slower");
}

void Subcommand::encoding_option(std::string& encoding, const std::string& help) const {
  option("--encoding NAME", encoding, help)->check(encoding_fault);
}

void Subcommand::problem_argument(problem::ProblemChoice& choice) const {
  argument("PROBLEM", choice.name, "A problem's folder, its problem.yaml, or a bundled name");
  option("--follow-links DIR", choice.link_root,
         "Let a package's links lead anywhere in this folder, which you trust");
}

void Subcommand::case_options(problem::ProblemChoice& choice, bool& fail_fast) const {
  option("--groups A,B", choice.groups, "Run only these groups, and the groups that they require")
      ->delimiter(',')
      ->allow_extra_args(false);
  flag("--fail-fast", fail_fast, "After a failure, skip the cases that can't change the score");
  const Words names(problem::hint_names.begin(), problem::hint_names.end());
  const auto read_hints = [&choice, names](const std::string& name) {
    choice.hints = static_cast<problem::Hints>(std::ranges::find(names, name) - names.begin());
  };
  parser
      ->add_option_function<std::string>("--hints", read_hints,
                                         "What students are told of their bug: none, line or fix")
      ->check(CLI::IsMember(names))
      ->option_text("KIND");
}

void Subcommand::seed_option(std::uint64_t& seed, const std::string& help) const {
  // CLI11 would read 010 as an octal number.
  const auto read = [&seed](const std::string& text) {
    if (text.empty() || text.size() > 18 || !std::ranges::all_of(text, is_digit)) {
      throw CLI::ValidationError("--seed", "write a whole number of up to 18 digits");
    }
    seed = std::stoull(text);
  };
  parser->add_option_function<std::string>("--seed", read, help)->option_text("N");
}

Duration parse_budget(const std::string& text) {
  if (const auto budget = parse_duration(text)) return *budget;
  throw InputError("--for is " + in_quotes(text) +
                   "; write a time with its unit, such as 10s or 2m");
}

std::vector<fs::path> as_paths(const Words& arguments) {
  return {arguments.begin(), arguments.end()};
}

void print(const std::string& text) { write_all(STDOUT_FILENO, text, "write to standard output"); }

report::Style output_style() { return report::Style::for_stream(STDOUT_FILENO); }

}  // namespace nonet::cli
