#include "judge/contest/pages/submit_form.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/text/unicode.hpp"
#include "judge/contest/judging/feedback.hpp"

namespace nonet::contest {
namespace {

struct Draft {
  std::string language;
  std::string code;
};

std::string last_language(const PageContext& page) {
  const auto& all = page.state->submissions;
  const auto last = std::find_if(all.rbegin(), all.rend(), [&](const TeamSubmission& one) {
    return one.team == page.viewer.submitter();
  });
  return last == all.rend() ? "" : last->language;
}

// "Edit and resubmit" names an earlier submission in the query.
Draft first_draft(const PageContext& page) {
  const std::string& id = web::value_of(page.context.query, "from");
  if (id.empty()) return {last_language(page)};
  const TeamSubmission& one = own_submission(*page.state, page.viewer, id);
  return {one.language, to_utf8(page.service.store.files(one.id).front().contents.text())};
}

Json filled_form(const PageContext& page, const ContestProblem* problem, const Draft& draft,
                 const std::string& suggested) {
  const ProblemSet& problem_set = page.service.problem_set;
  const auto all = problem_set.all();
  Json problems = Json::array();
  for (const auto& one : all) {
    problems.push_back(
        {{"value", one->listed.label}, {"text", one->listed.label + ": " + one->title()}});
  }
  Json languages = Json::array();
  for (const language::Language& language : problem_set.languages()) {
    Words labels;
    for (const auto& one : all) {
      if (one->model.allows(language.id) &&
          (problem == nullptr || one->listed.label == problem->listed.label))
        labels.push_back(one->listed.label);
    }
    if (labels.empty()) continue;
    languages.push_back({{"value", language.id},
                         {"text", language.name},
                         {"labels", join(labels, " ")},
                         {"is_chosen", language.id == draft.language}});
  }
  if (problem == nullptr && all.size() == 1) problems[0]["is_chosen"] = true;
  return {{"label", problem == nullptr ? "" : problem->listed.label},
          {"problems", std::move(problems)},
          {"languages", std::move(languages)},
          {"suggested", suggested},
          {"code", draft.code},
          {"key", web::random_password()}};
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
  const std::string& language = context.field("language");
  // A language that the form only suggested gives way to what the code plainly is.
  const bool is_chosen = language != context.field("suggested");
  try {
    const std::int64_t id = page.service.submit(
        {page.viewer.submitter(), context.field("problem"), is_chosen ? language : "",
         sent_files(context, page.service.config.source_limit), context.field("key"),
         context.request.received, language.empty() ? last_language(page) : language});
    return web::redirect("/submissions/" + std::to_string(id));
  } catch (const InputError& error) {
    if (!page.viewer.sees_problems(page.schedule, page.time)) throw;
    const web::HttpError refusal(refusal_of(error));
    const auto problem = page.service.problem_set.find(context.field("problem"));
    return web::refused(
        refusal,
        page.render("resubmit", "Not submitted",
                    {{"error", refusal.what()},
                     {"next", problem ? "/problems/" + problem->listed.label : "/"},
                     {"form", filled_form(page, problem.get(), {language, context.field("code")},
                                          context.field("suggested"))}}));
  }
}

}  // namespace

Json submit_form_values(const PageContext& page, const ContestProblem* problem) {
  if (why_closed(*page.state, page.viewer.submitter(), page.time)) return false;
  const Draft draft = first_draft(page);
  return filled_form(page, problem, draft, draft.language);
}

void add_submit_form(web::Site& site, ContestService& service) {
  site.post("/submissions", web::members, with_page_context(service, submit_form));
}

}  // namespace nonet::contest
