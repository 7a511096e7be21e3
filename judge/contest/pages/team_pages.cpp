#include "judge/contest/pages/team_pages.hpp"

#include <nlohmann/json.hpp>

#include "judge/archive/writer.hpp"
#include "judge/base/text/escape.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/contest/pages/submit_form.hpp"

namespace nonet::contest {
namespace {

constexpr size_t history_limit = 200;

Json problem_values(const PageContext& page, const ContestProblem& problem) {
  Json values{{"balloon", page.balloon(problem.listed.label)},
              {"title", problem.title()},
              {"time", to_text(problem.model.limits.time)},
              {"memory", to_text(problem.model.limits.memory)}};
  if (page.service.config.scoring == Scoring::ioi) {
    values["most"] = points_text(problem.model.max_score());
  }
  return values;
}

// The team's own row. It includes the team's verdicts during the freeze.
ScoreboardRow own_standing(const PageContext& page) {
  ContestState own{page.state->schedule, {*page.state->find_team(page.viewer.team)}};
  own.teams.front().is_hidden = own.teams.front().is_disqualified = false;
  std::ranges::copy_if(page.state->submissions, std::back_inserter(own.submissions),
                       [&](const TeamSubmission& one) { return one.team == page.viewer.team; });
  return page.standings(own).front();
}

web::Response home_page(const PageContext& page) {
  if (page.viewer.is_jury) return web::redirect("/jury");
  Json problems = Json::array();
  if (page.viewer.sees_problems(page.schedule, page.time)) {
    const ScoreboardRow own = own_standing(page);
    for (const auto& problem : page.service.problem_set.all()) {
      const Cell& cell = own.cells[problems.size()];
      Json values = problem_values(page, *problem);
      values["is_solved"] = cell.is_solved;
      values["earned"] = points_text(cell.score);
      values["tries"] = cell.tries;
      problems.push_back(std::move(values));
    }
  }
  const Clarification* news = nullptr;
  for (const Clarification& one : page.state->clarifications) {
    if (one.team.empty()) news = &one;
  }
  return page.render(
      "home", "Problems",
      {{"problems", std::move(problems)},
       {"is_disqualified", page.state->find_team(page.viewer.team)->is_disqualified},
       {"news", news != nullptr ? news->answer : ""},
       {"form", submit_form_values(page, nullptr)},
       {"list", page.latest_rows([](const TeamSubmission&) { return true; }, history_limit)}});
}

std::shared_ptr<const ContestProblem> problem_in_path(const PageContext& page) {
  if (!page.viewer.sees_problems(page.schedule, page.time)) {
    throw web::HttpError(403, "The problems appear when the contest starts.");
  }
  auto problem = page.service.problem_set.find(page.context.part("label"));
  if (!problem) throw web::HttpError(404, "There is no such problem.");
  return problem;
}

web::Response problem_page(const PageContext& page) {
  const std::shared_ptr<const ContestProblem> problem = problem_in_path(page);
  Json values = problem_values(page, *problem);
  values["loses_partial_points"] = problem->loses_partial_points;
  values["streams"] = problem->model.streams_in_words();
  values["statement"] = problem->statement.html;
  values["samples"] = problem->samples_html;
  const auto offer = [&](const std::string& name) {
    values["downloads"].push_back({{"name", name}, {"link", url_encode(name)}});
  };
  for (const NamedBlob& file : problem->statement.downloads) offer(file.name);
  for (const NamedBlob& file : problem->model.attachments) offer(file.name);
  if (!problem->samples.empty()) offer("samples.zip");
  values["form"] = submit_form_values(page, problem.get());
  return page.render("problem", problem->listed.label + ": " + problem->title(), std::move(values));
}

std::string samples_zip(const ContestProblem& problem) {
  std::vector<archive::ZipEntry> entries;
  for (size_t index = 0; index < problem.samples.size(); ++index) {
    const problem::Sample& sample = problem.samples[index];
    const std::string stem = problem.listed.label + "-" + std::to_string(index + 1);
    if (!sample.interaction.empty()) {
      entries.push_back({stem + ".interaction", Blob(sample.interaction)});
    } else {
      entries.insert(entries.end(), {{stem + ".in", sample.input}, {stem + ".ans", sample.output}});
    }
    if (!sample.arguments.empty())
      entries.push_back({stem + ".args", Blob(shell_words(sample.arguments) + "\n")});
    for (const NamedBlob& file : sample.files)
      entries.push_back({stem + ".files/" + file.name, file.contents});
    for (const NamedBlob& file : sample.expected_files)
      entries.push_back({stem + ".written/" + file.name, file.contents});
  }
  return archive::zip_bytes(entries);
}

web::Response problem_file(const PageContext& page) {
  const std::shared_ptr<const ContestProblem> problem = problem_in_path(page);
  const std::string& name = page.context.part("name");
  for (const auto* files :
       {&problem->statement.pictures, &problem->statement.downloads, &problem->model.attachments}) {
    const auto found = std::ranges::find(*files, name, &NamedBlob::name);
    if (found == files->end()) continue;
    // Sent as a download, so the browser never runs it as our page. <img> still shows a picture.
    const std::string type = web::media_type(name);
    return web::download(name, type.starts_with("image/") ? type : "application/octet-stream",
                         found->contents.text());
  }
  if (name != "samples.zip") throw web::HttpError(404, "There is no such file.");
  return web::download(problem->listed.label + "-samples.zip", "application/zip",
                       samples_zip(*problem));
}

}  // namespace

void add_team_pages(web::Site& site, ContestService& service) {
  site.get("/", web::members, with_page_context(service, home_page));
  site.get("/problems/{label}", web::members, with_page_context(service, problem_page));
  site.get("/problems/{label}/files/{name...}", web::members,
           with_page_context(service, problem_file));
}

}  // namespace nonet::contest
