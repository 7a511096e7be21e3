#pragma once

#include <CLI/CLI.hpp>

#include "judge/grading/context.hpp"
#include "judge/problem/load.hpp"
#include "judge/report/terminal.hpp"

// What all commands share.
namespace nonet::cli {

using grading::to_text;

enum class Exit { done = 0, failed = 1, bad_input = 2, our_fault = 3 };

// The options of every command that runs programs.
struct RunOptions {
  std::string sandbox = "auto";
  size_t jobs = 0;
  std::string languages;
  bool json = false;
  bool cold = false;

  grading::JudgeSettings settings() const;
};

// A command's arguments and options, and what it does once they are parsed.
struct Subcommand {
  Subcommand(CLI::App& app, const std::string& name, const std::string& summary,
             const std::string& example);

  // Returns the struct that the command line is parsed into. `action` is later called with it.
  template <class Arguments>
  Arguments& calls(Exit (*action)(const Arguments&)) {
    auto arguments = std::make_shared<Arguments>();
    run = [action, arguments] { return action(*arguments); };
    return *arguments;
  }

  // A required argument, such as "DIR". If `value` is a list, it takes one word or more.
  CLI::Option* argument(const std::string& name, auto& value, const std::string& help) const {
    constexpr bool is_list = requires { value.emplace_back(); };
    return parser->add_option(name, value, help)->required()->option_text(is_list ? "..." : " ");
  }

  // `usage` is the option with the name of its value, such as "--out DIR".
  CLI::Option* option(std::string_view usage, auto& value, const std::string& help) const {
    const auto [name, value_name] = cut(usage, " ");
    return parser->add_option(std::string(name), value, help)->option_text(std::string(value_name));
  }

  CLI::Option* flag(const std::string& name, bool& value, const std::string& help) const;
  void json_flag(bool& json) const { flag("--json", json, "Print JSON"); }
  void run_options(RunOptions& options) const;
  void cold_flag(RunOptions& options) const;
  void encoding_option(std::string& encoding, const std::string& help) const;
  void problem_argument(problem::ProblemChoice& choice) const;
  void case_options(problem::ProblemChoice& choice, bool& fail_fast) const;
  void seed_option(std::uint64_t& seed, const std::string& help) const;

  CLI::App* parser;
  std::function<Exit()> run;
};

Duration parse_budget(const std::string& text);  // of --for; throws InputError
std::vector<fs::path> as_paths(const Words& arguments);

// Writes to standard output. Throws JudgeError if that fails, as on a full disk.
void print(const std::string& text);
report::Style output_style();

}  // namespace nonet::cli
