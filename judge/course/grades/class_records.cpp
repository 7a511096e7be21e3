#include "judge/course/grades/class_records.hpp"

namespace nonet::course {
namespace {

using DecisionsById = std::map<std::string, std::vector<Decision>>;

// A pick applies only to the version of the work that it was made for.
void apply_pick(CourseStore& store, StudentRecord& entry) {
  const Decision* pick = in_force(entry.decisions, Decision::Kind::pick);
  if (pick == nullptr || pick->bundle != entry.latest_bundle) return;
  const std::vector<StoredSubmission> versions = store.versions(entry.work.id);
  StoredSubmission& work = entry.work;
  work = versions.at(pick->target - 1);
  work.bundle = pick->picked;
  work.other_files.clear();
  work.held.clear();
  work.repairs.push_back("staff picked " + pick->files);
  entry.is_latest = pick->target == versions.size();
  if (!entry.is_latest) entry.time = versions[pick->target].earlier_time;
}

void describe_work(CourseStore& store, StudentRecord& entry) {
  apply_pick(store, entry);
  const submission::Receipt& receipt = entry.work.receipt;
  entry.name = join(mapped(receipt.people, &submission::Person::name), ", ");
  if (!receipt.time.empty()) entry.time = receipt.time;
}

void take_decisions(StudentRecord& entry, DecisionsById& decisions, const std::string& id) {
  const auto own = decisions.find(id);
  if (own == decisions.end()) return;
  std::ranges::move(own->second, std::back_inserter(entry.decisions));
  std::ranges::sort(entry.decisions, {}, &Decision::number);
  decisions.erase(own);
}

// In a term, work is stored under its student's own id. The work of one who has left must not go to
// another with a similar id or name.
lms::Enrolment enrolment_by_id(const std::vector<StudentRecord>& entries,
                               const GradingSetup& setup) {
  lms::Enrolment enrolment = lms::enrol(setup.roster.text, setup.roster.path, {});
  std::map<std::string, size_t> left;
  for (size_t index = 0; index < entries.size(); ++index) left[entries[index].work.id] = index;
  for (lms::Student& student : enrolment.students) {
    if (const auto own = left.extract(student.id)) student.submitter = own.mapped();
  }
  for (const auto& [id, index] : left) enrolment.unmatched.push_back(index);
  return enrolment;
}

lms::Enrolment enrolment_of(const std::vector<StudentRecord>& entries, const GradingSetup& setup) {
  if (setup.is_in_term) return enrolment_by_id(entries, setup);
  const auto submitters = mapped(entries, [](const StudentRecord& entry) {
    return lms::Submitter{entry.work.id, entry.work.receipt};
  });
  return lms::enrol(setup.roster.text, to_text(fs::path(setup.roster.path)), submitters,
                    policy_of(setup).date_order);
}

// Adds the students who handed in nothing but whose grade was set. Returns whether there were any.
bool add_missing_with_a_grade(ClassRecords& all, DecisionsById& decisions) {
  const size_t before = all.entries.size();
  for (const lms::Student& student : all.enrolment->students) {
    if (student.submitter) continue;
    StudentRecord entry{.work = {student.id, 0, no_work, {.people = {{student.name}}}},
                        .latest_bundle = no_work};
    for (const std::string& alias : student.aliases) take_decisions(entry, decisions, alias);
    if (in_force(entry.decisions, Decision::Kind::set) != nullptr) {
      all.entries.push_back(entry);
    } else {
      all.absent.push_back({static_cast<size_t>(&student - all.enrolment->students.data()),
                            std::nullopt, entry.decisions});
    }
  }
  std::ranges::sort(all.entries, {}, [](const StudentRecord& entry) { return entry.work.id; });
  return all.entries.size() > before;
}

// Dropped work is matched by itself, so that it never takes a row from work that counts.
void match_dropped(ClassRecords& all, const lms::Enrolment& of_dropped) {
  for (AbsentStudent& absent : all.absent) {
    const lms::Student& student = of_dropped.students.at(absent.student);
    absent.dropped = student.submitter;
    if (!absent.dropped) continue;
    StudentRecord& entry = all.dropped[*absent.dropped];
    if (entry.name.empty()) entry.name = student.name;
  }
}

// A decision for a student with no work yet is stored under one of their ids on the roster.
void join_roster(ClassRecords& all, const GradingSetup& setup, DecisionsById& decisions) {
  all.enrolment = enrolment_of(all.entries, setup);
  if (add_missing_with_a_grade(all, decisions)) all.enrolment = enrolment_of(all.entries, setup);
  std::erase_if(all.absent, [&](const AbsentStudent& absent) {
    return all.enrolment->students[absent.student].submitter.has_value();
  });
  if (!all.dropped.empty()) match_dropped(all, enrolment_of(all.dropped, setup));
  for (const lms::Student& student : all.enrolment->students) {
    if (!student.submitter) continue;
    StudentRecord& entry = all.entries[*student.submitter];
    if (!student.name.empty() && entry.work.receipt.people.size() <= 1) entry.name = student.name;
    // A commit's time can be forged, so a time on the roster counts instead.
    const bool is_on_roster = !student.time.empty() || !student.time_fault.empty();
    if (is_on_roster && entry.is_latest && entry.work.receipt.commit &&
        entry.work.receipt.commit->cutoff.empty()) {
      entry.time.clear();
    }
    if (entry.is_latest && !student.time_fault.empty()) entry.time_fault = student.time_fault;
    // Ignore the roster's time if it belongs to the previous version.
    if (entry.time.empty() && entry.is_latest && student.time != entry.work.earlier_time) {
      entry.time = student.time;
    }
    for (const std::string& alias : student.aliases) take_decisions(entry, decisions, alias);
  }
}

}  // namespace

ClassRecords read_entries(CourseStore& store) {
  DecisionsById decisions;
  for (Decision& one : store.decisions()) decisions[one.id].push_back(std::move(one));
  ClassRecords all;
  for (StoredSubmission& work : store.latest_work()) {
    StudentRecord entry{.latest_bundle = work.bundle};
    entry.work = std::move(work);
    take_decisions(entry, decisions, entry.work.id);
    describe_work(store, entry);
    const bool is_dropped = in_force(entry.decisions, Decision::Kind::drop) != nullptr;
    (is_dropped ? all.dropped : all.entries).push_back(std::move(entry));
  }
  const GradingSetup setup = store.setup().value_or(GradingSetup());
  if (!setup.roster.path.empty()) join_roster(all, setup, decisions);
  for (const auto& [id, left] : decisions) {
    std::ranges::copy_if(left, std::back_inserter(all.orphans), [](const Decision& one) {
      return !one.is_undone && one.kind != Decision::Kind::undo;
    });
  }
  return all;
}

StudentRecord read_entry(CourseStore& store, const std::string& id) {
  StudentRecord entry{store.latest_version(id).value_or(StoredSubmission{id, 0, no_work})};
  entry.latest_bundle = entry.work.bundle;
  entry.decisions = store.decisions_about(id);
  describe_work(store, entry);
  return entry;
}

SheetTimes sheet_times(CourseStore& store) {
  const ClassRecords all = read_entries(store);
  SheetTimes times;
  if (!all.enrolment) return times;
  for (const lms::Student& student : all.enrolment->students) {
    if (student.submitter) times[all.entries[*student.submitter].work.id] = student.time;
  }
  return times;
}

}  // namespace nonet::course
