#include "reference/cli/options.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace nonet::sudoku::cli {

std::shared_ptr<const std::uint64_t> add_number_option(CLI::App& parser, const std::string& name,
                                                       std::uint64_t otherwise,
                                                       const std::string& help) {
  auto number = std::make_shared<std::uint64_t>(otherwise);
  // CLI11's own conversion would read 010 as 8 and wrap -1 round.
  const auto convert = [number, name](const std::string& text) {
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, *number);
    if (error != std::errc() || stop != end) {
      throw CLI::ValidationError(name, "give a whole number from 0 to 18446744073709551615");
    }
  };
  parser.add_option_function<std::string>(name, convert, help)->type_name("N");
  return number;
}

std::shared_ptr<const std::uint64_t> add_seed_option(CLI::App& parser) {
  return add_number_option(parser, "--seed", 1, "Same seed, same grids (default 1)");
}

std::function<suite::Variant()> add_variant_option(CLI::App& parser) {
  auto path = std::make_shared<std::string>();
  parser.add_option("--variant", *path, "A JSON file with your own words and layout")
      ->option_text("FILE");
  return [path] { return path->empty() ? suite::Variant() : suite::read_variant(*path); };
}

std::shared_ptr<const std::optional<int>> add_choice_option(
    CLI::App& parser, const std::string& name, std::span<const std::string_view> choices,
    const std::string& help) {
  auto index = std::make_shared<std::optional<int>>();
  const std::string listed = fmt::format("{}", fmt::join(choices, ", "));
  const auto convert = [index, name, choices, listed](const std::string& text) {
    const auto found = std::ranges::find(choices, text);
    if (found == choices.end()) throw CLI::ValidationError(name, "give one of " + listed);
    *index = found - choices.begin();
  };
  parser.add_option_function<std::string>(name, convert, help + ": " + listed)->type_name("NAME");
  return index;
}

}  // namespace nonet::sudoku::cli
