#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nonet {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";  // in UTF-8

// Removes one character from the front of `text`, which is not empty. Where the bytes are not
// UTF-8 it removes one byte and gives nothing.
std::optional<char32_t> take_character(std::string_view& text);

size_t character_count(std::string_view text);

bool is_utf8(std::string_view text);
bool is_utf16(std::string_view bytes);

// A text file as an editor saved it (UTF-8 with or without a BOM, UTF-16 either way round,
// Windows-1252), as plain UTF-8. Line ends are left alone.
std::string to_utf8(std::string_view bytes);

// Bytes in a named encoding, such as "ibm-437", as UTF-8. Those that are not valid become U+FFFD.
std::string decode(std::string_view bytes, const char* encoding);

// Little-endian, with a byte order mark.
std::string to_utf16(std::string_view text);

// For comparing words: "Zoë" and "ZOE" both become "zoe".
std::string folded(std::string_view text);

// CRLF and lone CR become LF.
std::string unix_line_ends(std::string text);

// Safe to put on a terminal: escapes, other controls, direction overrides and bytes that are not
// UTF-8 are spelled out. Newlines and tabs stay.
std::string printable(std::string_view text);

// As printable, with newlines and tabs spelled out too.
std::string printable_line(std::string_view text);

// As printable, and also shows line ends, tabs, trailing spaces and unusual spaces.
std::string show_invisibles(std::string_view text);

// A user's word for a message: printable, in double quotes, and shortened if it is long.
std::string in_quotes(std::string_view text);

// At most `limit` bytes of `text`, not cut in the middle of a character.
std::string_view clip(std::string_view text, size_t limit);

// The terminal columns that printable text takes.
size_t display_width(std::string_view text);

}  // namespace nonet
