#include "judge/grading/tools/tool.hpp"

#include <fmt/format.h>

#include "judge/base/os/parallel.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/grading/compare/prompts.hpp"
#include "judge/grading/result.hpp"
#include "judge/grading/tools/assemble.hpp"
#include "judge/grading/tools/tool_scripts.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::grading {
namespace {

constexpr size_t max_tasks_per_share = 64;

sandbox::Limits limits_of_kind(Tool::Kind kind, const problem::ProblemBase& problem) {
  sandbox::Limits limits = sandbox::roomy_limits;
  if (kind == Tool::Kind::limited_solution) return problem.limits;
  if (kind != Tool::Kind::judge) return limits;
  limits.time = problem.checker_time;
  limits.wall = problem.checker_time + std::chrono::seconds(1);
  return limits;
}

}  // namespace

Tool::Tool(JudgeContext& context, const problem::ToolSpec& spec,
           const problem::ProblemBase& problem, Kind kind, size_t target)
    : context_(context), spec_(spec), kind_(kind), limits_(limits_of_kind(kind, problem)) {
  const fs::path path = problem.folder() / spec.words.front();
  const language::Languages& languages = context.languages;
  const bool is_solution = kind == Kind::solution || kind == Kind::limited_solution;
  if (spec.is_trusted &&
      (spec.files.empty() ||
       (!is_folder(path) && language::language_of(languages, path) == nullptr))) {
    prepare_command(problem.folder());
  } else if (is_scripted(spec.files, languages)) {
    box_spec_ = {limits_};
    std::tie(box_spec_.files, command_) = build_scripted(context, spec);
  } else {
    const std::string why = spec.is_trusted ? "" : why_unbuildable(context, spec.files);
    if (!why.empty())
      throw JudgeError(spec.place + ": the " + spec.role + " can't be built: " + why);
    submission::Submission work = submission::of_files(spec.role, spec.files);
    prepare_source(is_solution ? with_staff_sources(problem, std::move(work), languages, {target})
                               : language::make_recipe(work, languages));
  }
  box_spec_.redirects_paths = true;
  command_.words.insert(command_.words.end(), spec.words.begin() + 1, spec.words.end());
  if (is_solution && problem.ignores_prompts) command_ = watching_input(command_);
}

void Tool::prepare_source(const language::Recipe& recipe) {
  if (recipe.held) {
    throw InputError(spec_.place + ": the " + spec_.role + ": " + for_staff(*recipe.held));
  }
  const language::Program program = context_.compiler.build(recipe);
  if (program.status != language::Program::Status::ready) {
    throw JudgeError(fmt::format("{}: the {} does not compile:\n{}", spec_.place, spec_.role,
                                 printable(program.messages)));
  }
  box_spec_ = program.box_spec(limits_);
  command_ = program.command(limits_);
  identity_ = context_.compiler.key(recipe);
  program_ = program;
}

void Tool::prepare_command(const fs::path& problem_folder) {
  const std::string& name = spec_.words.front();
  const fs::path folder = fs::absolute(problem_folder);
  auto path = find_program(name, folder.native());
  if (!path && !has_text(name, "/")) {
    path = find_program(name, own_program().parent_path().string() + ":" + environment("PATH"));
  }
  if (!path) {
    throw InputError(fmt::format(
        "{}: the {} {} {}", spec_.place, spec_.role, in_quotes(name),
        is_file(folder / name)
            ? "is neither source code nor executable; run chmod +x on it"
            : "is not in the problem's folder, beside nonet or on PATH; check its name"));
  }
  is_trusted_ = true;
  box_spec_ = {limits_};
  command_ = {.words = {fs::absolute(*path)}, .folder = folder};
  for (char** variable = environ; *variable != nullptr; ++variable) {
    command_.environment.emplace_back(*variable);
  }
  identity_ = Hasher().add(file_stamp(*path)).finish();
}

sandbox::Command Tool::command(Start start) const {
  sandbox::Command command = command_;
  if (start == Start::as_usual) return command;
  for (std::string& word : command.words) {
    if (is_trusted_ && is_file(command.folder / word)) word = command.folder / word;
  }
  command.folder.clear();
  return command;
}

void Tool::with_box(const std::function<void(sandbox::Box&)>& use) {
  std::unique_ptr<sandbox::Box> box;
  std::unique_lock lock(mutex_);
  if (!idle_boxes_.empty()) {
    box = std::move(idle_boxes_.back());
    idle_boxes_.pop_back();
  }
  if (is_trusted_ && !unconfined_) unconfined_.emplace(sandbox::Mode::none);
  lock.unlock();
  if (!box)
    box = std::make_unique<sandbox::Box>(is_trusted_ ? *unconfined_ : context_.sandbox, box_spec_);
  use(*box);
  lock.lock();
  idle_boxes_.push_back(std::move(box));
}

std::vector<sandbox::Run> Tool::run_each(std::span<const sandbox::Task> tasks, Start start) {
  const sandbox::Command how = command(start);
  std::vector<sandbox::Run> runs(tasks.size());
  const size_t share = std::min(max_tasks_per_share, tasks.size() / context_.jobs + 1);
  parallel_for((tasks.size() + share - 1) / share, context_.jobs, [&](size_t part) {
    with_box([&](sandbox::Box& box) {
      const size_t end = std::min(tasks.size(), (part + 1) * share);
      for (size_t next = part * share; next < end;) {
        for (sandbox::Run& run : box.run_some(how, tasks.subspan(next, end - next))) {
          if (run.outcome.hit_a_limit() && kind_ != Kind::limited_solution) fail(run, "");
          runs[next++] = std::move(run);
        }
      }
    });
  });
  return runs;
}

std::vector<sandbox::Run> Tool::run_each_warm(std::span<const sandbox::Task> tasks, Start start) {
  if (!program_ || command_.feeds_lines || program_->language->warm == language::WarmRule::native)
    return run_each(tasks, start);
  if (const std::scoped_lock lock(mutex_); !warm_)
    warm_.emplace(context_, *program_, box_spec_,
                  Words(spec_.words.begin() + 1, spec_.words.end()));
  std::vector<sandbox::Run> runs(tasks.size());
  parallel_for(tasks.size(), context_.jobs, [&](size_t at) {
    auto run = warm_->run(tasks[at]);
    runs[at] = run && !run->outcome.hit_a_limit()
                   ? std::move(*run)
                   : std::move(run_each(tasks.subspan(at, 1), start).front());
  });
  return runs;
}

Blob Tool::output(const Blob& input, const Words& arguments) {
  const sandbox::Run run = run_each(std::array{sandbox::Task{input, arguments}}).front();
  if (!run.outcome.succeeded()) fail(run, join(arguments, " "));
  return run.output;
}

std::string Tool::how_it_ended(const sandbox::Run& run) const {
  if (run.outcome.hit_a_limit()) {
    return fmt::format("passed its limits ({}, {})", to_text(limits_.time),
                       to_text(limits_.memory));
  }
  return run.outcome.ending == sandbox::Ending::signalled
             ? "crashed (" + signal_in_words(run.outcome.code) + ")"
             : fmt::format("exited with status {}", run.outcome.code);
}

void Tool::fail(const sandbox::Run& run, const std::string& subject) const {
  const std::string errors = printable(trim(run.errors));
  throw JudgeError(fmt::format("{}: the {} {}{}; fix it and try again{}", spec_.place, spec_.role,
                               how_it_ended(run), subject.empty() ? "" : " on " + subject,
                               errors.empty() ? "" : "\n" + errors));
}

}  // namespace nonet::grading
