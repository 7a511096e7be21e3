// Finds whose work is whose. Each step must point to exactly one student, or it is not taken.

#include "judge/lms/roster/match.hpp"

#include <map>
#include <set>

#include <fmt/format.h>

#include "judge/base/text/encoding.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/lms/roster/names.hpp"

namespace nonet::lms {
namespace {

using Indexes = std::vector<size_t>;

enum class MatchBasis : std::uint8_t { name, key };

struct CandidateMatch {
  size_t submitter = 0;
  MatchBasis basis = MatchBasis::key;
};

struct Search {
  Indexes found;     // one member, or a team
  Indexes possible;  // if no match is certain: the students that it may belong to
  MatchBasis basis = MatchBasis::key;
};

// A spreadsheet drops the zeros from 007.
std::string without_zeros(const std::string& key) {
  if (!std::ranges::all_of(key, is_digit)) return "";
  return key.substr(std::min(key.find_first_not_of('0'), key.size()));
}

// GitHub Classroom names every clone "<assignment>-<user>".
std::string shared_prefix(const std::vector<Submitter>& submitters) {
  if (submitters.size() < 2) return "";
  std::string prefix = submitters.front().id;
  for (const Submitter& submitter : submitters) {
    prefix.erase(std::ranges::mismatch(prefix, submitter.id).in1, prefix.end());
  }
  return prefix.substr(0, prefix.find_last_of("-_") + 1);
}

class StudentIndex {
 public:
  StudentIndex(const LmsSheet& table, const std::vector<SheetStudent>& members,
               const std::vector<Submitter>& submitters)
      : table_(table),
        members_(members),
        submitters_(submitters),
        prefix_(shared_prefix(submitters)) {
    for (size_t index = 0; index < members.size(); ++index) {
      const SheetStudent& member = members[index];
      if (!member.choice.empty()) continue;
      add_to_index(by_lms_id_, lower(member.lms_id), index);
      add_to_index(by_group_, joined_name(member.group), index);
      for (const std::string& key : member.keys) {
        add_to_index(by_key_, caseless(key), index);
        add_to_index(by_loose_key_, without_zeros(key), index);
        if (has_text(key, "@"))
          add_to_index(by_loose_key_, lower(key.substr(0, key.find('@'))), index);
      }
      for (const std::string& order : joined_orders(member.name))
        add_to_index(by_name_, order, index);
    }
  }

  Search search(const Submitter& submitter, const submission::Person& person) const {
    const Lms lms = submitter.receipt.lms;
    if (lms == Lms::none) return search_plain(submitter.id);
    // A team's number may equal some participant's, so its name is tried first.
    if (lms == Lms::moodle && look_up(by_name_, joined_name(person.name)).empty()) {
      Indexes team = look_up(by_group_, joined_name(person.name));
      std::erase_if(team, [&](size_t index) {
        return compare_accents(members_[index].group, person.name) == Accents::different;
      });
      if (!team.empty()) return {team};
    }
    if (lms == table_.lms && table_.lms_id) {
      const Indexes same = look_up(by_lms_id_, lower(submitter.id));
      const bool is_sure = same.size() == 1 && (lms != Lms::moodle || fits(same[0], person.name));
      if (is_sure) return {same};
      return {{}, same.empty() ? look_up(by_name_, joined_name(person.name)) : same};
    }
    // A number that only the LMS uses may be someone else's student number.
    const bool is_lms_number = lms != Lms::blackboard && lms != Lms::gradescope;
    Search search;
    for (const std::string& key :
         {person.email, person.student_id, lms == Lms::gradescope ? "" : submitter.id}) {
      Indexes same = with_key(key);
      if (is_lms_number || same.size() > 1) {
        std::erase_if(same, [&](size_t index) { return !fits(index, person.name); });
      }
      if (same.size() == 1) return {same};
      if (!same.empty()) search.possible = same;
    }
    return by_name(person.name, search);
  }

 private:
  using Index = std::map<std::string, Indexes>;

  static void add_to_index(Index& index, const std::string& key, size_t member) {
    if (key.empty()) return;
    Indexes& filed = index[key];
    if (filed.empty() || filed.back() != member) filed.push_back(member);
  }

  static Indexes look_up(const Index& index, const std::string& key) {
    const auto found = index.find(key);
    return found == index.end() ? Indexes() : found->second;
  }

  bool fits(size_t member, const std::string& name) const {
    // Under blind marking, a download has only "Participant".
    const std::string& identifier = members_[member].rows.front()->at(table_.lms_id.value_or(0));
    return could_be_same_name(members_[member].name, name) ||
           (table_.lms == Lms::moodle && joined_name(identifier).starts_with(joined_name(name)));
  }

  Indexes with_key(const std::string& key) const {
    if (Indexes same = look_up(by_key_, caseless(key)); !same.empty()) return same;
    const std::string number = without_zeros(key);
    return look_up(by_loose_key_, number.empty() ? lower(key) : number);
  }

  Search search_plain(const std::string& id) const {
    Indexes same = with_key(id);
    if (same.empty() && !prefix_.empty()) same = with_key(id.substr(prefix_.size()));
    if (same.empty()) {
      const bool has_prefix = look_up(by_name_, joined_name(id)).empty();
      return by_name(has_prefix ? id.substr(prefix_.size()) : id, {});
    }
    return same.size() == 1 ? Search{same} : Search{{}, same};
  }

