#include "judge/authoring/export/kattis.hpp"

#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/authoring/export/kattis_statement.hpp"
#include "judge/authoring/export/kattis_validators.hpp"
#include "judge/authoring/export/pack_parts.hpp"
#include "judge/authoring/verify/verify.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/problem/model/package.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::authoring {
namespace {

std::string kattis_language(const std::string& id) { return id == "python" ? "python3" : id; }

// Other judges ignore a file unless its name has only letters, digits, dots, dashes and
// underscores.
bool is_kattis_name(const fs::path& name) {
  return std::all_of(name.begin(), name.end(), [](const fs::path& part) {
    const std::string dotless = replace_all(part, ".", "_");
    return !part.native().starts_with('.') && plain_name(dotless) == dotless;
  });
}

void refuse_other_names(const Pack& pack, const problem::Problem& problem) {
  for (const auto& [name, entry] : pack.files) {
    if (is_kattis_name(name)) continue;
    throw InputError(
        fmt::format("{}: a package can't hold {}; give that file a name of only letters, digits, "
                    "dots, dashes and underscores",
                    to_text(problem.file), in_quotes(name)));
  }
}

void refuse_what_kattis_lacks(const problem::Problem& problem, bool is_legacy) {
  std::map<std::string, bool> keys{{"prompts", problem.ignores_prompts},
                                   {"flags", !problem.flags.empty() && !problem.package},
                                   {"libraries", !problem.libraries.empty()},
                                   {"starter", !problem.starter.empty()}};
  for (const problem::Target& target : problem.targets) {
    keys["tests"] |= target.tests.has_value();
    keys["build"] |= target.build.has_value();
    keys["main"] |= !target.main.empty();
    keys["memcheck"] |= target.memcheck;
  }
  for (const auto& [key, is_used] : keys) {
    if (!is_used) continue;
    throw InputError(fmt::format(
        "{}: a Kattis package has nothing like \"{}\"; remove it, or pack for Gradescope",
        to_text(problem.file), key));
  }
  const bool is_judged = problem.interactor || !problem.checkers.empty();
  if (!is_judged && problem.comparison == problem::Comparison::ignore_spaces) {
    throw InputError(to_text(problem.file) +
                     ": a Kattis package has no \"compare: ignore-spaces\"; " +
                     "use \"tokens\", or pack for Gradescope");
  }
  for (const problem::Case& one : problem.cases) {
    if (problem.groups[one.group].advisory) continue;
    if (!one.expected_parts.empty() || !one.transcript.empty()) {
      throw InputError(one.place + ": a Kattis package has no transcripts, and can't search an " +
                       R"(output; write "input" and "expected", or pack for Gradescope)");
    }
    if (!one.expected_files.empty() || one.exit_status != 0 || !one.checks_output) {
      throw InputError(one.place + ": a Kattis package judges what a program prints, and can't " +
                       "expect a file or an exit status; remove this case, or pack for Gradescope");
    }
    if (is_legacy && !(one.arguments.empty() && one.files.empty() && problem.files.empty())) {
      throw InputError(one.place + ": a legacy package can't give a program arguments or files; " +
                       "pack without --legacy");
    }
  }
}

void add_kattis_case(Pack& pack, const problem::Problem& problem, const problem::Case& one,
                     const std::string& stem, bool is_legacy) {
  ++pack.cases;
  pack.add(stem + ".in", one.input);
  pack.add(stem + ".ans", one.expected);
  for (const auto* files : {&problem.files, &one.files}) {
    for (const NamedBlob& file : *files) pack.add(stem + ".files/" + file.name, file.contents);
  }
  const std::string& hint = one.hint.empty() ? problem.groups[one.group].hint : one.hint;
  Json settings;
  if (!one.arguments.empty()) settings["args"] = one.arguments;
  if (!hint.empty()) settings["hint"] = hint;
  if (is_legacy && !hint.empty()) pack.add(stem + ".hint", hint + "\n");
  if (!is_legacy && !settings.empty()) pack.add(stem + ".yaml", yaml_text(settings));
  if (one.interaction.empty() || !stem.starts_with("data/sample/")) return;
  pack.add(stem + ".interaction", std::string(trim(one.interaction)) + "\n");
  if (is_legacy) return;
  pack.add(stem + ".in.download", one.input);
  pack.add(stem + ".ans.download", one.expected);
}

// Numbered names keep the cases in order. A package needs a secret case, so if there are only
// samples, they are written as secret cases too.
void add_kattis_data(Pack& pack, const problem::Problem& problem, bool is_legacy) {
  const auto counts = [&](const problem::Case& one) { return !problem.groups[one.group].advisory; };
  const auto is_sample = [&](const problem::Case& one) {
    // A sample shows a right output, or an interaction.
    const bool shows_nothing = problem.interactor
                                   ? one.interaction.empty()
                                   : !problem.checkers.empty() && one.expected.empty();
    return problem.is_visible(one) && !shows_nothing;
  };
  const bool has_secret = std::ranges::any_of(
      problem.cases, [&](const problem::Case& one) { return counts(one) && !is_sample(one); });
  const size_t width = std::to_string(problem.cases.size()).size();
  size_t number = 0;
  for (const problem::Case& one : problem.cases) {
    if (!counts(one)) continue;
    const std::string name =
        fmt::format("{:0{}}-{}-{}", ++number, width, plain_name(problem.groups[one.group].name),
                    plain_name(one.name));
    if (is_sample(one)) add_kattis_case(pack, problem, one, "data/sample/" + name, is_legacy);
    if (!is_sample(one) || !has_secret)
      add_kattis_case(pack, problem, one, "data/secret/" + name, is_legacy);
  }
  if (number == 0) {
    throw InputError(to_text(problem.file) + ": every group is advisory; add one that counts");
  }
  if (number < problem.cases.size()) pack.notes.emplace_back("Advisory groups are left out.");
}

// Empty if the format has no folder for such programs.
std::string kattis_verdict_folder(grading::Verdict verdict, bool is_legacy) {
  using grading::Verdict;
  switch (verdict) {
    case Verdict::ac: return "accepted";
    case Verdict::wa: return "wrong_answer";
    case Verdict::tle: return "time_limit_exceeded";
    case Verdict::rte: return "run_time_error";
    case Verdict::pe:
    case Verdict::mle:
    case Verdict::ole: return is_legacy ? "" : "rejected";
    default: return "";
  }
}

// Adds the files as Nonet fixed them, since the other judge fixes nothing. False if it can't be
// added.
bool add_kattis_submission(Pack& pack, const std::string& folder,
                           const submission::Submission& work,
                           const language::Languages& languages) {
  const language::Recipe recipe = language::make_recipe(work, languages);
  if (folder.empty() || recipe.held) return false;
  std::string stem = "submissions/" + folder + "/" + plain_name(fs::path(work.id).stem().native());
  // Each program has a name of its own, whatever its language.
  while (std::ranges::any_of(pack.files, [&](const auto& file) {
    return file.first.starts_with(stem + ".") || file.first.starts_with(stem + "/");
  })) {
    stem += "_";
  }
  const bool is_lone =
      recipe.files.size() == 1 && recipe.language->entry != language::EntryRule::java;
  const auto fits = [](const NamedBlob& file) { return is_kattis_name(file.name); };
  if (!is_lone && !std::ranges::all_of(recipe.files, fits)) return false;
  for (const NamedBlob& file : recipe.files) {
    pack.add(is_lone ? stem + fs::path(file.name).extension().string() : stem + "/" + file.name,
             file.contents);
  }
  return true;
}

void add_kattis_submissions(Pack& pack, const problem::Problem& problem,
                            const language::Languages& languages, bool is_legacy) {
  bool has_accepted = false;
  size_t left_out = 0;
  for (const KnownProgram& program : find_known_programs(problem)) {
    const bool is_added =
        add_kattis_submission(pack, kattis_verdict_folder(program.verdict, is_legacy),
                              submission::read(program.upload), languages);
    has_accepted = has_accepted || (is_added && program.verdict == grading::Verdict::ac);
    left_out += is_added ? 0 : 1;
  }
  if (!has_accepted && problem.reference && is_built(*problem.reference, problem, languages) &&
      problem.reference->words.size() == 1) {
    has_accepted = add_kattis_submission(
        pack, "accepted", submission::of_files("reference", problem.reference->files), languages);
  }
  if (!is_legacy) pack.add("submissions/submissions.yaml", pack_asset("submissions.yaml"));
  if (left_out > 0) {
    pack.notes.push_back(
        "It leaves out " + count_of(left_out, "example program") +
        ". The format has no folder for the verdict, or does not allow the file name.");
  }
  if (!has_accepted) {
    pack.notes.emplace_back(
        "The format wants an accepted solution. Put one in submissions/AC, and pack again.");
  }
}

// The same for every version of the problem that has this name and title.
std::string uuid_of(const problem::Problem& problem) {
  std::string hex = to_text(Hasher().add(problem.name).add(problem.title).finish());
  hex[12] = '8';
  hex[16] = 'a';
  return fmt::format("{}-{}-{}-{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(12, 4),
                     hex.substr(16, 4), hex.substr(20, 12));
}

Json kattis_metadata(const problem::Problem& problem, bool is_legacy) {
  const auto whole_mebibytes = [](Bytes size) { return (size.count + (1 << 20) - 1) >> 20; };
  Json root{{"problem_format_version", is_legacy ? "legacy" : "2025-09"},
            {"name", problem.title},
            {"uuid", uuid_of(problem)},
            {"limits",
             {{"memory", whole_mebibytes(problem.limits.memory)},
              {"output", whole_mebibytes(problem.limits.output)}}}};
  if (is_legacy) return root;
  if (problem.interactor) root["type"] = "interactive";
  const double time = seconds(problem.limits.time);
  root["limits"]["time_limit"] = time;
  if (time != std::floor(time)) root["limits"]["time_resolution"] = time;
  for (const std::string& id : problem.languages) root["languages"].push_back(kattis_language(id));
  root["allow_file_writing"] = true;
  return root;
}

void add_legacy_flags(Pack& pack, Json& root, const problem::Problem& problem, const Words& flags) {
  const bool is_custom = std::ranges::any_of(
      pack.files, [](const auto& file) { return file.first.starts_with("output_validators/"); });
  if (is_custom) root["validation"] = problem.interactor ? "custom interactive" : "custom";
  if (!flags.empty()) root["validator_flags"] = join(flags, " ");
  pack.add(".timelimit", decimal_text(seconds(problem.limits.time)) + "\n");
  pack.notes.emplace_back(
      "A legacy package has no time limit: most judges derive one from the accepted solutions, and "
      "DOMjudge reads .timelimit.");
  if (!problem.languages.empty())
    pack.notes.emplace_back("A legacy package allows every language.");
}

void note_what_is_dropped(Pack& pack, const problem::Problem& problem) {
  Words dropped{"points"};
  if (problem.leniency.allowed != 0) dropped.emplace_back("leniency (a format error is rejected)");
  if (!problem.time_factors.empty()) dropped.emplace_back("time factors");
  if (!problem.student_files.empty()) dropped.emplace_back("the renaming to student_file");
  if (problem.explainer) dropped.emplace_back("the explainer");
  pack.notes.push_back("The package only accepts or rejects. It leaves out " +
                       list_of(dropped, "or") + ".");
}

}  // namespace

