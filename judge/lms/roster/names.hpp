#pragma once

#include "judge/base/text/text.hpp"

namespace nonet::lms {

// A name's words without capitals, accents or punctuation: "O'Quill-Marsh, Zoë" has "oquill",
// "marsh" and "zoe".
Words name_words(std::string_view name);

// Those words run together, as Canvas writes them.
std::string joined_name(std::string_view name);

// The same, starting from each word in turn, since the family name may come first or last.
Words joined_orders(std::string_view name);

// How two names that have the same letters compare in their accents.
enum class Accents : std::uint8_t {
  same,
  left_out,   // one of them lacks accents that the other has, as "Hung" and "Hùng"
  different,  // "Hùng" and "Hưng" are two names
};

Accents compare_accents(std::string_view one, std::string_view other);

bool has_accents(std::string_view name);

// Whether they have a word in common, or one is not known.
bool could_be_same_name(std::string_view on_sheet, std::string_view in_download);

}  // namespace nonet::lms
