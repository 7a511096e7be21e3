#include "judge/grading/search/oracle.hpp"

#include "judge/grading/compare/compare.hpp"
#include "judge/grading/tools/assemble.hpp"
#include "judge/grading/tools/tool_scripts.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::grading {
namespace {

Digest key_of_input(std::string_view input) { return Hasher().add(input).finish(); }

}  // namespace

bool is_plain(const problem::Case& one) {
  return one.validate && one.arguments.empty() && one.files.empty() && one.expected_files.empty() &&
         one.exit_status == 0 && one.checks_output && one.expected_parts.empty() &&
         one.test_id.empty();
}

const problem::Case* model_case(const problem::Problem& problem, size_t target,
                                std::optional<size_t> group) {
  const auto found =
      std::find_if(problem.cases.rbegin(), problem.cases.rend(), [&](const auto& one) {
        return is_plain(one) && problem.target_index(one) == target &&
               one.group == group.value_or(one.group) && !problem.groups[one.group].advisory;
      });
  return found == problem.cases.rend() || !problem.has_plain_runs() ? nullptr : &*found;
}

std::optional<problem::ToolSpec> reference_of(JudgeContext& context,
                                              const problem::Problem& problem) {
  if (!problem.package || problem.reference) return problem.reference;
  // A compiled solution answers soonest, and these languages can be mutated.
  for (const std::string_view extensions : {".c .cpp .cc .cxx", ".py", ".java", ""}) {
    for (const problem::ExampleSolution& example : problem.package->examples) {
      const auto is_wanted = [&](const NamedBlob& file) {
        return extensions.empty() ||
               contains(split_blanks(extensions), fs::path(file.name).extension().native());
      };
      if (example.name.starts_with("accepted/") && std::ranges::any_of(example.files, is_wanted) &&
          why_unbuildable(context, example.files, example.language).empty()) {
        return problem::ToolSpec{{"submissions/" + example.name},
                                 "reference",
                                 to_text(example.path),
                                 example.files,
                                 false};
      }
    }
  }
  return std::nullopt;
}

std::optional<language::Recipe> source_of(JudgeContext& context, const problem::Problem& problem,
                                          const problem::ToolSpec& reference, size_t target) {
  if (reference.files.empty() || is_scripted(reference.files, context.languages))
    return std::nullopt;
  language::Recipe recipe = with_staff_sources(
      problem, submission::of_files(reference.role, reference.files), context.languages, {target});
  return recipe.held ? std::nullopt : std::optional(std::move(recipe));
}

Oracle::Oracle(JudgeContext& context, const PreparedProblem& prepared,
               const problem::ToolSpec& reference, const problem::Case& model,
               bool has_group_bounds)
    : context_(context),
      prepared_(prepared),
      model_{{.name = "new",
              .group = model.group,
              .match = model.match,
              .checker_arguments = model.checker_arguments}},
      has_group_bounds_(has_group_bounds),
      validators_(context, prepared.problem),
      reference_(context, reference, prepared.problem, Tool::Kind::limited_solution,
                 prepared.problem.target_index(model)),
      recipe_(
          source_of(context, prepared.problem, reference, prepared.problem.target_index(model))) {
  if (const auto& package = prepared.problem.package)
    validator_arguments_ = &package->validator_arguments.at(&model - prepared.problem.cases.data());
}

const input::Description* Oracle::description() const {
  const auto& tighter = prepared_.problem.groups[model_.group].input;
  const auto& chosen = has_group_bounds_ && tighter ? tighter : prepared_.problem.input;
  return chosen ? &*chosen : nullptr;
}

std::vector<sandbox::Run> Oracle::run_reference(std::span<const problem::Case> cases,
                                                StartMode mode) {
  const auto tasks =
      mapped(cases, [&](const auto& one) { return task_for(prepared_.problem, one, ""); });
  const auto start =
      prepared_.problem.files.empty() ? Tool::Start::as_usual : Tool::Start::among_files;
  return mode == StartMode::warm ? reference_.run_each_warm(tasks, start)
                                 : reference_.run_each(tasks, start);
}

Words Oracle::objections_to(std::span<const problem::Case> cases, StartMode mode) {
  const auto as_input = [&](const problem::Case& one) {
    return InputValidators::Input{&one, validator_arguments_, has_group_bounds_};
  };
  return validators_.objections(mapped(cases, as_input), mode);
}

