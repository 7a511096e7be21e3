#include "judge/cli/doctor.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/formats/json.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/sandbox/guarantees.hpp"

namespace nonet::cli {
namespace {

struct LanguageHealth {
  const language::Language* language;
  bool works;
  std::string detail;  // its version, or what is wrong
};

// Each language builds and runs a small program in the sandbox.
std::vector<LanguageHealth> examine_languages(grading::JudgeContext& context) {
  std::vector<LanguageHealth> all;
  for (const language::Language& language : context.languages) {
    try {
      context.compiler.check(language);
      all.push_back({&language, true, context.compiler.toolchain(language).version});
    } catch (const JudgeError& error) {
      all.push_back({&language, false, printable_line(error.what())});
    }
  }
  return all;
}

std::string health_json(const grading::JudgeContext& context,
                        const std::vector<LanguageHealth>& all) {
  const sandbox::Guarantees guarantees =
      sandbox::guarantees(context.sandbox.mode(), context.sandbox.has_listener());
  Json json;
  json["format"] = 1;
  json["sandbox"] = sandbox::to_text(context.sandbox.mode());
  json["fallback_reason"] = context.sandbox.fallback_reason();
  json["enforced"] = guarantees.enforced;
  json["not_enforced"] = guarantees.not_enforced;
  for (const LanguageHealth& health : all) {
    Json& entry = json["languages"].emplace_back();
    entry["id"] = health.language->id;
    entry["works"] = health.works;
    entry["detail"] = health.detail;
  }
  json["cache"] = Cache::default_folder().string();
  return json_text(json);
}

std::string health_text(const grading::JudgeContext& context,
                        const std::vector<LanguageHealth>& all) {
  const report::Style style = output_style();
  const sandbox::Guarantees guarantees =
      sandbox::guarantees(context.sandbox.mode(), context.sandbox.has_listener());
  std::string text = style.bold("Sandbox: " + sandbox::to_text(context.sandbox.mode())) + "\n";
  if (const std::string& reason = context.sandbox.fallback_reason(); !reason.empty()) {
    text += report::wrapped("The stronger mode was refused (" + reason + ").", 2);
  }
  std::vector<report::TableRow> rows;
  for (const auto& line : guarantees.enforced) rows.push_back({style.good("enforced"), line});
  for (const auto& line : guarantees.not_enforced)
    rows.push_back({style.doubtful("not enforced"), line});
  text += report::indented(report::table(rows, ""), 2) + "\n" + style.bold("Languages") + "\n";
  rows.clear();
  for (const LanguageHealth& health : all) {
    rows.push_back({printable_line(health.language->name),
                    health.works ? style.good("works") : style.bad("unusable"), health.detail});
  }
  return text + report::indented(report::table(rows, ""), 2) +
         "\nJobs: " + std::to_string(context.jobs) +
         "\nCache: " + to_text(Cache::default_folder()) + "\n";
}

Exit examine_host(const RunOptions& options) {
  grading::JudgeContext context(options.settings());
  const auto all = examine_languages(context);
  print(options.json ? health_json(context, all) : health_text(context, all));
  return Exit::done;
}

}  // namespace

Subcommand add_doctor(CLI::App& app) {
  Subcommand command(app, "doctor", "Check the compilers and the sandbox on this machine",
                     "nonet doctor");
  auto& arguments = command.calls(examine_host);
  command.run_options(arguments);
  return command;
}

}  // namespace nonet::cli
