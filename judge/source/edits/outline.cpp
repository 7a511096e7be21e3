#include "judge/source/edits/outline.hpp"

namespace nonet::source {
namespace {

constexpr std::string_view long_operators =
    "<= >= == != && || ++ -- += -= *= /= %= &= |= ^= << >> <<= >>= >>> -> :: // //= ** **= :=";

// Unlike is_keyword(), it leaves out the words that are names in some of these languages.
constexpr std::string_view control_words =
    "if else elif for while do switch case default break continue return goto try catch except "
    "finally throw throws raise new delete sizeof and or not in is def class import from lambda "
    "using namespace typedef assert pass with as instanceof yield global del";

bool is_string_start(char c) { return c == '"' || c == '\''; }

// Where the preprocessor line that starts at `start` ends.
size_t directive_end(std::string_view text, size_t start) {
  size_t end = text.find('\n', start);
  while (end != std::string::npos && trim(text.substr(start, end - start)).ends_with('\\'))
    end = text.find('\n', end + 1);
  return end;
}

}  // namespace

Outline::Outline(const NamedBlob& file)
    : name_(file.name), text_(file.contents.text()), dialect_(dialect_of(file.name)) {
  read_tokens();
  match_brackets();
  find_bodies();
}

void Outline::read_tokens() {
  size_t skipped_until = 0;
  size_t line = 1;
  size_t counted = 0;
  for (const std::string_view piece : tokens_of(text_, dialect_)) {
    const size_t start = piece.data() - text_.data();
    if (dialect_ == Dialect::c && piece == "#") skipped_until = directive_end(text_, start);
    if (start < skipped_until) continue;
    line += std::count(text_.c_str() + std::exchange(counted, start), piece.data(), '\n');
    const std::string last((*this)[size() - 1]);
    const bool touches = !last.empty() && tokens_.back().end == start;
    const bool is_number = touches && is_digit(last.front()) &&
                           (piece == "." || (last.ends_with('.') && is_digit(piece.front())));
    const bool is_prefixed =
        touches && is_string_start(piece.front()) && is_one_of(lower(last), "f r b l rf fr");
    if (is_number || is_prefixed ||
        (touches && is_one_of(last + std::string(piece), long_operators))) {
      tokens_.back().end += piece.size();
    } else {
      tokens_.push_back({start, start + trim(piece).size(), line, size()});
    }
  }
}

void Outline::match_brackets() {
  std::vector<size_t> open{0};
  for (size_t at = 1; at < size(); ++at) {
    if (is(at, ") ] }") && open.size() > 1) {
      tokens_[at].partner = open.back();
      tokens_[open.back()].partner = at;
      open.pop_back();
    }
    tokens_[at].parent = open.back();
    if (is(at, "( [ {")) open.push_back(at);
  }
}

// A body that can't stand in an `if` is left out, since all its edits are built into one program.
void Outline::find_bodies() {
  if (is_python()) return bodies_.push_back({1, size() - 1});
  bool is_constant = false;
  for (size_t at = 1; at < size(); ++at) {
    is_constant = (is_constant && !is(at, "; }")) || is(at, "constexpr consteval");
    if (!is(at, "{")) continue;
    size_t header_end = at - 1;
    while (is_identifier(header_end) || is(header_end, ", . throws")) --header_end;
    if (!is(header_end, ")") || is(token(header_end).partner - 2, "record new")) continue;
    const TokenRange body{at, token(at).partner};
    bool can_be_copied = !std::exchange(is_constant, false) && body.last > at &&
                         !(is(at + 1, "super this") && is(at + 2, "("));
    for (; at < body.last; ++at) can_be_copied = can_be_copied && !is(at, "goto");
    if (can_be_copied) bodies_.push_back(body);
  }
}

std::string_view Outline::text_of(TokenRange range) const {
  const size_t start = token(range.first).start;
  return std::string_view(text_).substr(start, std::max(start, token(range.last).end) - start);
}

bool Outline::is_identifier(size_t at) const {
  const std::string_view word = (*this)[at];
  return !word.empty() && (is_letter(word[0]) || word[0] == '_' || (word[0] & 0x80) != 0) &&
         !is_literal(at) && !is(at, control_words);
}

bool Outline::is_literal(size_t at) const {
  const std::string_view word = (*this)[at];
  return !word.empty() && (is_digit(word.front()) || is_string_start(word.back()));
}

bool Outline::ends_operand(size_t at) const {
  return is_identifier(at) || is_literal(at) || is(at, ") ]");
}

TokenRange Outline::operand_from(size_t first) const {
  size_t last = std::max(first, token(first).partner);
  while (token(last + 1).line == token(last).line && is(last + 1, "( [ . -> ::"))
    last = is(last + 1, "( [") ? token(last + 1).partner : last + 2;
  return {first, std::min(last, size() - 1)};
}

TokenRange Outline::operand_until(size_t last) const {
  size_t first = std::min(last, token(last).partner);
  while (first > 2 && (is(first - 1, ". -> ::") || (is(first, "( [") && ends_operand(first - 1))))
    first = std::min(first - 1, token(first - (is(first - 1, ". -> ::") ? 2 : 1)).partner);
  return {first, last};
}

bool Outline::is_in_body(size_t at) const {
  return std::ranges::any_of(bodies_, [&](TokenRange body) { return body.has(at); });
}

Replacement Outline::replacing(TokenRange range, std::string text) const {
  return {token(range.first).start, std::max(token(range.first).start, token(range.last).end),
          std::move(text)};
}

Replacement Outline::before(size_t at, std::string text) const {
  return {token(at).start, token(at).start, std::move(text)};
}

Replacement Outline::after(size_t at, std::string text) const {
  return {token(at).end, token(at).end, std::move(text)};
}

}  // namespace nonet::source
