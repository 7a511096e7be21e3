#include "judge/term/pages/api.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/report/feedback.hpp"
#include "judge/term/pages/student_work.hpp"
#include "judge/web/json_body.hpp"

namespace nonet::term {
namespace {

web::Response api_terms(const TermPage& page) {
  return web::json(Json::array({{{"id", "term"}, {"name", page.service.config.title}}}));
}

web::Response api_languages(const TermPage& page) {
  Json list = Json::array();
  if (page.service.contexts.empty()) return web::json(list);
  for (const language::Language& one : page.service.contexts.begin()->second.languages) {
    const Words extensions =
        mapped(one.extensions, [](const auto& text) { return text.substr(1); });
    list.push_back({{"id", one.id}, {"name", one.name}, {"extensions", extensions}});
  }
  return web::json(list);
}

web::Response api_hand_in(const TermPage& page) {
  const web::Request& request = page.context.request;
  const Json body = web::json_object_in(request);
  Assignment& assignment = page.service.assignment(web::required_text(body, "problem_id"));
  const size_t number = page.service.hand_in(
      assignment, page.user(), {{{"upload.zip", Blob(web::posted_zip(body))}}, request.received});
  return web::json({{"id", fmt::format("{}.{}", assignment.config.id, number)},
                    {"problem_id", assignment.config.id},
                    {"time", assignment.reader.version(page.user(), number).value().receipt.time}},
                   201);
}

std::string receipt_text(const StudentWork& work, const course::StoredSubmission& version) {
  const Zone& zone = work.assignment.config.policy.zone;
  const auto time = parse_time(version.receipt.time);
  const bool is_late = version.version == work.entry.work.version && work.lateness.is_late;
  return fmt::format("Hand-in {}{}{}. Receipt {:.12}.\n", version.version,
                     time ? " arrived at " + to_text(time->in(zone), zone) : "",
                     is_late ? ", " + course::lateness_text(work.lateness.by) + " late" : "",
                     version.bundle);
}

web::Response api_feedback(const TermPage& page) {
  const std::string& id = page.context.part("hand_in");
  Assignment& assignment = page.service.assignment(std::string(cut(id, ".").first));
  const auto version =
      assignment.reader.version(page.user(), parse_whole(cut(id, ".").second).value_or(0));
  if (!version) throw web::HttpError(404, "You have no such hand-in.");
  const bool awaits_findings =
      assignment.config.has_early_findings && page.service.queue.has(assignment, page.user());
  const StudentWork work(page.service, assignment, page.user(), 0);
  auto result = work.visible_result(*version);
  Json json{{"format", 1},        {"id", id},         {"status", "pending"},
            {"verdict", nullptr}, {"score", nullptr}, {"text", ""}};
  if (version->version == work.entry.work.version && (!result || awaits_findings))
    return web::json(json);
  json["status"] = !result                                   ? "replaced"
                   : result->verdict == grading::Verdict::je ? "delayed"
                                                             : "judged";
  std::string text = "Another hand-in of yours counts, so this one is not graded.\n";
  if (result) {
    result->id = assignment.config.id;
    json["verdict"] = to_text(result->verdict);
    text = report::feedback(*result, {});
  }
  json["text"] = receipt_text(work, *version) + text;
  return web::json(json);
}

}  // namespace

void add_submit_api(web::Site& site, TermService& service) {
  const web::Access students = web::only(student_role);
  const std::string base = "/api/contests/term";
  site.get("/api/contests", web::anyone, with_term_page(service, api_terms));
  site.get(base + "/languages", web::members, with_term_page(service, api_languages));
  site.post(base + "/submissions", students, with_term_page(service, api_hand_in));
  site.get(base + "/submissions/{hand_in}/feedback", students,
           with_term_page(service, api_feedback));
}

}  // namespace nonet::term
