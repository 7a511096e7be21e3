#include "judge/base/text/unicode.hpp"

#include <memory>

#include <fmt/format.h>
#include <unicode/translit.h>
#include <unicode/uchar.h>

#include "judge/base/error.hpp"
#include "judge/base/text/text.hpp"

namespace nonet {
namespace {

bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069) || c == 0xFFFE || c == 0xFFFF;
}

bool is_odd_space(char32_t c) {
  return c == 0xA0 || c == 0xAD || (c >= 0x2000 && c <= 0x200F) || c == 0x202F || c == 0x2060 ||
         c == 0x3000 || c == 0xFEFF;
}

// Spells out bad bytes, and the characters for which `hidden` holds.
template <class Predicate>
std::string spell_out(std::string_view text, Predicate hidden) {
  std::string out;
  while (!text.empty()) {
    const std::string_view before = text;
    const auto first = static_cast<unsigned char>(text.front());
    const std::optional<char32_t> c = take_character(text);
    if (c && !hidden(*c)) {
      out.append(before.begin(), text.begin());
    } else if (c && *c >= 0x80) {
      out += fmt::format("\\u{:04x}", static_cast<unsigned>(*c));
    } else if (const size_t named = std::string_view("\n\r\t").find(first); named < 3) {
      out += {'\\', "nrt"[named]};
    } else {
      out += fmt::format("\\x{:02x}", first);
    }
  }
  return out;
}

}  // namespace

std::optional<char32_t> take_character(std::string_view& text) {
  int length = 0;
  UChar32 c = 0;
  U8_NEXT(text.data(), length, std::min<int>(4, text.substr(0, 4).size()), c);
  text.remove_prefix(c < 0 ? 1 : length);
  return c < 0 ? std::nullopt : std::optional<char32_t>(c);
}

std::string decode(std::string_view bytes, const char* encoding) {
  std::string text;
  return icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), encoding)
      .toUTF8String(text);
}

std::string to_utf16(std::string_view text) {
  const icu::UnicodeString wide = icu::UnicodeString::fromUTF8(text);
  std::string bytes(2 * wide.length(), '\0');
  wide.extract(0, wide.length(), bytes.data(), bytes.size(), "UTF-16LE");
  return "\xFF\xFE" + bytes;
}

std::string folded(std::string_view text) {
  if (std::ranges::none_of(text, [](char c) { return (c & 0x80) != 0; })) return lower(text);
  // Loading these rules takes a while, which is why plain ASCII is dealt with above.
  UErrorCode status = U_ZERO_ERROR;
  static const std::unique_ptr<icu::Transliterator> plain(
      icu::Transliterator::createInstance("NFKC; Latin-ASCII", UTRANS_FORWARD, status));
  if (!plain) throw JudgeError("the ICU library lacks its data; install it again");
  icu::UnicodeString wide = icu::UnicodeString::fromUTF8(text);
  plain->transliterate(wide.foldCase());
  std::string result;
  return wide.foldCase().toUTF8String(result);
}

size_t character_count(std::string_view text) {
  size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (!take_character(text)) return false;
  }
  return true;
}

bool is_utf16(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return true;
  // Without a byte order mark, look for ASCII at the start: every second byte is zero.
  const auto zero = [&](size_t at) { return bytes[at] == '\0'; };
  return bytes.size() >= 4 && bytes.size() % 2 == 0 && zero(0) != zero(1) && zero(0) == zero(2) &&
         zero(1) == zero(3);
}

std::string to_utf8(std::string_view bytes) {
  const bool is_big_endian = bytes.starts_with('\xFE') || bytes.starts_with('\0');
  std::string text(is_utf16(bytes) ? decode(bytes, is_big_endian ? "UTF-16BE" : "UTF-16LE")
                                   : bytes);
  size_t marks = 0;
  while (std::string_view(text).substr(marks).starts_with(byte_order_mark)) marks += 3;
  text.erase(0, marks);
  return is_utf8(text) ? text : decode(text, "windows-1252");
}

std::string unix_line_ends(std::string text) {
  text = replace_all(std::move(text), "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  return text;
}

std::string printable(std::string_view text) {
  return spell_out(text, [](char32_t c) { return is_control(c) && c != '\n' && c != '\t'; });
}

std::string printable_line(std::string_view text) { return spell_out(text, is_control); }

std::string show_invisibles(std::string_view text) {
  std::string out;
  for (const std::string_view line : split_lines(text)) {
    const size_t body = line.find_last_not_of(' ') + 1;
    out += spell_out(line.substr(0, body),
                     [](char32_t c) { return is_control(c) || is_odd_space(c); });
    for (size_t space = body; space < line.size(); ++space) out += "·";
    if (line.end() != text.end()) out += "↵\n";
  }
  return out;
}

std::string_view clip(std::string_view text, size_t limit) {
  if (text.size() <= limit) return text;
  for (int step = 0; step < 3 && limit > 0 && (text[limit] & 0xC0) == 0x80; ++step) --limit;
  return text.substr(0, limit);
}

std::string in_quotes(std::string_view text) {
  const std::string_view start = clip(text, 80);
  return "\"" + printable_line(start) + (start.size() < text.size() ? "...\"" : "\"");
}

size_t display_width(std::string_view text) {
  size_t width = 0;
  while (!text.empty()) {
    const auto c = static_cast<UChar32>(take_character(text).value_or('?'));
    const int kind = u_getIntPropertyValue(c, UCHAR_EAST_ASIAN_WIDTH);
    if (u_charType(c) == U_NON_SPACING_MARK) continue;
    width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
  }
  return width;
}

}  // namespace nonet
