#include "judge/source/banned.hpp"

#include <set>

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::source {
namespace {

constexpr size_t cited_use_limit = 20;

// A place among a file's tokens. Beyond either end they are empty.
struct TokenPosition {
  const CodeFile& file;
  size_t at;

  std::string_view operator[](std::ptrdiff_t step) const {
    const size_t index = at + step;
    return index < file.tokens.size() ? file.tokens[index] : "";
  }

  size_t offset() const { return file.tokens[at].data() - file.text.data(); }

  std::string_view rest_of_line() const {
    return cut(std::string_view(file.text).substr(offset()), "\n").first;
  }

  bool follows_a_type() const {
    constexpr std::array others{"return", "else", "do",    "import", "in",    "and",  "or",   "not",
                                "if",     "elif", "while", "new",    "yield", "then", "begin"};
    const std::string_view before = (*this)[-1];
    if (file.dialect == Dialect::python) return before == "def";
    if ((*this)[-2] == "define") return false;
    return before == "*" || (is_name(before) && !contains(others, before));
  }

  // A function with a body. A prototype does not count: it may declare the library's function.
  bool is_definition() const {
    if ((*this)[1] != "(") return false;
    if (contains(std::array{"def", "fn", "func", "function", "procedure"}, (*this)[-1]))
      return true;
    std::ptrdiff_t step = 2;
    for (int depth = 1; depth > 0 && step < 200; ++step) {
      depth += (*this)[step] == "(" ? 1 : (*this)[step] == ")" ? -1 : 0;
    }
    const bool has_body = contains(std::array{"{", "const", "throws", "noexcept"}, (*this)[step]);
    return has_body && (follows_a_type() || contains(std::array{">", "]", "&"}, (*this)[-1]));
  }

  // As sum is in "int n = 0, *sum;".
  bool is_later_declarator() const {
    if ((*this)[-1] != ",") return false;
    std::ptrdiff_t step = -1;
    for (int depth = 0; step > -200; --step) {
      const std::string_view token = (*this)[step];
      if (depth == 0 && contains(std::array{"", ";", "{", "(", "["}, token)) break;
      if (depth == 0 && token == "}" && (*this)[step + 1] != ",") break;
      if (contains(std::array{")", "]", "}"}, token)) ++depth;
      if (contains(std::array{"(", "[", "{"}, token)) --depth;
    }
    const TokenPosition second{file, at + step + 2};
    return (is_name(second[0]) || second[0] == "*") && second.follows_a_type();
  }

  // Assigned to, a parameter, or the variable of a loop.
  bool is_bound_in_python() const {
    std::ptrdiff_t after = 1;
    while (after < 40 && (*this)[after] == "," && is_name((*this)[after + 1])) after += 2;
    if ((*this)[after] == "=" && (*this)[after + 1] != "=") return true;
    std::ptrdiff_t before = -1;
    while (before > -40 && (*this)[before] == ",") before -= 2;
    return contains(std::array{"for", "lambda", "as"}, (*this)[before]) ||
           ((*this)[before] == "(" && (*this)[before - 2] == "def");
  }

  bool is_variable() const {
    if (file.dialect == Dialect::python) return is_bound_in_python();
    const bool is_assigned = (*this)[1] == "=" && (*this)[2] != "=";
    return (*this)[1] != "(" && (is_assigned || follows_a_type() || is_later_declarator());
  }

  // "std" in std::sort, "os" in os.system; or empty.
  std::string_view qualifier() const {
    if ((*this)[-1] == ".") return (*this)[-2];
    return (*this)[-1] == ":" && (*this)[-2] == ":" ? (*this)[-3] : "";
  }
};

class BanSearch {
 public:
  BanSearch(const Code& code, const BannedNames& bans) : code_(code), bans_(bans) {
    const auto is_banned = [&](std::string_view name) {
      return std::ranges::any_of(bans.functions, [&](auto& one) { return one.ends_with(name); });
    };
    for_each_token([&](const TokenPosition& position) {
      if (!is_name(position[0])) return;
      if (position.is_definition()) functions_.insert(position[0]);
      if (is_banned(position[0]) && position.is_variable()) variables_.insert(position[0]);
      if (position[-1] == "class" || position[-1] == "struct") types_.insert(position[0]);
      if (position[-1] == "import") modules_.insert(position[0]);
    });
  }

  Words run() {
    for_each_token([&](const TokenPosition& position) {
      if (uses_.size() >= cited_use_limit) return;
      for (const std::string& name : bans_.functions) {
        if (is_use_of(position, name)) cite(position, "uses " + name);
      }
      for (const std::string& header : headers_at(position)) {
        for (const std::string& name : bans_.headers) {
          if (header == name || header.starts_with(name + ".") || header.starts_with(name + "/") ||
              header.starts_with(name + "::")) {
            cite(position, (position[0] == "include" ? "includes " : "imports ") + name);
          }
        }
      }
    });
    return std::move(uses_);
  }

 private:
  void for_each_token(const std::function<void(const TokenPosition&)>& use) const {
    for (const CodeFile& file : code_) {
      for (size_t at = 0; at < file.tokens.size(); ++at) use({file, at});
    }
  }

  void cite(const TokenPosition& position, const std::string& what) {
    const auto line = std::count(position.file.text.data(), position[0].data(), '\n') + 1;
    const std::string use = printable_line(fmt::format("{}:{} {}", position.file.name, line, what));
    if (!contains(uses_, use)) uses_.push_back(use);
  }

  bool names_a_library(std::string_view qualifier) const {
    if (qualifier.empty() || types_.contains(qualifier)) return false;
    return qualifier == "std" || modules_.contains(qualifier) ||
           (qualifier[0] >= 'A' && qualifier[0] <= 'Z');
  }

  // `banned` may be qualified, as Arrays.sort and std::sort are.
  bool is_use_of(const TokenPosition& position, std::string_view banned) const {
    const std::string_view name = banned.substr(banned.find_last_of(".:") + 1);
    if (position[0] != name) return false;
    const std::string_view qualifier = position.qualifier();
    if (name != banned && !qualifier.empty() && !has_text(banned, qualifier)) return false;
    if (functions_.contains(name)) return names_a_library(qualifier);
    if (position[1] == "(") return true;
    // Not called here, but handed on: as a pointer, in a macro, or under another name.
    return !variables_.contains(name) && position[1] != "." && position[-1] != "<" &&
           (qualifier.empty() ? position[-1] != ">" : names_a_library(qualifier));
  }

  // The headers or modules that the statement starting here brings in.
  static Words headers_at(const TokenPosition& position) {
    const auto unquoted = [](std::string_view text) {
      return std::string(text.substr(1, text.find_first_of(">\"'`", 1) - 1));
    };
    const auto is_string = [](std::string_view token) { return token.find_first_of("\"'`") == 0; };
    if (position[0] == "include" && position[-1] == "#" && !position[1].empty()) {
      return {unquoted(TokenPosition{position.file, position.at + 1}.rest_of_line())};
    }
    if (position[0] == "require" && is_string(position[2])) return {unquoted(position[2])};
    if (!contains(std::array{"import", "from", "use", "uses"}, position[0]) ||
        position.file.dialect == Dialect::c) {
      return {};
    }
    Words names(1);
    const char* end = position.rest_of_line().end();
    for (std::ptrdiff_t step = 1; !position[step].empty(); ++step) {
      const std::string_view token = position[step];
      if (position[1] == "(" ? token == ")" : token == ";" || token.data() >= end) break;
      if (token == "static" || token == "(") continue;
      if (is_string(token)) {
        names.push_back(unquoted(token));
      } else if (token == "," || token == "as" || token == "import") {
        names.emplace_back();
      } else {
        names.back() += token;
      }
    }
    return names;
  }

  const Code& code_;
  const BannedNames& bans_;
  std::set<std::string_view> functions_;  // the student's own
  std::set<std::string_view> variables_;
  std::set<std::string_view> types_;
  std::set<std::string_view> modules_;
  Words uses_;
};

}  // namespace

Words banned_uses(const Code& code, const BannedNames& bans) {
  if (bans.functions.empty() && bans.headers.empty()) return {};
  return BanSearch(code, bans).run();
}

}  // namespace nonet::source
