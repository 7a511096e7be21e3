#include "judge/course/grades/free_days.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::course {
namespace {

// What a student is known by in every assignment. Moodle's number is new for each one.
std::vector<Words> identities_of(const ClassRecords& all) {
  std::vector<Words> keys(all.entries.size());
  const auto add = [&](size_t index, const std::string& key) {
    const StoredSubmission& work = all.entries[index].work;
    const bool is_passing = work.receipt.lms == submission::Lms::moodle &&
                            (key == work.id || key.ends_with(" " + work.id));
    if (!key.empty() && !is_passing) add_new(keys[index], {lower(key)});
  };
  for (size_t at = 0; all.enrolment && at < all.enrolment->students.size(); ++at) {
    const lms::Student& student = all.enrolment->students[at];
    if (!student.submitter) continue;
    for (const std::string& alias : student.aliases) add(*student.submitter, alias);
  }
  for (size_t index = 0; index < keys.size(); ++index) {
    const StoredSubmission& work = all.entries[index].work;
    if (work.receipt.lms != submission::Lms::gradescope) add(index, work.id);
    for (const submission::Person& person : work.receipt.people) {
      add(index, person.student_id);
      add(index, person.email);
    }
    if (keys[index].empty()) add(index, "name:" + folded(all.entries[index].name));
  }
  return keys;
}

struct LinkedFolder {
  std::string name;
  Policy policy;
  std::vector<int> days_late;  // of each entry
  std::multimap<std::string, size_t> by_key;
  std::multimap<std::string, size_t> by_name;
};

auto place_in_term(const Policy& policy, const fs::path& folder) {
  return std::pair(policy.deadline, fs::weakly_canonical(folder).filename().native());
}

LinkedFolder read_linked(CourseStore& store, Policy policy) {
  LinkedFolder linked{to_text(store.folder()), std::move(policy)};
  const ClassRecords all = read_entries(store);
  const std::vector<Words> keys = identities_of(all);
  for (size_t index = 0; index < keys.size(); ++index) {
    linked.days_late.push_back(days_late(all.entries[index], linked.policy));
    for (const std::string& key : keys[index]) linked.by_key.emplace(key, index);
    if (keys[index].size() == 1 && keys[index][0].starts_with("name:")) continue;
    linked.by_name.emplace("name:" + folded(all.entries[index].name), index);
  }
  return linked;
}

// Those that come before this one, in order. Throws InputError if one can't be read.
std::vector<LinkedFolder> earlier_folders(const fs::path& own, const GradingSetup& setup,
                                          const Policy& policy) {
  std::map<decltype(place_in_term(policy, own)), std::vector<LinkedFolder>> by_place;
  for (const std::string& link : setup.linked) {
    const fs::path folder = fs::weakly_canonical(own / link);
    if (!CourseStore::is_in(folder)) {
      throw InputError("its free days depend on " + to_text(folder) + ", which is gone; put that " +
                       "back, or run `nonet gradebook` on all the folders as they now are");
    }
    CourseStore store(folder, CourseStore::Use::read);
    Policy theirs = policy_of(store.setup().value());
    const auto place = place_in_term(theirs, folder);
    if (theirs.late.free_days > 0 && place < place_in_term(policy, own))
      by_place[place].push_back(read_linked(store, std::move(theirs)));
  }
  std::vector<LinkedFolder> all;
  for (auto& [place, folders] : by_place) std::ranges::move(folders, std::back_inserter(all));
  return all;
}

// How late each piece of work is that may be this student's. A name counts only where one of the
// two folders has nothing better.
std::set<int> possible_lateness(const LinkedFolder& folder, const StudentRecord& entry,
                                const Words& keys) {
  std::set<int> days;
  const auto look_up = [&](const auto& index, const std::string& key) {
    for (auto [at, end] = index.equal_range(key); at != end; ++at)
      days.insert(folder.days_late[at->second]);
  };
  for (const std::string& key : keys) {
    look_up(folder.by_key, key);
    look_up(folder.by_name, key);
  }
  if (days.empty() && !entry.name.empty()) look_up(folder.by_key, "name:" + folded(entry.name));
  return days;
}

// Those with free days among the named folders, and among all that they are linked with.
std::vector<fs::path> folders_that_share(std::vector<fs::path> folders) {
  std::vector<fs::path> sharing;
  std::map<std::tuple<std::string, std::string, std::optional<Instant>>, fs::path> assignments;
  for (size_t at = 0; at < folders.size(); ++at) {
    const GradingSetup setup = CourseStore(folders[at], CourseStore::Use::read).setup().value();
    const Policy policy = policy_of(setup);
    const fs::path folder = fs::canonical(folders[at]);
    if (policy.late.free_days == 0 || setup.is_in_term || contains(sharing, folder)) continue;
    const auto [first, is_new] =
        assignments.try_emplace({setup.assignment, setup.problem, policy.deadline}, folder);
    if (!is_new) {
      throw InputError(to_text(folder) + " has the same problem and deadline as " +
                       to_text(first->second) +
                       ", so its free days would be spent twice; name only one of them");
    }
    sharing.push_back(folder);
    for (const std::string& link : setup.linked) {
      if (CourseStore::is_in(folder / link)) folders.push_back(folder / link);
    }
  }
  return sharing;
}

}  // namespace

