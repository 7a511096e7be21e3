#pragma once

#include "judge/base/text/text.hpp"

// Text that is not UTF-8. The user names its encoding, and Nonet never tries to detect it.
namespace nonet {

// Why `name` can't be the value of --encoding, and the remedy. Empty if it can.
std::string encoding_fault(const std::string& name);

// Whether the bytes are neither UTF-8 nor UTF-16.
bool needs_encoding(std::string_view bytes);

// As to_utf8, but bytes that need an encoding are read in this one. Empty means Windows-1252.
std::string to_utf8(std::string_view bytes, const std::string& encoding);

// Whether decoding met bytes that the encoding does not have.
bool has_undecoded_bytes(std::string_view text);

// Logs that these things are not UTF-8 and were read in `assumed`, and names the setting.
void warn_of_assumed_encoding(const Words& things, std::string_view assumed = "Windows-1252");

// Logs that a file, which no setting applies to, is not UTF-8. Does nothing if it is.
void warn_unless_unicode(std::string_view bytes, const std::string& name);

// For comparing text: letter case and Unicode normalisation don't matter, but accents do.
std::string caseless(std::string_view text);

}  // namespace nonet
