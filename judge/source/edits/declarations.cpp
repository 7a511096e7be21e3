#include "judge/source/edits/declarations.hpp"

namespace nonet::source {
namespace {

constexpr std::string_view built_in_types =
    "int long short char unsigned signed float double bool size_t int64_t uint64_t";

// The token after the <...> that starts here; 0 if these are no type's arguments.
size_t after_type_arguments(const Outline& code, size_t at) {
  for (std::ptrdiff_t depth = 0;; ++at) {
    if (code.is(at, "<")) ++depth;
    if (code.is(at, "> >> >>>") && (depth -= std::ssize(code[at])) <= 0) return at + 1;
    if (!code.is_identifier(at) && !code.is_literal(at) && !code.is(at, "< > >> , :: * [ ]"))
      return 0;
  }
}

// The token after the type that starts here; 0 if no name or * follows a type.
size_t after_type(const Outline& code, size_t at) {
  while (code.is_identifier(at)) {
    ++at;
    while (code.is(at, "::") && code.is_identifier(at + 1)) at += 2;
    if (code.is(at, "<") && (at = after_type_arguments(code, at)) == 0) return 0;
    while (code.is(at, "[") && code.is(at + 1, "]")) at += 2;
    size_t name = at;
    while (code.is(name, "* &")) ++name;
    if (code.is_identifier(name) && code.is(name + 1, "= , ; ) [ : ( {") &&
        !(code.is(name + 2, "]") && code.is_identifier(name + 3)))
      return at;
  }
  return 0;
}

TokenRange scope_from(const Outline& code, size_t name) {
  const size_t bracket = code.token(name).parent;
  if (bracket == 0) return {0, code.size()};
  size_t last = code.token(bracket).partner;
  if (!code.is(bracket, "(")) return {code.is_in_body(name) ? name : bracket, last};
  while (last < code.size() && !code.is(last, "{ ;"))
    last = std::max(last, code.token(last).partner) + 1;
  return {name, std::max(last, code.token(last).partner)};
}

void add_declarators(const Outline& code, size_t first, size_t at, std::vector<Declaration>& all) {
  std::string type;
  for (size_t word = first; word < at; ++word) {
    if (!code.is(word, "const static final private public ] >"))
      type += (type.empty() ? "" : " ") + std::string(code.is(word, "[") ? "*" : code[word]);
  }
  const bool is_in_header = code.is(code.token(first).parent, "(");
  const bool is_parameter = is_in_header && !code.is(code.token(first).parent - 1, "for");
  const size_t earlier = all.size();
  for (;; ++at) {
    Declaration one{.type = type};
    for (; code.is(at, "* &"); ++at) one.type += code.is(at, "*") ? " *" : "";
    if (!code.is_identifier(at) || (code.is(at + 1, "(") && !code.is_in_body(at))) break;
    const bool is_plain = one.type == type;
    one.name = at++;
    one.scope = scope_from(code, one.name);
    for (; code.is(at, "["); at = code.token(at).partner + 1) one.type += " *";
    one.is_array = at > one.name + 1;
    one.lacks_value = code.dialect() == Dialect::c && is_plain && !is_in_header &&
                      code.is_in_body(at) && code.is(at, ", ;") && code.is(first, built_in_types);
    all.push_back(std::move(one));
    while (at < code.size() && !code.is(at, ", ; ) }"))
      at = std::max(at, code.token(at).partner) + 1;
    if (is_parameter || !code.is(at, ",")) break;
  }
  for (size_t index = earlier; index < all.size(); ++index) all[index].statement = {first, at - 1};
}

// A name belongs to the `def` at the margin that it stands in, or else to the whole file.
std::vector<Declaration> python_declarations(const Outline& code) {
  const auto is_at_margin = [&](size_t at) {
    const size_t start = code.token(at).start;
    return code.token(at).parent == 0 && (start == 0 || code.text()[start - 1] == '\n');
  };
  std::vector<Declaration> all;
  TokenRange scope{0, code.size()};
  for (size_t at = 1; at < code.size(); ++at) {
    if (is_at_margin(at)) {
      scope = {0, code.size()};
      if (code.is(at, "def class")) {
        for (scope = {at, at}; scope.last + 1 < code.size() && !is_at_margin(scope.last + 1);)
          ++scope.last;
      }
    }
    size_t end = at;
    while (code.is(end + 1, ",") && code.is_identifier(end + 2)) end += 2;
    size_t start = at;
    while (code.is(start - 1, ",") && code.is_identifier(start - 2)) start -= 2;
    const size_t bracket = code.token(at).parent;
    const bool is_bound = (code.is(end + 1, "=") && bracket == 0) || code.is(start - 1, "for") ||
                          (code.is(bracket - 2, "def") && code.is(at - 1, "( ,"));
    if (is_bound && code.is_identifier(at) && !code.is(at - 1, ".") &&
        declaration_of(code, all, at) == nullptr)
      all.push_back({.name = at, .statement = {at, at}, .scope = scope});
  }
  return all;
}

}  // namespace

std::vector<Declaration> declarations_in(const Outline& code) {
  if (code.is_python()) return python_declarations(code);
  std::vector<Declaration> all;
  for (size_t at = 1; at < code.size(); ++at) {
    const size_t bracket = code.token(at).parent;
    const bool starts_parameter =
        code.is(at - 1, "( ,") && code.is(bracket, "(") &&
        (!code.is_in_body(at) || (at == bracket + 1 && code.is(bracket - 1, "for")));
    const bool starts_statement = at == 1 || (code.is(at - 1, "; { } :") && !code.is(bracket, "("));
    if (!starts_parameter && !starts_statement) continue;
    if (const size_t declarator = after_type(code, at)) add_declarators(code, at, declarator, all);
  }
  return all;
}

const Declaration* declaration_of(const Outline& code, const std::vector<Declaration>& all,
                                  size_t at) {
  const auto found = std::find_if(all.rbegin(), all.rend(), [&](const Declaration& one) {
    return one.scope.has(at) && code[one.name] == code[at];
  });
  return found == all.rend() || code.is(at - 1, ". -> ::") ? nullptr : &*found;
}

}  // namespace nonet::source
