#include "judge/term/pages/staff_actions.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/course/decision_session.hpp"

namespace nonet::term {
namespace {

web::Response set_release(const TermPage& page) {
  const Assignment& assignment = page.assignment();
  const std::scoped_lock lock(page.service.staff_mutex);
  TermStore& store = page.service.store;
  const std::string& id = assignment.config.id;
  store.set_released(id, page.context.field("released") == "no"
                             ? std::nullopt
                             : std::optional(store.released(id).value_or(page.time)));
  return web::redirect(staff_path(assignment));
}

web::Response regrade(const TermPage& page) {
  Assignment& assignment = page.assignment();
  bool has_changed = false;
  try {
    has_changed = assignment.reload();
  } catch (const std::runtime_error& error) {
    throw Refused(Refusal::Code::wrong_state,
                  std::string("the problem has a fault: ") + error.what(), "fix it first");
  }
  page.service.queue.add_backlog(assignment);
  page.service.reports.note_change(assignment.folder);
  return web::redirect(staff_path(assignment) +
                       (has_changed ? "?problem=changed" : "?problem=same"));
}

web::Response extend(const TermPage& page) {
  Assignment& assignment = page.assignment();
  const auto student = page.service.store.student(page.context.part("user"));
  if (!student) throw web::HttpError(404, "There is no such student.");
  const std::string& typed = page.context.field("until");
  const auto until = parse_time(typed);
  if (!until) throw InputError(in_quotes(typed) + " can't be read: " + time_fault(typed));
  const course::Decision extension{
      .id = student->id,
      .kind = course::Decision::Kind::extend,
      .until = course::extended_deadline(assignment.config.policy, *until),
      .who = page.user(),
      .when = page.time,
      .why = std::string(trim(clip(to_utf8(page.context.field("text")), 1000)))};
  assignment.writer.in_transaction([&] {
    const auto earlier = assignment.writer.decisions_about(student->id);
    const course::Decision* old = course::in_force(earlier, extension.kind);
    if (old == nullptr || old->until != extension.until) assignment.writer.add(extension);
  });
  // It may give back free days to later assignments.
  for (const Assignment& one : page.service.assignments)
    page.service.reports.note_change(one.folder);
  return web::redirect(staff_path(assignment) + "/students/" + student->id);
}

// The points are stored before the answer, under a reason that names the request. So if the server
// dies between the two, sending the form again does not add them twice.
void add_regrade_points(const TermPage& page, Assignment& assignment,
                        const RegradeRequest& request) {
  const std::string& typed = page.context.field("points");
  if (trim(typed).empty()) return;
  const double points = course::signed_points_in(typed);
  const course::StudentRecord entry = course::read_entry(assignment.writer, request.student);
  if (entry.latest_bundle == course::no_work) {
    throw InputError(
        "this student has handed nothing in; give them an extension, or set their "
        "grade with `nonet adjust --set`");
  }
  const std::string why = fmt::format("regrade request {}", request.number);
  if (contains(mapped(entry.decisions, &course::Decision::why), why) || points == 0) return;
  assignment.writer.add({.id = request.student,
                         .points = points,
                         .who = page.user(),
                         .when = page.time,
                         .why = why,
                         .bundle = entry.latest_bundle,
                         .max_score = assignment.writer.setup().value().max_score});
  page.service.reports.note_change(assignment.folder);
}

web::Response answer_request(const TermPage& page) {
  Assignment& assignment = page.assignment();
  const std::string text = typed_text(page.context);
  const std::scoped_lock lock(page.service.staff_mutex);
  for (RegradeRequest& one : page.service.store.requests(assignment.config.id)) {
    if (std::to_string(one.number) != page.context.part("number")) continue;
    if (one.answer.empty()) {
      add_regrade_points(page, assignment, one);
      one.answer = text;
      one.answered_by = page.user();
      page.service.store.save_answer(one);
    }
    if (one.answer != text)
      throw web::HttpError(409, one.answered_by + " has answered this request already.");
    return web::redirect(staff_path(assignment) + "#requests");
  }
  throw web::HttpError(404, "There is no such request.");
}

}  // namespace

void add_staff_actions(web::Site& site, TermService& service) {
  const auto handler = [&](TermHandler of) { return with_term_page(service, of); };
  const web::Access staff = web::only(staff_role);
  const std::string base = "/staff/assignments/{id}";
  site.post(base + "/release", staff, handler(set_release));
  site.post(base + "/regrade", staff, handler(regrade));
  site.post(base + "/students/{user}/extend", staff, handler(extend));
  site.post(base + "/requests/{number}", staff, handler(answer_request));
}

}  // namespace nonet::term
