#include "reference/sudoku/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>

namespace nonet::sudoku {
namespace {

char32_t byte_at(std::string_view bytes, std::size_t index) {
  return static_cast<unsigned char>(bytes[index]);
}

// Surrogate pairs are not combined: no character of a grid needs them.
std::u32string decode_utf16(std::string_view bytes, std::endian order) {
  const std::size_t high = order == std::endian::big ? 0 : 1;
  std::u32string text;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    text += static_cast<char32_t>(byte_at(bytes, i + high) << 8 | byte_at(bytes, i + 1 - high));
  }
  if (bytes.size() % 2 != 0) text += byte_at(bytes, bytes.size() - 1);
  return text;
}

// The length of the multi-byte UTF-8 sequence that starts `bytes`, or 0 if none does.
std::size_t sequence_length(std::string_view bytes) {
  const std::size_t length = std::countl_one(static_cast<unsigned char>(bytes[0]));
  if (length < 2 || length > 4 || length > bytes.size()) return 0;
  for (std::size_t i = 1; i < length; ++i) {
    if ((byte_at(bytes, i) & 0xC0) != 0x80) return 0;
  }
  return length;
}

std::u32string decode_utf8(std::string_view bytes) {
  std::u32string text;
  while (!bytes.empty()) {
    const std::size_t length = sequence_length(bytes);
    char32_t character = byte_at(bytes, 0);
    if (length > 0) character &= 0x7FU >> length;
    for (std::size_t i = 1; i < length; ++i) {
      character = character << 6 | (byte_at(bytes, i) & 0x3F);
    }
    text += character;
    bytes.remove_prefix(length > 0 ? length : 1);
  }
  return text;
}

}  // namespace

Encoding detect_encoding(std::string_view start) {
  if (start.size() < 2) return Encoding::utf8;
  if (start.starts_with("\xFF\xFE") || (start[0] != 0 && start[1] == 0)) return Encoding::utf16le;
  if (start.starts_with("\xFE\xFF") || (start[0] == 0 && start[1] != 0)) return Encoding::utf16be;
  return Encoding::utf8;
}

std::u32string decode_text(std::string_view bytes, Encoding encoding) {
  if (encoding == Encoding::utf8) return decode_utf8(bytes);
  return decode_utf16(bytes,
                      encoding == Encoding::utf16be ? std::endian::big : std::endian::little);
}

bool is_one_of(char32_t character, std::u32string_view set) {
  return set.find(character) != std::u32string_view::npos;
}

bool is_separator(char32_t character) {
  constexpr std::u32string_view spaces = U" \t\v\f\x1A\u00A0\u202F\u205F\u2060\u3000\uFEFF";
  const bool typographic_space = character >= U'\u2000' && character <= U'\u200F';
  const bool box_drawing = character >= U'\u2500' && character <= U'\u257F';
  return is_one_of(character, spaces) || is_one_of(character, U"|,;[]{}") || typographic_space ||
         box_drawing;
}

bool is_rule(std::u32string_view line) {
  return std::all_of(line.begin(), line.end(), [](char32_t character) {
    return is_separator(character) || is_one_of(character, U"-+=_:\u2013\u2014");
  });
}

std::string quote(std::u32string_view text, std::size_t longest) {
  std::string result = "\"";
  for (const char32_t character : text.substr(0, longest)) {
    if (character >= ' ' && character <= '~') {
      result += static_cast<char>(character);
    } else {
      std::array<char, 16> code{};
      std::snprintf(code.data(), code.size(), "<U+%04X>", static_cast<unsigned>(character));
      result += code.data();
    }
  }
  return result + (text.size() > longest ? "...\"" : "\"");
}

}  // namespace nonet::sudoku
