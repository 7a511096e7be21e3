#pragma once

#include <array>
#include <string_view>

// The finding codes. Scripts rely on them.
namespace nonet::suite::code {
inline constexpr std::string_view always_yes = "always-yes";
inline constexpr std::string_view always_no = "always-no";
inline constexpr std::string_view inverted = "inverted";
inline constexpr std::string_view rejects_valid = "rejects-valid";
inline constexpr std::array<std::string_view, 3> kind_unchecked = {
    "rows-unchecked", "columns-unchecked", "boxes-unchecked"};
inline constexpr std::string_view units_unchecked = "units-unchecked";
inline constexpr std::string_view weak_sum = "weak-sum";
inline constexpr std::string_view weak_squares = "weak-squares";
inline constexpr std::string_view weak_product = "weak-product";
inline constexpr std::string_view weak_xor = "weak-xor";
inline constexpr std::string_view weak_total = "weak-total";
inline constexpr std::string_view joined_by_or = "joined-by-or";
inline constexpr std::string_view several_grids = "several-grids";
inline constexpr std::string_view missed_positions = "missed-positions";
inline constexpr std::string_view missed_digit = "missed-digit";
inline constexpr std::string_view unexplained = "unexplained";
}  // namespace nonet::suite::code
