#include "judge/term/service.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/course/intake/import_work.hpp"
#include "judge/course/intake/setup.hpp"
#include "judge/term/model/rules.hpp"

namespace nonet::term {
namespace {

constexpr auto term_session_length = std::chrono::hours(24 * 14);
constexpr size_t name_limit = 200;

fs::path term_folder(const fs::path& folder) {
  if (is_file(folder / "contest.db") || course::CourseStore::is_in(folder)) {
    throw InputError(to_text(folder) + " holds a contest or one assignment; choose another --data");
  }
  make_folder(folder);
  return folder;
}

}  // namespace

TermService::TermService(TermConfig chosen, const fs::path& data, grading::JudgeSettings settings,
                         const std::string& languages_file, course::ReportWriter& writer)
    : config(std::move(chosen)),
      folder(term_folder(data)),
      lock(folder, "another `nonet serve`", "stop that one, or choose another folder"),
      reports(writer),
      store(folder),
      accounts(folder / "accounts.db", term_session_length),
      queue(settings.jobs, reports) {
  store.take(config);
  for (const std::string& name : config.staff) {
    if (store.student(name))
      throw InputError(name + " is a student in this term; give the staff member another name");
  }
  const TermSetup setup{roster_csv(), mapped(config.assignments, &AssignmentConfig::id),
                        languages_file.empty() ? "" : course::absolute_location(languages_file)};
  settings.cache_folder = Cache::default_folder();
  for (const AssignmentConfig& one : config.assignments) {
    const auto [context, is_new] = contexts.try_emplace(one.policy.flags, settings);
    language::Languages unchanged = context->second.languages;
    course::apply_flags(one.policy, is_new ? context->second.languages : unchanged);
    if (assignments.empty()) context->second.warn_of_weak_isolation();
    context->second.require_hidden(folder);
    const Assignment& added = assignments.emplace_back(context->second, one, folder, setup);
    if (added.has_new_setup) reports.note_change(added.folder);
  }
  credentials.emplace(
      folder / "credentials.csv", accounts, web::UsersOfRole{std::string(staff_role), config.staff},
      web::UsersOfRole{std::string(student_role), mapped(store.students(), &RosterStudent::id)});
  for (Assignment& one : assignments) resumed += queue.add_backlog(one);
}

Assignment& TermService::assignment(const std::string& id) {
  for (Assignment& one : assignments) {
    if (lower(one.config.id) == lower(id)) return one;
  }
  throw Refused(Refusal::Code::not_found, "there is no assignment " + in_quotes(id),
                suggest(id, mapped(config.assignments, &AssignmentConfig::id)));
}

size_t TermService::hand_in(Assignment& assignment, const std::string& student,
                            IncomingWork incoming) {
  const std::optional<Instant> released = store.released(assignment.config.id);
  const auto require_open = [&](const course::StudentRecord& entry, size_t hand_ins) {
    const StudentRules rules{assignment.config, released, entry, hand_ins};
    if (const auto why = rules.why_closed(incoming.time)) throw Refused(*why);
  };
  // Before it opens, even what the problem takes is secret.
  if (!has_opened(assignment.config, incoming.time)) require_open({}, 0);
  if (const int wait = hand_in_rate_.take(student, now())) {
    throw Refused({Refusal::Code::too_often, "you have handed in very often",
                   "send this again in " + count_of(wait, "second"), wait});
  }
  submission::Submission files =
      read_work(assignment, student, std::move(incoming.files), config.size_limit);
  const std::string name = store.student(student).value_or(RosterStudent()).name;
  course::StoredSubmission work = course::prepare_for_store(
      files, {.people = {{name, student}}, .time = iso_text(incoming.time)},
      assignment.config.policy.encoding);
  course::CourseStore& writer = assignment.writer;
  writer.in_transaction([&] {
    const auto last = writer.latest_version(student);
    work.version = last ? last->version : 0;
    if (last && last->bundle == work.bundle) return;
    require_open(course::read_entry(writer, student), work.version++);
    writer.add_files(work.bundle, files.files);
    writer.save(work);
  });
  queue.add(assignment, student, GradingQueue::Need::hand_in);
  reports.note_change(assignment.folder);
  return work.version;
}

std::string TermService::roster_csv() {
  std::string csv = "ID,Name\n";
  for (const RosterStudent& student : store.students())
    csv.append(student.id)
        .append(",\"")
        .append(replace_all(student.name, "\"", "\"\""))
        .append("\"\n");
  return csv;
}

void TermService::share_roster() {
  const std::string csv = roster_csv();
  for (Assignment& one : assignments) {
    one.set_roster(csv);
    reports.note_change(one.folder);
  }
}

std::string TermService::add_student(const RosterStudent& student) {
  if (const std::string fault = web::user_name_fault(student.id); !fault.empty())
    throw Refused(Refusal::Code::invalid, fault, "choose another ID");
  if (student.name.size() > name_limit || printable_line(student.name) != student.name)
    throw Refused(Refusal::Code::invalid, "a name is one line of up to 200 bytes", "shorten it");
  if (const auto known = store.student(student.id); known && known->name == student.name)
    return known->id;
  if (accounts.find(student.id))
    throw Refused(Refusal::Code::wrong_state, in_quotes(student.id) + " is taken",
                  "choose another ID");
  std::string id = store.add(student);
  credentials->issue(id);
  share_roster();
  return id;
}

void TermService::remove_student(const std::string& id) {
  const auto known = store.student(id);
  if (!known) return;
  if (!store.remove_added(id)) {
    throw Refused(Refusal::Code::wrong_state, "this student is on the roster",
                  "remove them from that file, and start the server again");
  }
  credentials->withdraw(known->id);
  share_roster();
}

}  // namespace nonet::term
