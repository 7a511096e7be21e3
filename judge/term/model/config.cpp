#include "judge/term/model/config.hpp"

#include <set>

#include <nlohmann/json.hpp>

#include "judge/base/formats/json.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/course/intake/setup.hpp"
#include "judge/lms/roster/roster.hpp"
#include "judge/web/accounts.hpp"

namespace nonet::term {
namespace {

constexpr int term_format = 1;
constexpr Bytes largest_size_limit = mebibytes(16);

Json as_plain_json(const yaml::Node& node) {
  if (node.is_null()) return nullptr;
  if (node.is_scalar()) return node.text();
  if (node.is_list()) return mapped(node.items(), as_plain_json);
  Json object = Json::object();
  for (const yaml::Node& entry : node.entries()) object[entry.key()] = as_plain_json(entry);
  return object;
}

// The keys that the top of the file gives to every assignment, and that each may change.
Words shared_keys() {
  Words keys = course::policy_keys();
  std::erase(keys, "roster");
  keys.insert(keys.end(), {"opens", "closes", "tries", "early_findings"});
  return keys;
}

std::string policy_as_text(const yaml::Node& merged) {
  Json policy = Json::object();
  for (const std::string& key : course::policy_keys()) {
    const yaml::Node* value = merged.find(key);
    if (value != nullptr && key != "roster") policy[key] = as_plain_json(*value);
  }
  return json_text(policy);
}

// A date alone is the start of that day for "opens", and its end for "closes".
std::optional<Instant> read_moment(const yaml::Node* node, const Zone& zone) {
  if (node == nullptr) return std::nullopt;
  auto written = parse_time(node->text());
  if (!written) node->fail(in_quotes(node->text()) + " can't be read: " + time_fault(node->text()));
  const bool is_start = node->key() == "opens";
  if (is_start && !written->has_time_of_day)
    written->clock = std::chrono::floor<std::chrono::days>(written->clock);
  return written->in(zone, !is_start);
}

std::string read_assignment_id(const yaml::Node& node) {
  if (!web::user_name_fault(node.text()).empty() || has_text(node.text(), ".")) {
    node.fail(
        "an id names a folder, so write up to 36 letters, digits, \"_\" and \"-\", as in week3");
  }
  return node.text();
}

AssignmentConfig read_assignment(const yaml::Node& own, const yaml::Node& root,
                                 const fs::path& folder) {
  if (!own.is_map())
    own.fail("write an assignment as {id: week3, problem: FOLDER, deadline: 2027-01-15 23:59}");
  Words keys = shared_keys();
  keys.insert(keys.end(), {"id", "title", "problem"});
  own.allow_keys(keys);
  const yaml::Node merged = own.with_defaults(root);
  AssignmentConfig one{.id = read_assignment_id(own.at("id")), .place = own.place()};
  if (const auto* title = own.find("title")) one.title = trim(title->text());
  const std::string& named = own.at("problem").text();
  one.problem =
      is_folder(folder / named) || is_file(folder / named) ? (folder / named).native() : named;
  one.policy = course::read_policy(merged, folder);
  one.policy_text = policy_as_text(merged);
  one.opens = read_moment(merged.find("opens"), one.policy.zone);
  one.closes = read_moment(merged.find("closes"), one.policy.zone);
  if (one.policy.deadline && one.opens >= one.policy.deadline)
    merged.at("opens").fail("it opens after its deadline; correct one of the two times");
  if (one.closes && one.closes < one.policy.deadline)
    merged.at("closes").fail("it closes before its deadline; correct one of the two times");
  if (const auto* tries = merged.find("tries")) one.tries = tries->whole_number(1, 1'000'000);
  if (const auto* early = merged.find("early_findings")) one.has_early_findings = early->boolean();
  return one;
}

std::vector<RosterStudent> read_roster(const yaml::Node& root, const fs::path& folder,
                                       const Words& staff) {
  const yaml::Node& node = root.at("roster");
  const fs::path file = folder / node.text();
  if (!is_file(file)) node.fail(to_text(file) + " is not there; name a CSV file with ID and Name");
  const yaml::Node* encoding = root.find("encoding");
  const std::string text = course::roster_as_csv(read_file(file, yaml::file_limit), to_text(file),
                                                 encoding != nullptr ? encoding->text() : "");
  std::set<std::string> taken;
  for (const std::string& name : staff) taken.insert(lower(name));
  std::vector<RosterStudent> roster;
  for (const lms::Student& student : lms::enrol(text, to_text(file), {}).students) {
    std::string fault = web::user_name_fault(student.id);
    if (fault.empty() && !taken.insert(lower(student.id)).second)
      fault = "another student or one of the staff has that name";
    if (!fault.empty()) {
      throw InputError(to_text(file) + ": " + in_quotes(student.id) + " can't be a user name: " +
                       fault + ". Give each student one in a first column with the heading ID");
    }
    roster.push_back({student.id, student.name});
  }
  return roster;
}

Words read_staff(const yaml::Node* list) {
  Words staff{std::string(staff_role)};
  if (list == nullptr) return staff;
  for (const yaml::Node& node : list->one_or_more()) {
    if (const std::string fault = web::user_name_fault(node.text()); !fault.empty())
      node.fail(fault);
    const auto is_same = [&](const std::string& name) { return lower(name) == lower(node.text()); };
    if (std::ranges::none_of(staff, is_same)) staff.push_back(node.text());
  }
  return staff;
}

}  // namespace

bool is_term(const yaml::Node& root) {
  return root.is_map() && root.find("assignments") != nullptr;
}

TermConfig read_term(const yaml::Node& root, const fs::path& file) {
  yaml::check_format(root, term_format);
  Words keys = shared_keys();
  keys.insert(keys.end(), {"format", "title", "roster", "staff", "size_limit", "assignments",
                           "late.free_days"});
  root.allow_keys(keys);
  const fs::path folder = fs::absolute(file).parent_path();
  TermConfig term{"Course", read_staff(root.find("staff"))};
  if (const auto* title = root.find("title")) term.title = trim(title->text());
  if (const auto* limit = root.find("size_limit")) {
    term.size_limit = limit->bytes();
    if (term.size_limit < kibibytes(1) || term.size_limit > largest_size_limit)
      limit->fail("write a size from 1KiB to " + to_text(largest_size_limit));
  }
  std::set<std::string> ids;
  for (const yaml::Node& node : root.at("assignments").items()) {
    const AssignmentConfig& one =
        term.assignments.emplace_back(read_assignment(node, root, folder));
    if (!ids.insert(lower(one.id)).second)
      node.fail("two assignments have the id " + in_quotes(one.id) + "; change one");
  }
  std::ranges::sort(term.assignments, {}, [](const AssignmentConfig& one) {
    return std::pair(one.policy.deadline.value_or(Instant::max()), one.id);
  });
  term.roster = read_roster(root, folder, term.staff);
  return term;
}

}  // namespace nonet::term