std::optional<problem::Case> Oracle::answered_by(const sandbox::Run& run, problem::Case one) {
  if (!run.outcome.succeeded()) note_failure(one);
  if (!run.outcome.succeeded()) return std::nullopt;
  const Blob answer = prepared_.problem.ignores_prompts ? reference_answer(run) : run.output;
  one.expected = Blob(answer.text());
  return one;
}

std::vector<const problem::Case*> Oracle::answer(const Words& inputs) {
  const std::vector<Digest> keys = mapped(inputs, key_of_input);
  std::vector<problem::Case> open;
  std::map<Digest, std::optional<problem::Case>> fresh;
  std::unique_lock lock(mutex_);
  for (size_t at = 0; at < inputs.size(); ++at) {
    if (!cases_.contains(keys[at]) && fresh.try_emplace(keys[at]).second)
      open.emplace_back(model_).input = Blob(inputs[at]);
  }
  lock.unlock();
  {
    const auto timing_guard = context_.timing_lock.together();
    const Words objections = objections_to(open, StartMode::warm);
    std::vector<problem::Case> valid;
    for (size_t at = 0; at < open.size(); ++at) {
      if (objections[at].empty()) valid.push_back(open[at]);
    }
    const std::vector<sandbox::Run> runs = run_reference(valid, StartMode::warm);
    for (size_t at = 0; at < valid.size(); ++at)
      fresh[key_of_input(valid[at].input.text())] = answered_by(runs[at], valid[at]);
  }
  lock.lock();
  cases_.merge(fresh);
  std::vector<const problem::Case*> answered;
  for (const Digest& key : keys) {
    if (const auto& one = cases_.at(key)) answered.push_back(&*one);
  }
  return answered;
}

// The sanitizers do not see a variable that has no value, but it seldom has the same value in both
// builds.
bool Oracle::is_free_of_undefined_behaviour(const problem::Case& one, const sandbox::Run& plain) {
  if (!recipe() || recipe()->language->sanitize.empty()) return true;
  const std::scoped_lock lock(sanitizer_mutex_);
  if (!sanitized_)
    sanitized_ = context_.compiler.build(*recipe(), language::Compiler::Purpose::sanitizing);
  if (sanitized_->status != language::Program::Status::ready) {
    throw JudgeError(reference_.spec().place +
                     ": the reference can't be built with sanitizers, so " +
                     "its answers can't be checked; install the compiler's libasan and libubsan");
  }
  if (!sanitized_box_) sanitized_box_.emplace(context_, prepared_, *sanitized_, false);
  sandbox::Task task = task_for(prepared_.problem, one, "");
  task.arguments.assign(reference_.spec().words.begin() + 1, reference_.spec().words.end());
  const sandbox::Run run = sanitized_box_->run(task);
  return run.outcome.succeeded() &&
         (prepared_.validators ||
          matches(run.output, plain.output, prepared_.problem.match_for(one)));
}

bool Oracle::is_reliable(const problem::Case& one) {
  const Digest key = key_of_input(one.input.text());
  if (const std::scoped_lock lock(mutex_); reliable_.contains(key)) return reliable_.at(key);
  const auto timing_guard = context_.timing_lock.together();
  const sandbox::Run run = run_reference({&one, 1}, StartMode::cold).front();
  const auto again = answered_by(run, one);
  bool is_good =
      again &&
      (prepared_.validators
           ? prepared_.validators->check_some(std::array{&one}, std::array{again->expected})
                 .front()
                 .is_accepted
           : matches(again->expected, one.expected, prepared_.problem.match_for(one)));
  is_good = is_good && objections_to({&one, 1}, StartMode::cold).front().empty() &&
            is_free_of_undefined_behaviour(one, run);
  if (!is_good) note_failure(one);
  const std::scoped_lock lock(mutex_);
  return reliable_[key] = is_good;
}

void Oracle::note_failure(const problem::Case& one) {
  const std::scoped_lock lock(mutex_);
  const std::string text = one.input.text();
  if (!shortest_failure_ ||
      std::pair(text.size(), text) < std::pair(shortest_failure_->size(), *shortest_failure_))
    shortest_failure_ = text;
}

std::optional<std::string> Oracle::shortest_failure() {
  const std::scoped_lock lock(mutex_);
  return shortest_failure_;
}

void Oracle::forget_all_but(const std::set<const problem::Case*>& kept) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(cases_,
                [&](const auto& entry) { return entry.second && !kept.contains(&*entry.second); });
}

}  // namespace nonet::grading
