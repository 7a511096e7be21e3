#include "judge/term/pages/staff_pages.hpp"

#include <nlohmann/json.hpp>

#include "judge/course/report/page_values.hpp"
#include "judge/course/report/student_pages.hpp"
#include "judge/course/report/student_text.hpp"
#include "judge/course/review/review_text.hpp"
#include "judge/marking/pages.hpp"
#include "judge/term/pages/student_work.hpp"

namespace nonet::term {
namespace {

Json assignment_values(const TermPage& page, Assignment& assignment) {
  const AssignmentConfig& config = assignment.config;
  const auto requests = page.service.store.requests(config.id);
  return {
      {"id", config.id},
      {"title", assignment.problem()->title},
      {"zone", config.policy.zone.name()},
      {"opens", has_opened(config, page.time) ? "" : short_time(config.opens, config.policy.zone)},
      {"due", short_time(config.policy.deadline, config.policy.zone)},
      {"released", short_time(page.service.store.released(config.id), config.policy.zone)},
      {"open_requests", std::ranges::count(requests, "", &RegradeRequest::answer)}};
}

web::Response staff_home(const TermPage& page) {
  Json values{{"enrolled", std::to_string(page.service.store.students().size())}};
  for (Assignment& one : page.service.assignments) {
    Json& row = values["assignments"].emplace_back(assignment_values(page, one));
    row["handed_in"] = std::to_string(one.reader.count_with_work());
  }
  return page.render("staff_home", "Assignments", std::move(values));
}

// Nothing if the work is waiting for its result.
std::optional<grading::Result> result_in(Assignment& assignment, const course::ClassResults& grades,
                                         size_t index) {
  const grading::Result& result = grades.sheet.results[index];
  if (result.verdict == grading::Verdict::je &&
      !assignment.reader.outcome_key(grades.entries[index].work, grades.setup.fingerprint))
    return std::nullopt;
  return result;
}

void add_class_rows(Json& values, Assignment& assignment, const course::ClassResults& grades) {
  const Zone& zone = grades.policy.zone;
  size_t waiting = 0;
  for (size_t index = 0; index < grades.entries.size(); ++index) {
    const auto result = result_in(assignment, grades, index);
    waiting += result ? 0 : 1;
    values["rows"].push_back({{"user", grades.entries[index].work.id},
                              {"label", grades.sheet.titles[index]},
                              {"at", short_time(grades.breakdowns[index].lateness.handed_in, zone)},
                              {"verdict", result ? to_text(result->verdict) : "waiting"},
                              {"tone", result ? course::tone_of(result->verdict) : ""},
                              {"score", result && result->score ? points_text(*result->score) : ""},
                              {"remark", grades.sheet.remarks[index]}});
  }
  for (const lms::Student* student : grades.missing())
    values["missing"].push_back({{"user", student->id}, {"name", student->name}});
  values["handed_in"] = std::to_string(grades.entries.size());
  values["missing_count"] = std::to_string(grades.missing().size());
  values["waiting"] = waiting;
  values["unmarked"] = grades.unmarked().size();
}

std::string release_question(const TermPage& page, const course::ClassResults& grades) {
  std::string question = "Show every student their grade, and take no more work?";
  if (grades.policy.deadline > page.time) question += " THE DEADLINE HAS NOT PASSED.";
  if (const size_t count = grades.unmarked().size())
    question += " Not marked yet: " + count_of(count, "student") + ".";
  if (const size_t count =
          grades.sheet.count(grading::Verdict::je) + grades.sheet.count(grading::Verdict::held))
    question += " With no grade yet: " + count_of(count, "student") + ".";
  return question;
}

Json request_values(const RegradeRequest& one, const Zone& zone) {
  return {{"number", one.number}, {"user", one.student},   {"text", one.text},
          {"answer", one.answer}, {"by", one.answered_by}, {"at", short_time(one.made, zone)}};
}

web::Response staff_assignment(const TermPage& page) {
  Assignment& assignment = page.assignment();
  const course::ClassResults grades = course::read_class_results(assignment.reader);
  Json values = assignment_values(page, assignment);
  add_class_rows(values, assignment, grades);
  values["question"] = release_question(page, grades);
  values["warnings"] = assignment.problem()->warnings;
  const std::string& regraded = web::value_of(page.context.query, "problem");
  values["has_changed"] = regraded == "changed";
  values["is_the_same"] = regraded == "same";
  for (const RegradeRequest& one : page.service.store.requests(assignment.config.id))
    values["requests"].push_back(request_values(one, grades.policy.zone));
  values["has_requests"] = values.contains("requests");
  std::vector<course::ReviewItem> items = course::review(assignment.reader, grades);
  std::erase_if(items, [&](const course::ReviewItem& item) {
    return item.kind == course::ReviewItem::Kind::unmarked ||
           (item.kind == course::ReviewItem::Kind::judge_error &&
            !result_in(assignment, grades, item.entries.front()));
  });
  values["concerns"] = items.empty() ? "" : count_of(items.size(), "thing");
  values["review"] = course::review_text(items, grades, {});
  return page.render("staff_assignment", grades.setup.title, std::move(values));
}

web::Response staff_student(const TermPage& page) {
  Assignment& assignment = page.assignment();
  const auto student = page.service.store.student(page.context.part("user"));
  const StudentWork work =
      work_on(page.service, assignment, student ? student->id : page.context.part("user"));
  if (!student && work.hand_ins == 0) throw web::HttpError(404, "There is no such student.");
  Json values = assignment_values(page, assignment);
  values["user"] = work.entry.work.id;
  values["name"] = student ? student->name : work.entry.name;
  values["own_due"] = short_time(work.lateness.due, assignment.config.policy.zone);
  values["is_extended"] = work.lateness.due != assignment.config.policy.deadline;
  values["is_dropped"] = work.is_dropped();
  if (work.hand_ins > 0 && !work.is_dropped()) values["key"] = marking::key_of(work.entry.work.id);
  if (const auto grade = work.grade()) {
    values["final"] = course::grade_values(*grade, 0, grade->sheet.results.front());
    values["final"]["circumstances"] = course::circumstances(*grade, 0);
  }
  return page.render("staff_student", work.entry.work.id, std::move(values));
}

web::Response grades_page(const TermPage& page) {
  const std::vector<RosterStudent> students = page.service.store.students();
  std::vector<Json> rows = mapped(students, [](const RosterStudent& one) {
    return Json{{"user", one.id}, {"name", one.name}};
  });
  std::vector<double> totals(rows.size());
  std::vector<int> days(rows.size());
  Json values = Json::object();
  for (Assignment& assignment : page.service.assignments) {
    values["columns"].push_back(
        {{"id", assignment.config.id},
         {"most", points_text(assignment.reader.setup().value().max_score)}});
    if (assignment.config.policy.late.free_days > 0) values["has_free_days"] = true;
    for (size_t at = 0; at < rows.size(); ++at) {
      const StudentWork work(page.service, assignment, students[at].id, days[at]);
      days[at] += work.free_days_used();
      Json cell{{"id", assignment.config.id}, {"text", work.hand_ins > 0 ? "waiting" : "–"}};
      if (work.is_dropped()) cell["text"] = "dropped";
      if (const auto grade = work.grade()) {
        const grading::Result& result = grade->sheet.results.front();
        cell["text"] = result.score ? points_text(*result.score) : to_text(result.verdict);
        cell["is_unmarked"] = !grade->unmarked().empty();
        totals[at] += result.score.value_or(0);
      }
      rows[at]["cells"].push_back(std::move(cell));
    }
  }
  for (size_t at = 0; at < rows.size(); ++at)
    rows[at].update(Json{{"total", points_text(totals[at])}, {"days", std::to_string(days[at])}});
  values["rows"] = rows;
  values["folder"] = to_text(page.service.folder);
  return page.render("grades", "Grades", std::move(values));
}

}  // namespace

void add_staff_pages(web::Site& site, TermService& service) {
  const auto handler = [&](TermHandler of) { return with_term_page(service, of); };
  const web::Access staff = web::only(staff_role);
  const std::string base = "/staff/assignments/{id}";
  site.get("/staff", staff, handler(staff_home));
  site.get("/staff/grades", staff, handler(grades_page));
  site.get(base, staff, handler(staff_assignment));
  site.get(base + "/students/{user}", staff, handler(staff_student));
  const auto folder_of = [&service](const web::RequestContext& context) {
    Assignment& one = service.assignment(context.part("id"));
    return marking::MarkedFolder{one.reader, one.writer, staff_path(one) + "/mark",
                                 context.user->name,
                                 [&service, &one] { service.reports.note_change(one.folder); }};
  };
  marking::add_marking_pages(site, {base + "/mark", staff, renderer_of(service), folder_of});
}

}  // namespace nonet::term
