#include "judge/source/edits/token_edits.hpp"

#include <map>

namespace nonet::source {
namespace {

using enum EditKind;

struct Exchange {
  EditKind kind;
  std::string_view token;
  std::string_view others;
};

constexpr std::array<Exchange, 19> binary_operators{{
    {comparison, "<", "<= >"},
    {comparison, "<=", "< >= =="},
    {comparison, ">", ">= <"},
    {comparison, ">=", "> <= =="},
    {comparison, "==", "!= >= <="},
    {comparison, "!=", "== > <"},
    {logic, "&&", "||"},
    {logic, "||", "&&"},
    {logic, "and", "or"},
    {logic, "or", "and"},
    {arithmetic, "+", "- *"},
    {arithmetic, "-", "+"},
    {arithmetic, "*", "+ /"},
    {arithmetic, "/", "% *"},
    {arithmetic, "%", "/"},
    {arithmetic, "//", "/ %"},
    {arithmetic, "+=", "= -="},
    {arithmetic, "-=", "+="},
    {arithmetic, "*=", "+= ="},
}};

constexpr std::array<Exchange, 14> other_words{{
    {logic, "true", "false"},
    {logic, "false", "true"},
    {logic, "True", "False"},
    {logic, "False", "True"},
    {logic, "any", "all"},
    {logic, "all", "any"},
    {logic, "min", "max"},
    {logic, "max", "min"},
    {arithmetic, "++", "--"},
    {arithmetic, "--", "++"},
    {control, "break", "continue"},
    {control, "continue", "break"},
    {control, "elif", "if"},
    {arithmetic, "floor", "ceil"},
}};

// A change of one token.
struct Change {
  EditKind kind;
  size_t at;
  std::string text;
};

bool changes_strictness(const Outline& code, const Change& change) {
  return code.is(change.at, "< <= > >=") && change.text[0] == code[change.at][0];
}

bool is_in_condition(const Outline& code, size_t at) {
  size_t bracket = code.token(at).parent;
  while (code.is(bracket, "(") && code.is(bracket - 1, "( && || !"))
    bracket = code.token(bracket).parent;
  return code.is(bracket, "(") && code.is(bracket - 1, "if while");
}

void add_operator_changes(const Outline& code, size_t at, std::vector<Change>& changes) {
  const auto add_from = [&](const auto& table) {
    const auto found = std::ranges::find(table, code[at], &Exchange::token);
    if (found == table.end()) return;
    for (const std::string_view other : split_blanks(found->others))
      changes.push_back({found->kind, at, std::string(other)});
  };
  add_from(other_words);
  if (code.is(at, "! not")) changes.push_back({logic, at, ""});
  if (code.is(at, "-") && !code.ends_operand(at - 1) && !code.is(at - 1, "++ --"))
    changes.push_back({arithmetic, at, ""});
  if (!code.ends_operand(at - 1) && !code.is(at - 1, "++ --")) return;
  if (code.is_python() && code.is(at, "/")) changes.push_back({arithmetic, at, "//"});
  if (code.is_python() && code.is(at, "%")) return changes.push_back({arithmetic, at, "//"});
  add_from(binary_operators);
  if (!code.is(at, "=")) return;
  if (is_in_condition(code, at)) changes.push_back({comparison, at, "=="});
  if (code.is(code.token(at).parent, "{") || (code.is_python() && code.token(at).parent == 0))
    changes.push_back({arithmetic, at, "+="});
}

void add_constant_changes(const Outline& code, size_t at, EditKind kind,
                          std::vector<Change>& changes) {
  const std::string_view word = code[at];
  if (word.size() == 3 && word[0] == '\'' && !code.is_python() &&
      (is_letter(word[1]) || is_digit(word[1])))
    changes.push_back({kind, at, {'\'', static_cast<char>(word[1] + 1), '\''}});
  const auto number = word.size() > 1 && word[0] == '0' ? std::nullopt : parse_whole(word);
  if (!number) return;
  const bool is_exit_status = code.is(at - 1, "return") && *number == 0 && at + 3 == code.size();
  if (code.is(at - 1, "case") || is_exit_status) return;
  for (const std::int64_t other : {*number + 1, *number - 1})
    changes.push_back(
        {kind, at, other < 0 && code.is(at - 1, "- +") ? "(-1)" : std::to_string(other)});
  if (*number > 1 && code.is(at - 1, "=")) changes.push_back({kind, at, "0"});
}

bool is_assigned(const Outline& code, size_t at) {
  return code.is(at + 1, "= += -= *= /= %= ++ -- in") || code.is(at - 1, "++ -- & for >>") ||
         (code.is_python() && code.is(at + 1, ",") && code.token(at).parent == 0);
}

void add_variable_changes(const Outline& code, size_t at, const std::vector<Declaration>& all,
                          std::vector<Change>& changes) {
  constexpr size_t rival_limit = 5;
  const Declaration* own = declaration_of(code, all, at);
  if (own == nullptr || own->name == at || code.is(at + 1, "(")) return;
  const std::string name(code[at]);
  const bool is_number =
      code.is_python() || is_one_of(own->type, "int long size_t") || own->type == "long long";
  const bool is_bound = code.is(at - 1, "< <= > >= [") || code.is(at + 1, "< <= > >=") ||
                        code.is(code.token(at).parent - 1, "range for") ||
                        code.is(at - 1, "= return /");
  if (is_number && is_bound && !is_assigned(code, at) && !code.is(at + 1, "[ .")) {
    const bool needs_brackets = code.is(at - 1, "* / % -") || code.is(at + 1, "* / % // **");
    for (const char* step : {" - 1", " + 1"})
      changes.push_back({offset, at, needs_brackets ? "(" + name + step + ")" : name + step});
  }
  std::vector<const Declaration*> rivals;
  for (const Declaration& other : all) {
    if (other.type == own->type && code[other.name] != name && other.scope.has(at) &&
        (other.name < at || !code.is_in_body(other.name)))
      rivals.push_back(&other);
  }
  std::ranges::stable_sort(rivals, {}, [&](const Declaration* other) {
    return std::max(other->name, own->name) - std::min(other->name, own->name);
  });
  rivals.resize(std::min(rivals.size(), rival_limit));
  for (const Declaration* other : rivals)
    changes.push_back({variable, at, std::string(code[other->name])});
}

// Changing < to <= is of the same sort as changing > to >=.
std::string sort_of(const Outline& code, const Change& change) {
  if (changes_strictness(code, change)) return change.text.ends_with('=') ? "looser" : "stricter";
  return std::string(code[change.at]) + " " + change.text;
}

// Makes one edit of the changes that have the same key, if there are several.
void add_together(EditList& list, const std::vector<Change>& changes,
                  const std::function<std::string(const Change&)>& key_of) {
  std::map<std::string, std::vector<const Change*>> alike;
  for (const Change& change : changes) {
    const std::string key = key_of(change);
    if (!key.empty()) alike[sort_of(list.code, change) + " " + key].push_back(&change);
  }
  for (const auto& [key, members] : alike) {
    if (members.size() < 2) continue;
    list.add(members.front()->kind, mapped(members, [&](const Change* change) {
               return list.code.replacing({change->at, change->at}, change->text);
             }));
  }
}

bool is_an_arrays_size(const Outline& code, size_t at, const std::vector<Declaration>& all) {
  const size_t bracket = code.token(at).parent;
  return code.is(bracket, "[") &&
         std::ranges::count(all, code.operand_until(code.token(bracket).partner).first,
                            &Declaration::name) > 0;
}

// The < of vector<int> v, the * of char *p, and the = of int n = 0.
bool is_part_of_a_declaration(const Outline& code, size_t at, const std::vector<Declaration>& all) {
  return std::ranges::any_of(all, [&](const Declaration& one) {
    if (code.is(at, "=")) return at == code.operand_from(one.name).last + 1;
    if (at > one.name || at < one.statement.first) return false;
    const bool is_first = std::ranges::none_of(all, [&](const Declaration& other) {
      return other.statement.first == one.statement.first && other.name < one.name;
    });
    return is_first || at + 1 == one.name;
  });
}

}  // namespace

void add_token_edits(EditList& list, const std::vector<Declaration>& declarations) {
  const Outline& code = list.code;
  std::vector<Change> changes;
  for (const TokenRange body : code.bodies()) {
    for (size_t at = body.first; at <= body.last; ++at) {
      if (!code.is(at, "< > * =") || !is_part_of_a_declaration(code, at, declarations))
        add_operator_changes(code, at, changes);
      add_constant_changes(code, at, is_an_arrays_size(code, at, declarations) ? idiom : constant,
                           changes);
      if (code.is_identifier(at)) add_variable_changes(code, at, declarations, changes);
    }
  }
  for (const Change& change : changes) list.replace(change.kind, change.at, change.text);
  add_together(list, changes, [&](const Change& change) {
    return change.kind == offset ? "" : std::to_string(code.token(change.at).line);
  });
  add_together(list, changes, [&](const Change& change) {
    return change.kind == variable
               ? ""
               : std::string(code[change.at - 1]) + " " + std::string(code[change.at + 1]);
  });
  add_together(list, changes, [&](const Change& change) {
    const bool is_in_loop_header = code.is(code.token(change.at).parent - 1, "for while");
    if (change.kind == constant && code[change.at].size() > 1) return "all";
    return changes_strictness(code, change) || change.kind == logic
               ? (is_in_loop_header ? "loops" : "all")
               : "";
  });
}

}  // namespace nonet::source
