#include "judge/source/token_position.hpp"

namespace nonet::source {
namespace {

constexpr std::ptrdiff_t farthest = 200;

// As sum is in "int n = 0, *sum;".
bool is_later_declarator(const TokenPosition& name) {
  if (name[-1] != ",") return false;
  std::ptrdiff_t step = -1;
  for (int depth = 0; step > -farthest; --step) {
    if (depth == 0 && (name[step].empty() || name.is(step, "; { ( ["))) break;
    if (depth == 0 && name[step] == "}" && name[step + 1] != ",") break;
    if (name.is(step, ") ] }")) ++depth;
    if (name.is(step, "( [ {")) --depth;
  }
  const TokenPosition second = name.moved(step + 2);
  return (is_name(second[0]) || second[0] == "*") && second.follows_a_type();
}

bool is_python_parameter(const TokenPosition& name) {
  if (!name.is(-1, "( , *")) return false;
  int depth = 0;
  for (std::ptrdiff_t step = -1; step > -farthest && !name[step].empty(); --step) {
    if (name.is(step, ") ] }")) ++depth;
    if (name.is(step, "( [ {") && depth-- == 0) return name[step - 2] == "def";
  }
  return false;
}

// Assigned to, a parameter, or the variable of a loop.
bool is_bound_in_python(const TokenPosition& name) {
  std::ptrdiff_t after = 1;
  while (after < 40 && name[after] == "," && is_name(name[after + 1])) after += 2;
  if (name[after] == ")" && after > 1) ++after;
  if (name[after] == "=" && name[after + 1] != "=") return true;
  if (name[1] == ":" &&
      (name[2] == "=" || (name[3] == "=" && name.is(2, "int float str list bool"))))
    return true;
  std::ptrdiff_t before = -1;
  while (before > -40 && name[before] == ",") before -= 2;
  if (name[before] == "(" && name[before - 1] == "for") return true;
  return name.is(before, "for lambda as global nonlocal") || is_python_parameter(name);
}

bool is_string(std::string_view token) { return token.find_first_of("\"'`") == 0; }

std::string unquoted(std::string_view text) {
  return std::string(text.substr(1, text.find_first_of(">\"'`", 1) - 1));
}

}  // namespace

std::string_view TokenPosition::operator[](std::ptrdiff_t step) const {
  const size_t index = at + step;
  return index < file.tokens.size() ? file.tokens[index] : "";
}

bool TokenPosition::is(std::ptrdiff_t step, std::string_view words) const {
  return is_one_of((*this)[step], words);
}

std::string_view TokenPosition::rest_of_line() const {
  return cut({file.tokens[at].data(), file.text.data() + file.text.size()}, "\n").first;
}

std::ptrdiff_t TokenPosition::after_brackets(std::ptrdiff_t step) const {
  ++step;
  for (int depth = 1; depth > 0 && step < farthest; ++step) {
    depth += (*this)[step] == "(" ? 1 : (*this)[step] == ")" ? -1 : 0;
  }
  return step;
}

bool TokenPosition::follows_a_type() const {
  if (file.dialect == Dialect::python) return (*this)[-1] == "def";
  if ((*this)[-2] == "define") return false;
  return (*this)[-1] == "*" ||
         (is_name((*this)[-1]) &&
          !is(-1, "return else do import in and or not if elif while new yield then begin"));
}

bool TokenPosition::is_definition() const {
  if (is(-1, "fn func") && is(1, "< [")) return true;
  if (file.dialect == Dialect::pascal) return is(is_qualified() ? -3 : -1, "function procedure");
  if ((*this)[1] != "(") return false;
  if (is(-1, "def fn func function procedure")) return true;
  if (file.dialect == Dialect::go) {  // func (s *Stack) Sort(
    for (std::ptrdiff_t step = -2; step > -12 && (*this)[-1] == ")"; --step) {
      if ((*this)[step] == "(") return (*this)[step - 1] == "func";
    }
    return false;
  }
  if (file.dialect == Dialect::python || file.dialect == Dialect::rust) return false;
  if (!is(after_brackets(1), "{ const throws noexcept override")) return false;
  return file.dialect == Dialect::javascript || follows_a_type() || is(-1, "> ] &") ||
         ((*this)[-1] == ":" && (*this)[-2] == ":");
}

bool TokenPosition::is_variable() const {
  if (file.dialect == Dialect::python) return is_bound_in_python(*this);
  const bool is_assigned = (*this)[1] == "=" && (*this)[2] != "=";
  return (*this)[1] != "(" && (is_assigned || follows_a_type() || is_later_declarator(*this));
}

bool TokenPosition::is_qualified() const {
  return (*this)[-1] == "." || ((*this)[-1] == ":" && (*this)[-2] == ":") ||
         (file.dialect == Dialect::c && (*this)[-1] == ">" && (*this)[-2] == "-");
}

std::string_view TokenPosition::qualifier() const {
  if (!is_qualified()) return "";
  if ((*this)[-1] == ".") return (*this)[-2];
  const bool is_global = (*this)[-1] == ":" && (*this)[-3] != ">" &&
                         (!is_name((*this)[-3]) || is(-3, "return else do"));
  return is_global ? "" : (*this)[-3];
}

Words TokenPosition::imports() const {
  const TokenPosition& start = *this;
  if (start[0] == "include" && start[-1] == "#" && !start[1].empty())
    return {unquoted(moved(1).rest_of_line())};
  if (start[0] == "require" && is_string(start[2])) return {unquoted(start[2])};
  if (!is(0, "import from use uses") || file.dialect == Dialect::c) return {};
  Words names(1);
  const char* end = rest_of_line().end();
  for (std::ptrdiff_t step = 1; !start[step].empty(); ++step) {
    const std::string_view token = start[step];
    if (start[1] == "(" ? token == ")" : token == ";" || token.data() >= end) break;
    if (token == "static" || token == "(") continue;
    if (is_string(token)) {
      names.push_back(unquoted(token));
    } else if (is(step, ", as import")) {
      names.emplace_back();
    } else {
      names.back() += token;
    }
  }
  return names;
}

void for_each_token(const Code& code, const std::function<void(const TokenPosition&)>& use) {
  for (const CodeFile& file : code) {
    for (size_t at = 0; at < file.tokens.size(); ++at) use({file, at});
  }
}

}  // namespace nonet::source
