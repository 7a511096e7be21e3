#include "judge/cli/serve.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/formats/json.hpp"
#include "judge/base/formats/yaml_parser.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/contest/serve.hpp"
#include "judge/term/serve.hpp"

namespace nonet::cli {
namespace {

struct ServeArguments {
  RunOptions options;
  std::string file;
  contest::ServeOptions serving;
};

std::string address_text(const std::string& title, const std::string& url, const Words& others) {
  return fmt::format("Serving {} at {}\n", in_quotes(title), url) +
         (others.empty() ? "" : "On the network: " + list_of(others, "or") + "\n");
}

std::string opening_text(const contest::ContestConfig& config, const contest::ServerInfo& info) {
  std::string text = address_text(config.title, info.url, info.network_urls);
  text += fmt::format("{}, {}, in {}.\n{}\n", count_of(info.teams, "team"),
                      count_of(config.problems.size(), "problem"), list_of(info.languages, "or"),
                      info.clock);
  if (info.waiting > 0) {
    text += "Judging resumes, with " + count_of(info.waiting, "submission") + ".\n";
  }
  return text + "The passwords of the teams and of the user \"jury\" are in " +
         to_text(info.credentials) + ".\nCtrl-C stops the server, and loses nothing.\n";
}

Exit serve_contest(const ServeArguments& arguments) {
  const contest::ContestConfig config = contest::load_config(arguments.file);
  grading::JudgeSettings settings = arguments.options.settings();
  settings.starts_cold = !config.starts_warm;
  grading::JudgeContext context(settings);
  context.warn_of_weak_isolation();
  contest::serve(context, config, arguments.serving, [&](const contest::ServerInfo& info) {
    const Json json{{"format", 1},
                    {"id", config.id},
                    {"url", info.url},
                    {"network_urls", info.network_urls},
                    {"credentials", info.credentials.native()}};
    print(arguments.options.json ? json_text(json, -1) : opening_text(config, info));
  });
  return Exit::done;
}

std::string opening_text(const term::TermConfig& config, const term::TermInfo& info) {
  std::string text = address_text(config.title, info.url, info.network_urls) +
                     count_of(info.students, "student") + ", " +
                     count_of(config.assignments.size(), "assignment") + ".\n";
  if (info.waiting > 0)
    text += "Grading resumes, with " + count_of(info.waiting, "hand-in") + ".\n";
  return text + "The passwords of the students and of the user \"staff\" are in " +
         to_text(info.credentials) + ".\nCtrl-C stops the server, and loses nothing.\n";
}

Exit serve_file(const ServeArguments& arguments) {
  const yaml::Node root = yaml::load(arguments.file);
  if (!term::is_term(root)) return serve_contest(arguments);
  const term::TermConfig config = term::read_term(root, arguments.file);
  const contest::ServeOptions& serving = arguments.serving;
  const term::TermOptions options{serving.data,
                                  {serving.listen, serving.behind_proxy},
                                  arguments.options.settings(),
                                  arguments.options.languages};
  term::serve(config, options, [&](const term::TermInfo& info) {
    const Json json{{"format", 1},
                    {"url", info.url},
                    {"network_urls", info.network_urls},
                    {"credentials", info.credentials.native()}};
    print(arguments.options.json ? json_text(json, -1) : opening_text(config, info));
  });
  return Exit::done;
}

}  // namespace

Subcommand add_serve(CLI::App& app) {
  Subcommand command(app, "serve",
                     "Run a contest or a course's term, with its pages and its judging",
                     "nonet serve configs/contest.yaml --data friday --listen 0.0.0.0:8080");
  auto& arguments = command.calls(serve_file);
  command.run_options(arguments.options);
  command.argument("YAML", arguments.file, "A contest.yaml, or a term.yaml, which has assignments");
  command.option("--data DIR", arguments.serving.data, "The folder for submissions and passwords")
      ->required();
  command.option("--listen HOST:PORT", arguments.serving.listen,
                 "Where to listen (default: 127.0.0.1:8080, this machine only)");
  command.flag("--behind-proxy", arguments.serving.behind_proxy,
               "Trust a proxy's X-Forwarded-For and X-Forwarded-Proto");
  return command;
}

}  // namespace nonet::cli