void count_spent_days(CourseStore& store, std::vector<StudentRecord>& entries) {
  const GradingSetup setup = store.setup().value();
  if (setup.linked.empty()) return;
  const Policy policy = policy_of(setup);
  if (policy.late.free_days == 0) return;
  std::vector<LinkedFolder> earlier;
  try {
    earlier = earlier_folders(store.folder(), setup, policy);
  } catch (const InputError& error) {
    for (StudentRecord& entry : entries) entry.days_fault = error.what();
  }
  if (earlier.empty()) return;
  const ClassRecords all = read_entries(store);
  const std::vector<Words> keys = identities_of(all);
  std::map<std::string, Words> keys_by_id;
  std::multiset<std::string> used;
  for (size_t index = 0; index < keys.size(); ++index) {
    keys_by_id[all.entries[index].work.id] = keys[index];
    used.insert(keys[index].begin(), keys[index].end());
  }
  for (StudentRecord& entry : entries) {
    const Words& own = keys_by_id[entry.work.id];
    for (const LinkedFolder& folder : earlier) {
      std::set<int> days = possible_lateness(folder, entry, own);
      if (own.size() == 1 && used.count(own[0]) > 1) days.insert(0);
      if (days.size() > 1) {
        entry.days_fault = "several submissions in " + folder.name + " may be this student's, so " +
                           "their free days are not known; give each folder a roster with the " +
                           "students' email addresses, or set the grade by hand";
      } else if (!days.empty()) {
        entry.days_spent += free_days_for(*days.begin(), folder.policy.late, entry.days_spent);
      }
    }
  }
}

void link_folders(const std::vector<fs::path>& folders) {
  if (folders.size() < 2) return;
  const std::vector<fs::path> sharing = folders_that_share(folders);
  for (const fs::path& folder : sharing) {
    const Words old = CourseStore::setup_in(folder).value().linked;
    Words links = old;
    std::erase_if(links, [&](const std::string& link) {
      if (CourseStore::is_in(folder / link)) return false;
      spdlog::warn("{} is gone, so the free days that were spent there no longer count in {}",
                   to_text((folder / link).lexically_normal()), to_text(folder));
      return true;
    });
    for (const fs::path& other : sharing) {
      if (other != folder) add_new(links, {other.lexically_relative(folder)});
    }
    if (links == old) continue;
    CourseStore store(folder, CourseStore::Use::change);
    GradingSetup setup = store.setup().value();
    setup.linked = links;
    store.save(setup);
    spdlog::info("{} now shares its free days with {}", to_text(folder),
                 printable_line(list_of(links)));
  }
}

}  // namespace nonet::course
