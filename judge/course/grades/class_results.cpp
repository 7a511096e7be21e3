#include "judge/course/grades/class_results.hpp"

#include <fmt/format.h>

#include "judge/base/os/parallel.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/course/grades/free_days.hpp"
#include "judge/sandbox/guarantees.hpp"
#include "judge/source/similarity.hpp"

namespace nonet::course {
namespace {

grading::Result not_graded(const StudentRecord& entry, const GradingSetup& setup) {
  return {.id = entry.work.id,
          .verdict = grading::Verdict::je,
          .max_score = setup.max_score - problem::total_points(setup.rubric),
          .message = setup.finished ? "these files have not been graded on the problem as it now "
                                      "is; run `nonet grade` again"
                                    : "its grading has not finished; run `nonet grade` again"};
}

bool has_id(const lms::Student& student, const std::string& typed) {
  return student.id == typed || contains(student.aliases, typed);
}

// The dropped work of a student who has no other; or null.
const StudentRecord* dropped_work(const ClassResults& grades, const lms::Student& student) {
  for (const AbsentStudent& absent : grades.absent) {
    if (absent.dropped && &grades.enrolment->students[absent.student] == &student) {
      return &grades.dropped[*absent.dropped];
    }
  }
  return nullptr;
}

[[noreturn]] void refuse_dropped(const std::string& typed, const StudentRecord& entry) {
  throw InputError(fmt::format("{} was dropped; to bring it back, `nonet undo` decision {}",
                               in_quotes(typed),
                               in_force(entry.decisions, Decision::Kind::drop)->number));
}

// The one student on the roster who has this id or name, if they have no work that counts; or null.
const lms::Student* find_absent(const ClassResults& grades, const std::string& typed) {
  if (!grades.enrolment || grades.index_of(typed)) return nullptr;
  std::vector<const lms::Student*> found;
  for (const lms::Student& student : grades.enrolment->students) {
    if (has_id(student, typed) || lower(student.name) == lower(typed)) found.push_back(&student);
  }
  return found.size() == 1 && !found.front()->submitter ? found.front() : nullptr;
}

void read_grade(CourseStore& store, ClassResults& grades, size_t index) {
  StudentRecord& entry = grades.entries[index];
  grading::Result& result = grades.sheet.results[index];
  if (auto outcome = store.outcome(entry.work);
      outcome && outcome->fingerprint == grades.setup.fingerprint) {
    result = std::move(outcome->result);
    entry.failed = std::move(outcome->failed);
    entry.few_failures = std::move(outcome->few_failures);
  } else {
    result = not_graded(entry, grades.setup);
  }
  const std::vector<NamedBlob> files = store.files(entry.work.bundle);
  const source::Code code = source::code_of(files);
  entry.banned_uses = source::banned_uses(code, grades.policy.banned.names);
  entry.similarity_key = source::similarity_key(code);
  grades.breakdowns[index] = final_grade(result, entry, grades.policy, grades.setup.rubric);
  quote_lines(grades.breakdowns[index].marks, entry, files);
}

std::string remark_on(const StudentRecord& entry, const GradeBreakdown& breakdown) {
  Words parts;
  if (breakdown.lateness.is_late) parts.emplace_back("late");
  if (in_force(entry.decisions, Decision::Kind::extend) != nullptr) parts.emplace_back("extended");
  if (!entry.banned_uses.empty() && !breakdown.breaks_policy) parts.emplace_back("banned");
  if (breakdown.is_adjusted()) parts.emplace_back("adjusted");
  if (!breakdown.marks.unmarked.empty()) parts.emplace_back("unmarked");
  return join(parts, ", ");
}

ClassResults results_of(CourseStore& store, ClassRecords records) {
  ClassResults grades{std::move(records), store.folder(), store.setup().value()};
  const GradingSetup& setup = grades.setup;
  grades.policy = policy_of(setup);
  grades.sheet = {.problem = setup.problem, .ignored = setup.ignored};
  grades.sheet.sandbox = sandbox::mode_named(setup.sandbox).value();
  grades.sheet.has_listener = setup.has_listener;
  if (setup.shards > 0) {  // the other shards' students are not missing
    grades.enrolment.reset();
    grades.absent.clear();
  }
  grades.sheet.results.resize(grades.entries.size());
  grades.breakdowns.resize(grades.entries.size());
  parallel_for(grades.entries.size(), available_cores(),
               [&](size_t index) { read_grade(store, grades, index); });
  for (size_t index = 0; index < grades.entries.size(); ++index) {
    grades.sheet.titles.push_back(title_of(grades.entries[index]));
    grades.sheet.remarks.push_back(remark_on(grades.entries[index], grades.breakdowns[index]));
  }
  return grades;
}

}  // namespace

std::string title_of(const StudentRecord& entry) {
  const bool adds_nothing = entry.name.empty() || entry.name == entry.work.id;
  return printable_line(adds_nothing ? entry.work.id : entry.work.id + " (" + entry.name + ")");
}

std::optional<size_t> ClassResults::index_of(const std::string& id) const {
  const auto found = std::ranges::find(sheet.results, id, &grading::Result::id);
  return found == sheet.results.end() ? std::nullopt : std::optional(found - sheet.results.begin());
}

size_t ClassResults::find(const std::string& typed) const {
  Words ids;
  std::set<size_t> named;
  for (const StudentRecord& entry : entries) {
    if (entry.work.id == typed) return ids.size();
    if (!typed.empty() && lower(entry.name) == lower(typed)) named.insert(ids.size());
    ids.push_back(entry.work.id);
  }
  for (size_t at = 0; enrolment && at < enrolment->students.size(); ++at) {
    const lms::Student& student = enrolment->students[at];
    if (!has_id(student, typed) && find_absent(*this, typed) != &student) continue;
    if (student.submitter) return *student.submitter;
    if (const StudentRecord* work = dropped_work(*this, student)) refuse_dropped(typed, *work);
    throw InputError(
        in_quotes(typed) +
        " is on the roster, but has handed nothing in; to grade a file that they sent, name it " +
        student.id + " with its extension, and give it to `nonet grade` with this folder as --out");
  }
  if (named.size() == 1) return *named.begin();
  for (const StudentRecord& entry : dropped) {
    if (entry.work.id == typed) refuse_dropped(typed, entry);
  }
  const std::string remedy = suggest(typed, ids);
  throw InputError(fmt::format("{} has no {}submission {}; {}", to_text(folder),
                               named.empty() ? "" : "single ", in_quotes(typed),
                               remedy.size() < 200 ? remedy : "the ids are in its grades.csv"));
}

std::vector<const lms::Student*> ClassResults::missing() const {
  std::vector<const lms::Student*> students;
  if (!enrolment) return students;
  for (const AbsentStudent& one : absent) {
    if (!one.dropped) students.push_back(&enrolment->students[one.student]);
  }
  return students;
}

// A decision under the id of dropped work would go to that work, and have no effect.
const lms::Student* ClassResults::find_missing(const std::string& typed) const {
  const lms::Student* student = find_absent(*this, typed);
  const auto is_theirs = [&](const StudentRecord& entry) { return entry.work.id == student->id; };
  return student == nullptr || std::ranges::any_of(dropped, is_theirs) ? nullptr : student;
}

std::vector<std::vector<size_t>> ClassResults::identical_sets() const {
  std::map<std::string_view, std::vector<size_t>> by_similarity_key;
  for (size_t at = 0; at < entries.size(); ++at) {
    if (!entries[at].similarity_key.empty())
      by_similarity_key[entries[at].similarity_key].push_back(at);
  }
  std::vector<std::vector<size_t>> sets;
  for (auto& [similarity_key, members] : by_similarity_key) {
    if (members.size() > 1) sets.push_back(std::move(members));
  }
  std::ranges::sort(sets, [](const auto& a, const auto& b) {
    return a.size() != b.size() ? a.size() > b.size() : a < b;
  });
  return sets;
}

std::vector<size_t> ClassResults::with_unreadable_time() const {
  std::vector<size_t> found;
  for (size_t index = 0; index < entries.size(); ++index) {
    if (breakdowns[index].lateness.fault.empty() || !sheet.results[index].score) continue;
    if (in_force(entries[index].decisions, Decision::Kind::set) == nullptr) found.push_back(index);
  }
  return found;
}

std::vector<size_t> ClassResults::unmarked() const {
  std::vector<size_t> found;
  for (size_t index = 0; index < entries.size(); ++index) {
    if (sheet.results[index].score && !breakdowns[index].marks.unmarked.empty())
      found.push_back(index);
  }
  return found;
}

void require_whole_class(const ClassResults& grades) {
  if (grades.setup.shards == 0) return;
  throw InputError(to_text(grades.folder) +
                   " holds one shard of a class; `nonet merge` them first");
}

ClassResults read_class_results(CourseStore& store) {
  const std::int64_t read_at = store.outside_changes();
  ClassRecords records = read_entries(store);
  count_spent_days(store, records.entries);
  ClassResults grades = results_of(store, std::move(records));
  grades.read_at = read_at;
  return grades;
}

ClassResults read_student_results(CourseStore& store, StudentRecord entry) {
  return results_of(store, {{std::move(entry)}});
}

}  // namespace nonet::course
