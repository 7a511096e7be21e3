#include "judge/term/judging/assignment.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "judge/authoring/export/standalone.hpp"
#include "judge/base/formats/json_fields.hpp"
#include "judge/course/intake/setup.hpp"
#include "judge/grading/complete.hpp"
#include "judge/problem/load.hpp"

namespace nonet::term {
namespace {

problem::Problem load_for_term(grading::JudgeContext& context, const AssignmentConfig& config) {
  try {
    return grading::complete(context, problem::ProblemChoice{config.problem}.load());
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: assignment {}: {}", config.place, config.id, error.what()));
  }
}

NamedBlob kit_of(const problem::Problem& model, const language::Languages& languages,
                 const std::string& id) {
  std::vector<archive::ZipEntry> entries;
  for (auto& [name, entry] : authoring::student_kit(model, languages).files)
    entries.push_back({fs::path(id) / name, entry.contents, entry.executable});
  return {"kit.zip", Blob(archive::zip_bytes(entries))};
}

}  // namespace

AssignedProblem::AssignedProblem(grading::JudgeContext& context, const AssignmentConfig& config)
    : model(load_for_term(context, config)),
      quick(context, model, {.diagnose = false}),
      thorough(context, model),
      statement(statement::render_statement(context.sandbox, model)),
      samples_html(statement.has_examples ? ""
                                          : statement::samples_html(problem::samples_of(model))),
      downloads(statement.downloads),
      warnings(statement.gaps) {
  quick.throw_if_broken();
  course::GradingSetup setup;
  course::describe_problem(setup, thorough, context.languages);
  title = config.title.empty() ? setup.title : config.title;
  fingerprint = setup.fingerprint;
  downloads.insert(downloads.end(), model.attachments.begin(), model.attachments.end());
  try {
    downloads.insert(downloads.begin(), kit_of(model, context.languages, config.id));
  } catch (const InputError& error) {
    warnings.push_back(std::string("students get no kit: ") + error.what());
  }
  if (problem::samples_of(model).empty() &&
      std::ranges::none_of(model.groups, &problem::Group::visible))
    warnings.emplace_back("no case is visible, so students learn only whether their work compiles");
  for (const std::string& warning : warnings) spdlog::warn("{}: {}", config.id, warning);
}

Assignment::Assignment(grading::JudgeContext& judge, AssignmentConfig chosen,
                       const fs::path& term_folder, const TermSetup& term)
    : context(judge),
      config(std::move(chosen)),
      folder(term_folder / config.id),
      problem_(std::make_shared<AssignedProblem>(context, config)),
      writer(open_store(term)),
      reader(folder, course::CourseStore::Use::read) {}

void Assignment::describe(course::GradingSetup& setup, const AssignedProblem& problem) const {
  course::describe_problem(setup, problem.thorough, context.languages);
  setup.title = problem.title;
}

// The paths of the policy and the roster are no files, so no command reads them again.
course::CourseStore Assignment::open_store(const TermSetup& term) {
  using course::CourseStore;
  course::GradingSetup setup{.location = course::absolute_location(config.problem),
                             .languages_file = term.languages_file,
                             .encoding = config.policy.encoding,
                             .uploads_encoding = config.policy.encoding,
                             .is_in_term = true,
                             .sandbox = sandbox::to_text(context.sandbox.mode()),
                             .has_listener = context.sandbox.has_listener(),
                             .policy = {"the term's rules for " + config.id, config.policy_text},
                             .roster = {"the term's roster", term.roster},
                             .finished = true};
  for (const std::string& id : term.assignments) {
    if (id != config.id && config.policy.late.free_days > 0) setup.linked.push_back("../" + id);
  }
  describe(setup, *problem_);
  const auto old = CourseStore::setup_in(folder);
  has_new_setup = !old || as_json(*old) != as_json(setup);
  if (has_new_setup) CourseStore(folder, CourseStore::Use::create).save(setup);
  return {folder, CourseStore::Use::append};
}

void Assignment::change_setup(const std::function<void(course::GradingSetup&)>& change) {
  writer.in_transaction([&] {
    course::GradingSetup setup = writer.setup().value();
    change(setup);
    writer.save(setup);
  });
}

std::shared_ptr<const AssignedProblem> Assignment::problem() const {
  const std::scoped_lock lock(mutex_);
  return problem_;
}

bool Assignment::reload() {
  std::shared_ptr<const AssignedProblem> other = std::make_shared<AssignedProblem>(context, config);
  change_setup([&](course::GradingSetup& setup) { describe(setup, *other); });
  const std::scoped_lock lock(mutex_);
  problem_.swap(other);
  return problem_->fingerprint != other->fingerprint;
}

void Assignment::set_roster(const std::string& csv) {
  change_setup([&](course::GradingSetup& setup) { setup.roster.text = csv; });
}

}  // namespace nonet::term
