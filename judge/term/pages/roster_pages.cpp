#include "judge/term/pages/roster_pages.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/text/unicode.hpp"

namespace nonet::term {
namespace {

web::Response roster_page(const TermPage& page) {
  Json values = Json::object();
  const std::vector<RosterStudent> students = page.service.store.students();
  values["count"] = count_of(students.size(), "student");
  for (const RosterStudent& one : students) {
    values["students"].push_back(
        {{"user", one.id}, {"name", one.name}, {"is_added", one.is_added}});
    if (one.id == web::value_of(page.context.query, "show")) {
      values["shown"] = {{"user", one.id},
                         {"password", page.service.credentials->password_of(one.id)}};
    }
  }
  return page.render("roster", "Students", std::move(values));
}

web::Response add_student(const TermPage& page) {
  const auto typed = [&](const char* field) {
    return std::string(trim(to_utf8(page.context.field(field))));
  };
  const std::scoped_lock lock(page.service.staff_mutex);
  return web::redirect("/staff/students?show=" +
                       page.service.add_student({typed("user"), typed("text"), true}));
}

web::Response reset_password(const TermPage& page) {
  const std::scoped_lock lock(page.service.staff_mutex);
  const auto student = page.service.store.student(page.context.part("user"));
  if (!student) throw web::HttpError(404, "There is no such student.");
  page.service.credentials->issue(student->id);
  return web::redirect("/staff/students?show=" + student->id);
}

web::Response remove_student(const TermPage& page) {
  const std::scoped_lock lock(page.service.staff_mutex);
  page.service.remove_student(page.context.part("user"));
  return web::redirect("/staff/students");
}

}  // namespace

void add_roster_pages(web::Site& site, TermService& service) {
  const web::Access staff = web::only(staff_role);
  const std::string base = "/staff/students";
  site.get(base, staff, with_term_page(service, roster_page));
  site.post(base, staff, with_term_page(service, add_student), web::HandlerPool::password);
  site.post(base + "/{user}/password", staff, with_term_page(service, reset_password),
            web::HandlerPool::password);
  site.post(base + "/{user}/remove", staff, with_term_page(service, remove_student));
}

}  // namespace nonet::term
