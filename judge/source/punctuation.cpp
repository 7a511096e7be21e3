#include "judge/source/punctuation.hpp"

#include "judge/source/code_files.hpp"

namespace nonet::source {
namespace {

using Tokens = std::vector<std::string_view>;

// By custom, a macro is named in capitals. A macro can stand for any punctuation.
bool may_be_macro(std::string_view token) {
  return is_name(token) && (token[0] == '_' || std::ranges::none_of(token, [](char c) {
                              return c >= 'a' && c <= 'z';
                            }));
}

class PunctuationCheck {
 public:
  explicit PunctuationCheck(std::string_view source) : source_(source) {
    // Directives are left out, and so is each branch of an #if but the first. After #if 0, that
    // branch is left out too.
    const Tokens all = tokens_of(source);
    std::vector<bool> is_skipped;
    for (size_t at = 0; at < all.size();) {
      if (all[at] != "#") {
        if (!contains(is_skipped, true)) tokens_.push_back(all[at]);
        ++at;
        continue;
      }
      Tokens words;
      for (++at; at < all.size() && (all[at - 1] == "\\" || !starts_line(all[at])); ++at)
        words.push_back(all[at]);
      words.resize(2);
      if (words[0].starts_with("if")) is_skipped.push_back(words[1] == "0");
      if (words[0] == "define") macros_.push_back(words[1]);
      if (is_skipped.empty()) continue;
      if (words[0].starts_with("el")) is_skipped.back() = has_branches_ = true;
      if (words[0] == "endif") is_skipped.pop_back();
    }
  }

  std::optional<PunctuationError> run() {
    for (size_t at = 0; at < tokens_.size(); ++at) {
      const std::string_view token = tokens_[at];
      if (at > 0 && lacks_semicolon_before(at))
        return error_at(tokens_[at - 1], "a semicolon is missing");
      if (is_one_of(token, "( [ {")) open_.push_back({at, token == "{" && opens_statements(at)});
      if (token == ";" && !open_.empty() && is_inside_call()) return unclosed();
      if (!is_one_of(token, ") ] }")) continue;
      if (open_.empty())
        return bracket_error(token, "this " + std::string(token) + " closes nothing");
      if (!is_one_of(std::string(tokens_[open_.back().at]) + token[0], "() [] {}"))
        return unclosed();
      last_closed_ = open_.back().at;
      open_.pop_back();
    }
    return open_.empty() ? std::nullopt : unclosed();
  }

 private:
  struct Bracket {
    size_t at = 0;
    bool holds_statements = false;
  };

  std::string_view before(size_t at, size_t steps = 1) const {
    return at < steps ? "" : tokens_[at - steps];
  }

  // What stands before the token on its line.
  std::string_view lead_of(std::string_view token) const {
    const std::string_view text(source_.data(), token.data());
    return text.substr(text.rfind('\n') + 1);
  }
  bool starts_line(std::string_view token) const { return trim(lead_of(token)).empty(); }
  size_t indentation(std::string_view token) const {
    const std::string_view lead = lead_of(token);
    return std::ranges::find_if_not(lead, is_blank) - lead.begin();
  }

  bool is_macro(std::string_view token) const {
    return may_be_macro(token) || contains(macros_, token);
  }

  PunctuationError error_at(std::string_view token, std::string what) const {
    return {static_cast<size_t>(std::count(source_.data(), token.data(), '\n')) + 1,
            std::move(what)};
  }

  // The branch of an #if that is left out may be the one whose brackets match.
  std::optional<PunctuationError> bracket_error(std::string_view token, std::string what) const {
    if (has_branches_) return std::nullopt;
    return error_at(token, std::move(what));
  }

  std::optional<PunctuationError> unclosed() const {
    const std::string_view bracket = tokens_[open_.back().at];
    return bracket_error(bracket, "this " + std::string(bracket) + " is never closed");
  }

  bool is_inside_call() const {
    const std::string_view name = before(open_.back().at);
    return tokens_[open_.back().at] == "(" && is_name(name) && !is_macro(name) &&
           !is_one_of(name, "for if switch constexpr");
  }

  // "if (x) {" or "int f() {", but not the list of values in "(struct point) {1, 2}".
  bool opens_statements(size_t at) const {
    if (is_one_of(before(at), "else do try")) return true;
    const std::string_view name = before(last_closed_);
    return before(at) == ")" && is_name(name) && !is_macro(name) &&
           !is_one_of(name, "return sizeof new decltype alignas");
  }

  bool lacks_semicolon_before(size_t at) const {
    if (open_.empty() || !open_.back().holds_statements) return false;
    const std::string_view last = tokens_[at - 1];
    const std::string_view next = tokens_[at];
    const std::string_view called = last == ")" ? before(last_closed_) : "";
    const bool ends_call = is_name(called) && !is_macro(called) &&
                           !is_one_of(called,
                                      "if for while switch catch constexpr return else do "
                                      "new decltype alignas typeof noexcept sizeof");
    const bool ends_value = ends_call || is_digit(last[0]) || last[0] == '"' ||
                            (last == "]" && before(at, 2) != "]") ||
                            (is_name(last) && !is_macro(last) && !is_one_of(last, "else do"));
    if (!ends_value) return false;
    if (next == "}") return true;
    // A macro such as foreach(item, list) may lead the statement that is indented below it.
    const bool is_level =
        starts_line(next) && indentation(next) <= indentation(ends_call ? called : last);
    if (is_one_of(next, "return for while if switch break continue")) return !ends_call || is_level;
    if (!is_level || !is_name(next) || is_macro(next) || is_one_of(next, "and or xor not_eq"))
      return false;
    // Two names in a row may be a declaration that is split over two lines.
    return !is_name(last) || last == "endl" || (before(at, 2) == "<" && before(at, 3) == "<");
  }

  std::string_view source_;
  Tokens tokens_;
  Tokens macros_;
  bool has_branches_ = false;
  std::vector<Bracket> open_;
  size_t last_closed_ = 0;  // where the bracket that was closed last was opened
};

}  // namespace

std::optional<PunctuationError> find_punctuation_error(std::string_view source) {
  return PunctuationCheck(source).run();
}

}  // namespace nonet::source
