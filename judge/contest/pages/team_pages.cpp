#include "judge/contest/pages/team_pages.hpp"

#include <nlohmann/json.hpp>

#include "judge/archive/writer.hpp"
#include "judge/base/text/escape.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/contest/pages/page_context.hpp"

namespace nonet::contest {
namespace {

constexpr size_t history_limit = 200;
constexpr size_t sample_size_limit = 8 << 10;
constexpr size_t sample_count_limit = 20;

// The form, with what was typed into it if it is shown again. False if this viewer is not a team,
// or the contest has not started.
Json form_values(const PageContext& page, const std::string& label) {
  if (page.viewer.team.empty() || !page.state->schedule.has_started(page.time)) return false;
  Json problems = Json::array();
  for (const auto& problem : page.service.problem_set.all()) {
    problems.push_back({{"value", problem->listed.label},
                        {"text", problem->listed.label + ": " + problem->title()},
                        {"is_chosen", problem->listed.label == label}});
  }
  Json languages = Json::array();
  for (const language::Language& language : page.service.problem_set.languages()) {
    languages.push_back({{"value", language.id},
                         {"text", language.name},
                         {"is_chosen", language.id == page.context.field("language")}});
  }
  return {{"problems", std::move(problems)},
          {"languages", std::move(languages)},
          {"code", page.context.field("code")},
          {"key", web::random_password()}};
}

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
  std::ranges::copy_if(page.state->submissions, std::back_inserter(own.submissions),
                       [&](const TeamSubmission& one) { return one.team == page.viewer.team; });
  return page.standings(own).front();
}

web::Response home_page(const PageContext& page) {
  if (page.viewer.is_jury) return web::redirect("/jury");
  Json problems = Json::array();
  if (page.viewer.sees_problems(page.state->schedule, page.time)) {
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
       {"news", news != nullptr ? news->answer : ""},
       {"form", form_values(page, "")},
       {"list", page.latest_rows([](const TeamSubmission&) { return true; }, history_limit)}});
}

std::shared_ptr<const ContestProblem> problem_in_path(const PageContext& page) {
  if (!page.viewer.sees_problems(page.state->schedule, page.time)) {
    throw web::HttpError(403, "The problems appear when the contest starts.");
  }
  auto problem = page.service.problem_set.find(page.context.part("label"));
  if (!problem) throw web::HttpError(404, "There is no such problem.");
  return problem;
}

std::string sample_text(const Blob& data) {
  const std::string head = data.head(sample_size_limit + 4);
  return std::string(clip(head, sample_size_limit)) + (head.size() > sample_size_limit ? "…" : "");
}

web::Response problem_page(const PageContext& page) {
  const std::shared_ptr<const ContestProblem> problem = problem_in_path(page);
  Json values = problem_values(page, *problem);
  values["has_marks"] = page.service.config.scoring == Scoring::icpc &&
                        has_text(lower(problem->statement.html), "points");
  values["statement"] = problem->statement.html;
  for (const problem::Sample& sample : problem->samples) {
    Json& samples = values["samples"];
    if (samples.size() == sample_count_limit) break;
    samples.push_back({{"number", samples.size() + 1},
                       {"input", sample_text(sample.input)},
                       {"output", sample_text(sample.output)},
                       {"interaction", sample.interaction}});
  }
  const auto offer = [&](const std::string& name) {
    values["downloads"].push_back({{"name", name}, {"link", url_encode(name)}});
  };
  if (problem->statement.html.empty()) {
    for (const NamedBlob& file : problem->statement.files) offer(file.name);
  }
  for (const NamedBlob& file : problem->model.attachments) offer(file.name);
  if (!problem->samples.empty()) offer("samples.zip");
  values["form"] = form_values(page, problem->listed.label);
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
  }
  return archive::zip_bytes(entries);
}

web::Response problem_file(const PageContext& page) {
  const std::shared_ptr<const ContestProblem> problem = problem_in_path(page);
  const std::string& name = page.context.part("name");
  for (const auto* files : {&problem->statement.files, &problem->model.attachments}) {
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

std::vector<NamedBlob> sent_files(const web::RequestContext& context, Bytes limit) {
  const std::vector<web::FormFile>& chosen = context.form.files;
  if (!trim(context.field("code")).empty()) {
    if (!chosen.empty())
      throw Refused(Refusal::Code::invalid, "either paste code or choose files, but not both");
    return {{"", Blob(unix_line_ends(context.field("code")))}};
  }
  if (chosen.empty()) throw Refused(Refusal::Code::invalid, "paste your code, or choose its file");
  if (chosen.size() == 1 && lower(chosen[0].name).ends_with(".zip")) {
    return unzip_sources(chosen[0].contents, limit);
  }
  return mapped(chosen, [](const web::FormFile& file) {
    return NamedBlob{file.name.substr(file.name.find_last_of("/\\") + 1), Blob(file.contents)};
  });
}

web::Response submit_form(const PageContext& page) {
  const web::RequestContext& context = page.context;
  try {
    const std::int64_t id =
        page.service.submit({page.viewer.team, context.field("problem"), context.field("language"),
                             sent_files(context, page.service.config.source_limit),
                             context.field("key"), context.request.received});
    return web::redirect("/submissions/" + std::to_string(id));
  } catch (const Refused& error) {
    const web::HttpError refusal(error.refusal);
    return web::refused(refusal,
                        page.render("resubmit", "Not submitted",
                                    {{"error", refusal.what()},
                                     {"form", form_values(page, context.field("problem"))}}));
  }
}

}  // namespace

void add_team_pages(web::Site& site, ContestService& service) {
  site.get("/", web::members, with_page_context(service, home_page));
  site.get("/problems/{label}", web::members, with_page_context(service, problem_page));
  site.get("/problems/{label}/files/{name...}", web::members,
           with_page_context(service, problem_file));
  site.post("/submissions", web::only(team_role), with_page_context(service, submit_form));
}

}  // namespace nonet::contest
