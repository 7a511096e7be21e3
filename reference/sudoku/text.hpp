#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace nonet::sudoku {

enum class Encoding : std::uint8_t { utf8, utf16le, utf16be };

// From the first two bytes of a text, with or without a byte order mark.
Encoding detect_encoding(std::string_view start);

// A byte that is not UTF-8 is read as Latin-1, so decoding never fails.
std::u32string decode_text(std::string_view bytes, Encoding encoding);
inline std::u32string decode_text(std::string_view bytes) {
  return decode_text(bytes, detect_encoding(bytes));
}

bool is_one_of(char32_t character, std::u32string_view set);

// What people put between cells: any kind of space, commas, brackets, bars and box drawing.
bool is_separator(char32_t character);

// A border line: only separators, dashes and the like, such as ---+---+---.
bool is_rule(std::u32string_view line);

// The start of `text` in quotes, safe to print: anything but printable ASCII appears as <U+00A0>.
std::string quote(std::u32string_view text, std::size_t longest = 20);

}  // namespace nonet::sudoku