  Search by_name(const std::string& name, Search otherwise) const {
    const Indexes alike = look_up(by_name_, joined_name(name));
    Indexes same;
    Indexes near;
    for (const size_t index : alike) {
      const Accents accents = compare_accents(members_[index].name, name);
      if (accents == Accents::same) same.push_back(index);
      if (accents == Accents::left_out) near.push_back(index);
    }
    // "Hung" is also how Hùng's name may be typed, unless there is work in Hùng's own name.
    const bool is_certain = has_accents(name) || std::ranges::all_of(near, [&](size_t index) {
                              return has_work_in_own_name(members_[index]);
                            });
    if (same.size() == 1 && is_certain) return {same, {}, MatchBasis::name};
    if (same.empty() && near.size() == 1) return {near, {}, MatchBasis::name};
    if (!alike.empty()) otherwise.possible = alike;
    return otherwise;
  }

  bool has_work_in_own_name(const SheetStudent& member) const {
    return std::ranges::any_of(submitters_, [&](const Submitter& submitter) {
      const auto& people = submitter.receipt.people;
      const std::string& name = people.empty() ? submitter.id : people.front().name;
      return compare_accents(member.name, name) == Accents::same;
    });
  }

  const LmsSheet& table_;
  const std::vector<SheetStudent>& members_;
  const std::vector<Submitter>& submitters_;
  std::string prefix_;
  Index by_lms_id_, by_key_, by_loose_key_, by_name_, by_group_;
};

class Matcher {
 public:
  Matcher(const LmsSheet& table, std::vector<SheetStudent>& members,
          const std::vector<Submitter>& submitters)
      : table_(table), members_(members), submitters_(submitters), claims_(members.size()) {}

  Matching run() {
    const std::set<size_t> chosen = apply_nonet_id_column();
    const StudentIndex student_index(table_, members_, submitters_);
    for (size_t index = 0; index < submitters_.size(); ++index) {
      std::vector<submission::Person> people = submitters_[index].receipt.people;
      if (people.empty()) people.emplace_back();
      if (chosen.contains(index) && people.size() == 1) continue;
      for (const submission::Person& person : people) {
        const Search search = student_index.search(submitters_[index], person);
        for (const size_t member : search.found) claims_[member].push_back({index, search.basis});
        if (!search.possible.empty()) report_ambiguous_owner(index, search.possible);
      }
    }
    std::vector<bool> is_placed(submitters_.size());
    for (size_t index = 0; index < members_.size(); ++index) {
      choose_submission(members_[index], claims_[index]);
      if (const auto submitter = members_[index].submitter) is_placed[*submitter] = true;
    }
    for (size_t index = 0; index < submitters_.size(); ++index) {
      if (!is_placed[index]) matching_.unmatched.push_back(index);
    }
    return matching_;
  }

 private:
  std::set<size_t> apply_nonet_id_column() {
    std::map<std::string, size_t> by_id;
    for (size_t index = 0; index < submitters_.size(); ++index)
      by_id[submitters_[index].id] = index;
    // macOS writes an accent as a character of its own, and nobody types it so.
    for (size_t index = 0; index < submitters_.size(); ++index)
      by_id.emplace(caseless(submitters_[index].id), index);
    std::set<size_t> chosen;
    for (SheetStudent& member : members_) {
      if (member.choice.empty()) continue;
      const std::string id =
          by_id.contains(member.choice) ? member.choice : caseless(member.choice);
      if (const auto found = by_id.find(id); found != by_id.end()) {
        member.submitter = found->second;
        chosen.insert(found->second);
        continue;
      }
      member.in_doubt = true;
      matching_.ambiguities.push_back(table_.sheet.place(*member.rows.front()) +
                                      ": no submission has the id " + in_quotes(member.choice) +
                                      "; correct it, or empty the cell");
    }
    return chosen;
  }

  void report_ambiguous_owner(size_t submitter, const Indexes& possible) {
    Words names;
    for (const size_t index : possible) {
      members_[index].in_doubt = true;
      names.push_back(fmt::format("{} on line {}", members_[index].label(),
                                  members_[index].rows.front()->line));
    }
    matching_.ambiguities.push_back(fmt::format(
        "{}: the work of {} could be that of {}; add a column \"Nonet ID\", and write {} in it on "
        "the right row",
        table_.sheet.name, label_of(submitters_[submitter]),
        names.size() > 6 ? count_of(names.size(), "student") : list_of(names, "or"),
        printable_line(submitters_[submitter].id)));
  }

  void choose_submission(SheetStudent& member, const std::vector<CandidateMatch>& claims) {
    if (claims.empty()) return;
    const MatchBasis best = std::ranges::max(claims, {}, &CandidateMatch::basis).basis;
    std::set<size_t> candidates;
    for (const CandidateMatch& claim : claims) {
      if (claim.basis == best) candidates.insert(claim.submitter);
    }
    if (candidates.size() == 1) {
      member.submitter = *candidates.begin();
      if (best == MatchBasis::name) ++matching_.by_name;
      return;
    }
    member.in_doubt = true;
    const Words names = mapped(
        candidates, [&](const size_t candidate) { return label_of(submitters_[candidate]); });
    matching_.ambiguities.push_back(fmt::format(
        "{}: {} could each be the work of {}; add a column \"Nonet ID\", and write the id of the "
        "one that counts on this row",
        table_.sheet.place(*member.rows.front()), first_few(names), member.label()));
  }

  const LmsSheet& table_;
  std::vector<SheetStudent>& members_;
  const std::vector<Submitter>& submitters_;
  std::vector<std::vector<CandidateMatch>> claims_;  // for each member
  Matching matching_;
};

}  // namespace

Matching match(const LmsSheet& table, std::vector<SheetStudent>& members,
               const std::vector<Submitter>& submitters) {
  return Matcher(table, members, submitters).run();
}

}  // namespace nonet::lms
