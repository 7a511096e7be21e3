#include "judge/source/edits/idiom_edits.hpp"

#include <map>

#include <fmt/format.h>

namespace nonet::source {
namespace {

using enum EditKind;
using Declarations = std::vector<Declaration>;

void add_first_values(EditList& list, const Declaration& one) {
  const Outline& code = list.code;
  if (one.lacks_value) {
    size_t last = one.name;
    while (code.is(last + 1, "[")) last = code.token(last + 1).partner;
    list.add(first_value, {code.after(last, one.is_array ? " = {0}" : " = 0")});
    if (!one.is_array) list.add(first_value, {code.after(last, " = 1")});
  }
  // The largest value so far must start below every value, and the smallest above.
  const size_t number = one.name + (code.is(one.name + 2, "-") ? 3 : 2);
  if (!code.is(one.name + 1, "=") || !parse_whole(code[number]) || !code.is_in_body(number) ||
      code.is(code.token(number).parent, "(") || code.is(number + 1, "+ - * / ** <<"))
    return;
  for (const char* extreme : {"-2147483647", "2147483647"})
    list.add(idiom, {code.replacing({one.name + 2, number}, extreme)});
}

// The conversion in a printf or scanf that belongs to the argument at this token.
std::optional<Replacement> conversion_for(const Outline& code, size_t at) {
  const size_t call = code.token(at).parent;
  if (!code.is(call - 1, "printf scanf") || !code.is_literal(call + 1)) return std::nullopt;
  const std::string_view format = code[call + 1];
  size_t start = 0;
  for (size_t comma = call; comma < at; ++comma) {
    if (code.is(comma, ",") && code.token(comma).parent == call && start != std::string::npos)
      start = format.find('%', start + 1);
  }
  const size_t end = format.find_first_of("dicsfgu", start);
  if (start == 0 || end == std::string::npos) return std::nullopt;
  const size_t place = code.token(call + 1).start;
  return Replacement{place + start, place + end + 1,
                     std::string(format.substr(start, end + 1 - start))};
}

// All the variables of one declaration get a wider type, and so do their conversions.
void add_wider_type(EditList& list, const Declarations& all, const Declaration& first) {
  const Outline& code = list.code;
  const size_t type = first.statement.first;
  if (!code.is(type, "int float") || first.name != type + 1 || !code.is_in_body(type) ||
      code.is(code.token(type).parent, "("))
    return;
  const bool is_c = code.dialect() == Dialect::c;
  for (const std::string_view wider : {is_c ? "long long" : "long", "double"}) {
    if (code.is(type, "float") && wider != "double") continue;
    std::vector<Replacement> replacements{code.replacing({type, type}, std::string(wider))};
    for (size_t at = first.scope.first; is_c && at < first.scope.last; ++at) {
      const Declaration* meant = code.is_identifier(at) ? declaration_of(code, all, at) : nullptr;
      auto conversion = meant != nullptr && meant->statement.first == type
                            ? conversion_for(code, at)
                            : std::nullopt;
      if (!conversion || has_text(conversion->text, "l")) continue;
      conversion->text.replace(conversion->text.size() - 1, 1, wider == "double" ? "lf" : "lld");
      if (!contains(replacements, *conversion)) replacements.push_back(*conversion);
    }
    list.add(idiom, replacements);
  }
}

void add_reading_fixes(EditList& list, size_t at) {
  const Outline& code = list.code;
  if (!code.is(at - 2, "scanf")) return;
  for (const auto& [old, next] :
       {std::pair{"\"%c", "\" %c"}, {"%s", "%[^\\n]"}, {"%i", "%d"}, {"\\n\"", "\""}, {",", ""}}) {
    if (has_text(code[at], old))
      list.replace(idiom, at, replace_all(std::string(code[at]), old, next));
  }
}

void add_expression_fixes(EditList& list, const Declarations& all, size_t at) {
  const Outline& code = list.code;
  if (!code.ends_operand(at - 1)) return;
  const TokenRange left = code.operand_until(at - 1);
  const TokenRange right = code.operand_from(at + 1);
  const bool is_java = code.dialect() == Dialect::java;
  if (code.is(at, "/") && !code.is_python())
    list.add(idiom, {code.before(left.first, "(double) ")});
  if (code.is(at, "* +") && !code.is_python() && code.is(left.first - 1, "= += ( return ,"))
    list.add(idiom, {code.before(left.first, is_java ? "(long) " : "(long long) ")});
  if (code.is(at, "%") && !code.is_python())  // The remainder of a negative number is negative.
    list.add(idiom, {code.before(left.first, is_java ? "Math.abs(" : "abs("),
                     code.after(right.last, ")")});
  if (code.is(at, "+ -") && code[right.first] == "1" && !code.is(right.last + 1, "* / %"))
    list.add(constant, {{code.token(at - 1).end, code.token(right.last).end, ""}});
  if (code.is(at, "+ -") && code.is(right.last + 1, "/ // * %"))
    list.add(idiom, {code.before(left.first, "("), code.after(right.last, ")")});
  // a < b < c
  if (code.is(at, "< <= > >= ==") && code.is(right.last + 1, "< <= > >= ==") && !code.is_python())
    list.add(idiom, {code.after(right.last, " && " + std::string(code.text_of(right)))});
  if (!is_java || !code.is(at, "== !=")) return;
  const Declaration* variable = declaration_of(code, all, left.first);
  if ((variable != nullptr && is_one_of(cut(variable->type, " ").first, "String Integer Long")) ||
      code[right.first].starts_with('"') || code.is(left.last, ")")) {
    list.add(idiom, {code.replacing({left.first, right.last},
                                    fmt::format("{}{}.equals({})", code.is(at, "!=") ? "!" : "",
                                                code.text_of(left), code.text_of(right)))});
  }
}

void add_python_fixes(EditList& list, size_t at) {
  const Outline& code = list.code;
  const size_t close = code.token(at).partner;
  // [[0] * 9] * 9 has one row nine times.
  if (code.is(at, "[") && code.is(at + 1, "[") && code.is(close + 1, "*")) {
    const TokenRange count = code.operand_from(close + 2);
    list.add(idiom, {code.replacing({close, count.last},
                                    fmt::format(" for _ in range({})]", code.text_of(count)))});
  }
  if (code.is(at, "is"))
    list.add(idiom, {code.is(at + 1, "not") ? code.replacing({at, at + 1}, "!=")
                                            : code.replacing({at, at}, "==")});
  if (!code.is(at, "input") || !code.is(at + 1, "(") || code.is(at - 2, "int float")) return;
  const TokenRange call = code.operand_from(at);
  const bool splits = has_text(code.text_of(call), "split");
  list.add(idiom, {code.before(at, splits ? "list(map(int, " : "int("),
                   code.after(call.last, splits ? "))" : ")")});
}

// The number of a block, such as i / 3, is used where the block's first index is meant.
void add_block_sizes(EditList& list, TokenRange body) {
  const Outline& code = list.code;
  std::map<std::pair<size_t, std::string_view>, std::vector<Replacement>> by_line_and_name;
  for (size_t at = body.first; at < body.last; ++at) {
    if (!code.is_identifier(at) || !code.is(at + 1, "/ // %") || !parse_whole(code[at + 2]) ||
        code.is(at + 3, "*"))
      continue;
    by_line_and_name[{code.token(at).line, code[at]}].push_back(
        code.after(at + 2, " * " + std::string(code[at + 2])));
  }
  for (const auto& [key, replacements] : by_line_and_name) {
    for (const Replacement& one : replacements) list.add(arithmetic, {one});
    if (replacements.size() > 1) list.add(arithmetic, replacements);
  }
}

// A division in the size of an array, or in an index, must stay whole.
bool is_in_index(const Outline& code, size_t at) {
  return code.is(code.token(at).parent, "[") && !code.is_python();
}

}  // namespace

void add_idiom_edits(EditList& list, const std::vector<Declaration>& declarations) {
  const Outline& code = list.code;
  for (const Declaration& one : declarations) {
    add_first_values(list, one);
    add_wider_type(list, declarations, one);
  }
  for (const TokenRange body : code.bodies()) {
    add_block_sizes(list, body);
    for (size_t at = body.first; at < body.last; ++at) {
      add_reading_fixes(list, at);
      if (!is_in_index(code, at) || code.is(at, "+ -"))
        add_expression_fixes(list, declarations, at);
      if (code.is_python()) add_python_fixes(list, at);
    }
  }
}

}  // namespace nonet::source