Pack kattis_package(grading::JudgeContext& context, const problem::Problem& problem,
                    KattisFormat format) {
  const bool is_legacy = format == KattisFormat::legacy;
  Pack pack;
  if (problem.package && problem.package->format == problem::PackageFormat::kattis) {
    if (is_legacy && !problem.package->is_legacy) {
      throw InputError(
          to_text(problem.file) +
          ": this is a package already, and keeps its own version; leave out --legacy");
    }
    pack.add_from_disk("", problem.folder());
    pack.cases = problem.cases.size();
    pack.zips_in_a_folder = !problem.package->is_legacy;
    return pack;
  }
  pack.zips_in_a_folder = !is_legacy;
  refuse_files_and_passes(problem);
  refuse_what_kattis_lacks(problem, is_legacy);
  note_what_is_dropped(pack, problem);
  add_kattis_statement(pack, problem, is_legacy);
  add_kattis_data(pack, problem, is_legacy);
  add_kattis_submissions(pack, problem, context.languages, is_legacy);
  for (const NamedBlob& file : problem.attachments) {
    pack.add("attachments" / fs::path(file.name).filename(), file.contents);
  }
  for (const problem::StaffSources& sources : problem.staff_sources) {
    const std::string code =
        sources.language.empty() ? "default" : kattis_language(sources.language);
    for (const NamedBlob& file : sources.files)
      pack.add("include/" + code + "/" + file.name, file.contents);
  }
  Json root = kattis_metadata(problem, is_legacy);
  const Words flags = add_kattis_validators(pack, context, problem, is_legacy);
  refuse_other_names(pack, problem);
  if (is_legacy) add_legacy_flags(pack, root, problem, flags);
  for (const std::string folder : {"data/sample/", "data/secret/"}) {
    const auto first = pack.files.lower_bound(folder);
    if (is_legacy || flags.empty() || !first->first.starts_with(folder)) continue;
    pack.add(folder + "test_group.yaml", yaml_text({{"output_validator_args", flags}}));
  }
  pack.add("problem.yaml", yaml_text(root));
  return pack;
}

}  // namespace nonet::authoring
