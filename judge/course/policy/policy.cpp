#include "judge/course/policy/policy.hpp"

#include "judge/base/formats/yaml_parser.hpp"
#include "judge/base/text/encoding.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::course {
namespace {

constexpr int policy_format = 1;

Amount read_amount(const yaml::Node& node) {
  if (has_text(node.text(), "%")) return {node.percentage(), true};
  const auto points = parse_number(node.text());
  if (!points) node.fail("write points, such as 5, or a share of the maximum, such as 10%");
  return {*points};
}

void read_deadline(const yaml::Node& root, Policy& policy) {
  const yaml::Node* zone = root.find("zone");
  if (zone != nullptr) {
    const auto named = Zone::named(zone->text());
    if (!named) zone->fail(zone_fault(zone->text()));
    policy.zone = *named;
  }
  const yaml::Node* deadline = root.find("deadline");
  if (deadline == nullptr) return;
  const auto written = parse_time(deadline->text());
  if (!written) {
    deadline->fail("the deadline " + in_quotes(deadline->text()) +
                   " can't be read: " + time_fault(deadline->text()));
  }
  if (zone == nullptr) {
    if (!written->zone) {
      deadline->fail("the deadline has no time zone; add a line such as \"zone: Europe/Oslo\"");
    }
    policy.zone = *written->zone;
  }
  policy.deadline = written->in(policy.zone, true);
}

LateRule read_late(const yaml::Node& node) {
  LateRule rule;
  if (node.is_scalar()) {
    node.one_of({"lms"});
    return rule;
  }
  node.allow_keys({"grace", "penalty", "per", "cap", "free_days"});
  if (const auto* grace = node.find("grace")) rule.grace = grace->duration();
  rule.penalty = read_amount(node.at("penalty"));
  if (const auto* per = node.find("per")) {
    rule.per = std::chrono::hours(per->one_of({"day", "hour"}) == 0 ? 24 : 1);
  }
  if (const auto* cap = node.find("cap")) rule.cap = read_amount(*cap);
  if (const auto* days = node.find("free_days")) rule.free_days = days->whole_number(0, 365);
  return rule;
}

// People write <regex.h> and qsort() as often as regex.h and qsort.
Words read_names(const yaml::Node* list) {
  Words names;
  if (list == nullptr || list->is_null()) return names;
  for (const yaml::Node& node : list->one_or_more()) {
    std::string name = node.text();
    std::erase_if(name, [](char c) { return has_text("<>()\"", {&c, 1}); });
    if (split_blanks(name).size() != 1 || has_text(name, ",")) {
      node.fail("write one name for each item, as in [system, qsort]");
    }
    names.emplace_back(trim(name));
  }
  return names;
}

Bans read_bans(const yaml::Node& node) {
  node.allow_keys({"functions", "headers", "penalty"});
  Bans bans;
  bans.names = {read_names(node.find("functions")), read_names(node.find("headers"))};
  if (const auto* penalty = node.find("penalty")) bans.penalty = read_amount(*penalty);
  return bans;
}

void read_languages(const yaml::Node& root, Policy& policy) {
  const auto id_at = [&](const std::string& word, const yaml::Node& node) {
    return policy.language_places.emplace(lower(word), node.place()).first->first;
  };
  if (const auto* allowed = root.find("languages")) {
    for (const yaml::Node& node : allowed->one_or_more()) {
      policy.languages.push_back(id_at(node.text(), node));
    }
  }
  const yaml::Node* flags = root.find("flags");
  if (flags == nullptr) return;
  for (const yaml::Node& node : flags->entries()) {
    Words& words = policy.flags[id_at(node.key(), node)];
    if (!node.is_scalar()) words = node.texts();
    if (!node.is_scalar()) continue;
    for (const std::string_view word : split_blanks(node.text())) words.emplace_back(word);
  }
}

// How the class's files are to be read.
void read_file_settings(const yaml::Node& root, Policy& policy) {
  if (const auto* order = root.find("date_order")) {
    const bool is_day_first = order->one_of({"day-first", "month-first"}) == 0;
    policy.date_order = is_day_first ? lms::DateOrder::day_first : lms::DateOrder::month_first;
  }
  if (const auto* encoding = root.find("encoding")) {
    policy.encoding = encoding->text();
    if (const std::string fault = encoding_fault(policy.encoding); !fault.empty()) {
      encoding->fail(fault);
    }
  }
  if (const auto* commit = root.find("git_commit")) {
    policy.grades_commit_before_deadline = commit->one_of({"last", "before-deadline"}) == 1;
    if (policy.grades_commit_before_deadline && !policy.deadline) {
      commit->fail("this needs a deadline; add a line such as \"deadline: 2027-01-15 23:59\"");
    }
  }
  if (const auto* pattern = root.find("brightspace_pattern")) {
    policy.brightspace_pattern = pattern->text();
  }
}

}  // namespace

Policy parse_policy(std::string_view text, const fs::path& file) {
  if (text.empty()) return {};
  const yaml::Node root = yaml::parse(text, to_text(file));
  if (root.is_null()) return {};
  yaml::check_format(root, policy_format);
  Words keys = policy_keys();
  keys.insert(keys.end(), {"format", "late.grace", "late.penalty", "late.cap", "late.free_days"});
  root.allow_keys(keys);
  return read_policy(root, file.parent_path());
}

Words policy_keys() {
  return {"deadline",   "zone",     "late",      "roster",
          "languages",  "flags",    "banned",    "brightspace_pattern",
          "date_order", "encoding", "git_commit"};
}

Policy read_policy(const yaml::Node& root, const fs::path& folder) {
  Policy policy;
  read_deadline(root, policy);
  if (const auto* late = root.find("late")) {
    policy.late = read_late(*late);
    if (policy.late.penalty && !policy.deadline) {
      late->fail("a penalty needs a deadline; add a line such as \"deadline: 2027-01-15 23:59\"");
    }
  }
  read_languages(root, policy);
  if (const auto* banned = root.find("banned")) policy.banned = read_bans(*banned);
  if (const auto* roster = root.find("roster")) policy.roster = folder / roster->text();
  read_file_settings(root, policy);
  return policy;
}

Policy policy_of(const GradingSetup& setup) {
  return parse_policy(setup.policy.text, setup.policy.path);
}

Policy load_policy(const fs::path& file) {
  return parse_policy(read_file(file, yaml::file_limit), file);
}

void apply_flags(const Policy& policy, language::Languages& languages) {
  Words known;
  for (language::Language& language : languages) {
    known.push_back(language.id);
    const auto added = policy.flags.find(language.id);
    if (added == policy.flags.end()) continue;
    if (!contains(language.compile, "{flags}")) {
      throw InputError(policy.language_places.at(language.id) + ": " + language.name +
                       " takes no compiler flags; remove them");
    }
    language.flags.insert(language.flags.end(), added->second.begin(), added->second.end());
  }
  for (const auto& [id, place] : policy.language_places) {
    if (contains(known, id)) continue;
    throw InputError(place + ": unknown language " + in_quotes(id) + "; " + suggest(id, known));
  }
}

}  // namespace nonet::course
