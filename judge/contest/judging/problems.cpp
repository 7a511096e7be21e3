#include "judge/contest/judging/problems.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "judge/base/text/unicode.hpp"
#include "judge/grading/complete.hpp"
#include "judge/grading/examples.hpp"
#include "judge/problem/load.hpp"

namespace nonet::contest {
namespace {

problem::Problem load_for_contest(grading::JudgeContext& context, const ContestConfig& config,
                                  const ListedProblem& listed, bool& loses_partial_points) {
  problem::Problem loaded;
  try {
    loaded = grading::complete(
        context, problem::ProblemChoice{.name = listed.path, .link_root = config.link_root}.load());
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: problem {}: {}", listed.place, listed.label, error.what()));
  }
  if (config.scoring == Scoring::icpc) {
    loses_partial_points = std::ranges::any_of(loaded.groups, [&](const problem::Group& group) {
      return group.points > 0 && (group.per_case || group.points < loaded.max_score());
    });
    loaded.leniency = {};
    // With no points to earn, judging stops at the first failure.
    problem::remove_points(loaded);
  }
  return loaded;
}

language::Languages offered_languages(const language::Languages& known,
                                      const ContestConfig& config) {
  Words ids;
  language::Languages offered;
  for (const language::Language& language : known) {
    ids.push_back(language.id);
    const bool is_named = contains(config.languages, language.id);
    if (!is_named && !config.languages.empty()) continue;
    auto missing = language::missing_program(language.compile, language);
    if (!missing) missing = language::missing_program(language.run, language);
    if (!missing) {
      offered.push_back(language);
    } else if (is_named) {
      throw InputError(config.languages_place + ": " + for_staff(*missing));
    }
  }
  for (const std::string& id : config.languages) {
    if (contains(ids, id)) continue;
    throw InputError(fmt::format("{}: unknown language {}; {}", config.languages_place,
                                 in_quotes(id), suggest(id, ids)));
  }
  if (offered.empty()) throw JudgeError("no language is installed; `nonet doctor` says what to do");
  return offered;
}

}  // namespace

ContestProblem::ContestProblem(grading::JudgeContext& context, const ContestConfig& config,
                               const ListedProblem& from)
    : listed(from),
      model(load_for_contest(context, config, from, loses_partial_points)),
      quick(context, model, {.fail_fast = true, .diagnose = false}),
      thorough(context, model),
      statement(statement::render_statement(context.sandbox, model,
                                            "/problems/" + from.label + "/files/")),
      samples(problem::samples_of(model)),
      samples_html(statement.has_examples ? "" : statement::samples_html(samples)),
      warnings(statement.gaps) {
  quick.throw_if_broken();
  add_new(warnings, grading::package_warnings(context, model));
  for (const std::string& warning : warnings) spdlog::warn("problem {}: {}", from.label, warning);
}

ProblemSet::ProblemSet(grading::JudgeContext& context, const ContestConfig& config)
    : context_(context), config_(config), languages_(offered_languages(context.languages, config)) {
  for (const ListedProblem& listed : config.problems) {
    problems_.push_back(std::make_shared<ContestProblem>(context, config, listed));
    if (languages_for(*problems_.back()).empty()) {
      throw InputError(
          fmt::format("{}: problem {} takes only {}, which this contest does not offer",
                      listed.place, listed.label, list_of(problems_.back()->model.languages)));
    }
  }
}

std::vector<std::shared_ptr<const ContestProblem>> ProblemSet::all() const {
  const std::scoped_lock lock(mutex_);
  return problems_;
}

std::shared_ptr<const ContestProblem> ProblemSet::find(std::string_view label) const {
  for (const auto& problem : all()) {
    if (lower(problem->listed.label) == lower(label)) return problem;
  }
  return nullptr;
}

void ProblemSet::reload(const ContestProblem& problem) {
  const auto fresh = std::make_shared<const ContestProblem>(context_, config_, problem.listed);
  const std::scoped_lock lock(mutex_);
  for (auto& held : problems_) {
    if (held->listed.label == fresh->listed.label) held = fresh;
  }
}

language::Languages ProblemSet::languages_for(const ContestProblem& problem) const {
  language::Languages allowed = languages_;
  std::erase_if(allowed,
                [&](const language::Language& one) { return !problem.model.allows(one.id); });
  return allowed;
}

CombineGroups ProblemSet::combine_groups() const {
  return [problems = all()](size_t index, const grading::GroupPoints& points) {
    return grading::combine_groups(problems.at(index)->model, points);
  };
}

std::string ProblemSet::language_name(const std::string& id) const {
  const auto found = std::ranges::find(context_.languages, id, &language::Language::id);
  return found == context_.languages.end() ? id : found->name;
}

}  // namespace nonet::contest
