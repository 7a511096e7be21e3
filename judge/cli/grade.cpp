#include "judge/cli/grade.hpp"

#include <unistd.h>

#include <fmt/format.h>

#include "judge/cli/course_commands.hpp"
#include "judge/cluster/slurm.hpp"
#include "judge/cluster/status.hpp"

namespace nonet::cli {
namespace {

struct GradeArguments {
  RunOptions options;
  course::GradeRequest request;
  Words sources;
  size_t slurm = 0;
  Words sbatch;
};

// Draws a progress bar. A shard also writes its status file, for the machine that waits for it.
grading::ProgressListener watch_progress(const fs::path& out, const course::GradingSetup& setup,
                                         size_t count) {
  return [out, &setup, bar = std::make_shared<report::ProgressBar>(count),
          written = Clock::time_point()](size_t finished, double fraction) mutable {
    bar->update(finished, fraction);
    if (setup.shards == 0 || since(written) < std::chrono::seconds(1)) return;
    written = Clock::now();
    cluster::write_status(out, {cluster::stamp_of(setup), fraction, finished});
  };
}

auto slurm_hook(const GradeArguments& arguments) {
  cluster::SlurmJob job{.shards = arguments.slurm};
  for (const std::string& options : arguments.sbatch) {
    std::ranges::move(cluster::split_options(options), std::back_inserter(job.sbatch_options));
  }
  Words& words = job.sources_and_flags;
  for (const std::string& source : arguments.sources)
    words.push_back(course::absolute_location(source));
  words.push_back("--sandbox=" + arguments.options.sandbox);
  if (arguments.options.cold) words.emplace_back("--cold");
  if (const auto hints = arguments.request.problem.hints)
    words.push_back(fmt::format("--hints={}", problem::hint_names.at(static_cast<size_t>(*hints))));
  if (const std::string& root = arguments.request.problem.link_root; !root.empty())
    words.push_back("--follow-links=" + fs::absolute(root).native());
  if (arguments.request.no_cache) words.emplace_back("--no-cache");
  cluster::require_slurm();
  return [job](auto& store, auto& setup, bool resumes, const auto& on_progress) mutable {
    job.resumes = resumes;
    if (!setup.encoding.empty()) job.sources_and_flags.push_back("--encoding=" + setup.encoding);
    cluster::grade_on_slurm(store, setup, job, on_progress);
  };
}

Exit grade_class(const GradeArguments& arguments) {
  const Clock::time_point start = Clock::now();
  course::GradeRequest request = arguments.request;
  request.sources = as_paths(arguments.sources);
  request.settings = arguments.options.settings();
  request.languages_file = arguments.options.languages;
  course::GradeHooks hooks{std::bind_front(watch_progress, request.folder)};
  hooks.on_grades = [&](size_t count) {
    if (::isatty(STDERR_FILENO) == 0) return;
    fmt::print(stderr,
               "\r\x1b[KThe grades are in {}. Now looking for the bugs in {}; Ctrl-C stops that.\n",
               to_text(fs::path(request.folder) / "grades.csv"), count_of(count, "program"));
  };
  if (arguments.slurm > 0) hooks.grade_elsewhere = slurm_hook(arguments);

  const course::ClassReport report = course::grade_class(request, hooks);
  const course::ClassResults& grades = report.grades;
  print_class(report, arguments.options.json);
  fmt::print(stderr, "{} in {} (sandbox: {}). Wrote {} and {}.\n",
             arguments.slurm > 0 ? count_of(arguments.slurm, "shard") + " on Slurm"
                                 : count_of(report.fresh_runs, "new run"),
             to_text(since(start)), grades.setup.sandbox, to_text(grades.folder / "results.json"),
             to_text(grades.folder / "grades.csv"));
  // The store is closed by now, so another machine may read it.
  if (grades.setup.shards > 0) {
    cluster::write_status(grades.folder, {cluster::stamp_of(grades.setup), 1, grades.entries.size(),
                                          true, grades.sheet.count(grading::Verdict::je) > 0});
  }
  return require_no_faults(grades);
}

course::Shard parse_shard(const std::string& text) {
  const auto whole = [](std::string_view digits) -> size_t {
    return digits.size() < 7 ? parse_whole(digits).value_or(0) : 0;
  };
  const auto [number, count] = cut(text, "/");
  const course::Shard shard{whole(number), whole(count)};
  if (shard.number >= 1 && shard.number <= shard.count) return shard;
  throw CLI::ValidationError("--shard", "write K/N with K from 1 to N, such as 2/8");
}

void add_cluster_options(const Subcommand& command, GradeArguments& arguments) {
  const auto read_shard = [&](const std::string& text) {
    arguments.request.shard = parse_shard(text);
  };
  CLI::Option* shard = command.parser->add_option_function<std::string>(
      "--shard", read_shard, "Grade only part K of N, for `nonet merge`");
  CLI::Option* slurm =
      command.option("--slurm N", arguments.slurm, "Grade in N shards, as a Slurm array job");
  CLI::Option* sbatch = command.option("--sbatch OPTIONS", arguments.sbatch,
                                       "Options for sbatch, as --sbatch='-p short -c 8'");
  const std::string group = "On several machines";
  shard->option_text("K/N")->group(group);
  slurm->check(CLI::Range(1, 10'000))->excludes(shard)->group(group);
  sbatch->needs(slurm)->allow_extra_args(false)->group(group);
}

}  // namespace

Subcommand add_grade(CLI::App& app) {
  Subcommand command(app, "grade", "Grade a class",
                     "nonet grade sudoku-checker submissions.zip --out week3");
  auto& arguments = command.calls(grade_class);
  course::GradeRequest& request = arguments.request;
  command.run_options(arguments.options);
  command.cold_flag(arguments.options);
  command.problem_argument(request.problem);
  command.argument("SOURCE", arguments.sources,
                   "An LMS's download, a folder or archive that holds a class, or a source file");
  command.option("--out DIR", request.folder, "Where to keep the results (default: results)");
  add_rule_files(command, request.rules);
  command.encoding_option(request.rules.encoding,
                          "Of sheets, sources and zip names that are not UTF-8, such as gbk");
  command.option("--junit FILE", request.junit, "Also write a JUnit report");
  command.flag("--no-cache", request.no_cache, "Run everything again, without the cache");
  command.case_options(request.problem, request.fail_fast);
  add_cluster_options(command, arguments);
  return command;
}

}  // namespace nonet::cli
