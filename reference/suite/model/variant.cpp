#include "reference/suite/model/variant.hpp"

#include <algorithm>
#include <fstream>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "reference/sudoku/check.hpp"
#include "reference/sudoku/input_error.hpp"
#include "reference/sudoku/parse.hpp"

namespace nonet::suite {
namespace {

using sudoku::InputError;

// Each word is replaced once, so a replacement may be one of the other words.
std::string with_words(std::string_view text,
                       const std::map<std::string_view, std::string>& words) {
  std::string result;
  while (!text.empty()) {
    const auto found =
        std::ranges::find_if(words, [&](const auto& word) { return text.starts_with(word.first); });
    result += found == words.end() ? text.substr(0, 1) : found->second;
    text.remove_prefix(found == words.end() ? 1 : found->first.size());
  }
  return result;
}

bool is_as_bundled(const Variant& variant) {
  return variant.grids == Variant::Count::one && variant.separator == " ";
}

void set_key(Variant& variant, const std::string& key, const std::string& value) {
  const std::map<std::string, std::string*> texts = {{"valid", &variant.valid},
                                                     {"invalid", &variant.invalid},
                                                     {"separator", &variant.separator},
                                                     {"between_grids", &variant.between_grids},
                                                     {"output", &variant.output}};
  const std::map<std::string, Variant::Count> counts = {{"one", Variant::Count::one},
                                                        {"counted", Variant::Count::first_line},
                                                        {"until-end", Variant::Count::until_end}};
  if (texts.contains(key)) {
    *texts.at(key) = value;
  } else if (key != "grids") {
    throw InputError(fmt::format(
        R"(there is no key "{}"; use valid, invalid, output, separator, grids or between_grids)",
        key));
  } else if (counts.contains(value)) {
    variant.grids = counts.at(value);
  } else {
    throw InputError(R"(write "grids" as "one", "counted" or "until-end")");
  }
}

void check_variant(const Variant& variant) {
  if (variant.valid == variant.invalid)
    throw InputError(R"("valid" and "invalid" are the same; give each its own words)");
  if (variant.output.find("{answer}") == std::string::npos)
    throw InputError(R"("output" lacks {answer}; put it where the answer goes)");
  if ((variant.separator + variant.between_grids).find_first_of("0123456789") != std::string::npos)
    throw InputError(
        R"(a digit in "separator" or "between_grids" would be read as a cell; remove it)");
}

}  // namespace

std::string Variant::input_of(const Grids& all) const {
  std::string text = grids == Count::first_line ? fmt::format("{}\n", all.size()) : "";
  for (const sudoku::Grid& grid : all)
    text += (&grid == all.data() ? "" : between_grids) +
            with_words(sudoku::format_grid(grid), {{" ", separator}});
  return text;
}

std::string Variant::output_of(const std::vector<bool>& answers) const {
  std::string text;
  for (std::size_t index = 0; index < answers.size(); ++index)
    text += with_words(output, {{"{answer}", answers[index] ? valid : invalid},
                                {"{number}", std::to_string(index + 1)}});
  return text;
}

std::string Variant::right_output(const Grids& all) const {
  std::vector<bool> answers;
  for (const sudoku::Grid& grid : all) answers.push_back(sudoku::is_valid(grid));
  return output_of(answers);
}

Grids Variant::read(std::string_view input) const {
  if (is_as_bundled(*this)) return {sudoku::parse_pasted(input)};
  if (grids == Count::first_line) input.remove_prefix(std::min(input.size(), input.find('\n')));
  std::string digits(input);
  std::erase_if(digits, [](char c) { return c < '1' || c > '9'; });
  if (digits.empty() || digits.size() % sudoku::cell_count != 0 ||
      (grids == Count::one && digits.size() != sudoku::cell_count))
    throw InputError(
        fmt::format("the input has {} digits from 1 to 9, and each grid needs 81", digits.size()));
  Grids all(digits.size() / sudoku::cell_count);
  for (std::size_t index = 0; index < digits.size(); ++index)
    all[index / sudoku::cell_count][index % sudoku::cell_count] = digits[index] - '0';
  return all;
}

void Variant::validate(std::string_view input) const {
  if (is_as_bundled(*this)) return static_cast<void>(sudoku::parse_strict(input));
  const std::string right = input_of(read(input));
  if (right == input) return;
  const auto first_difference = std::ranges::mismatch(input, right).in1;
  throw InputError(fmt::format("line {} is not in the format that the variant gives",
                               1 + std::count(input.begin(), first_difference, '\n')));
}

std::string Variant::reworded(std::string_view message) const {
  return with_words(message, {{"YES", valid}, {"NO", invalid}});
}

Variant read_variant(const std::string& path) {
  std::ifstream file(path);
  if (!file) throw InputError(fmt::format("{}: this file can't be read; check its name", path));
  try {
    Variant variant;
    const auto keys = nlohmann::json::parse(file, nullptr, true, true)
                          .get<std::map<std::string, nlohmann::json>>();
    if (keys.contains("format") && keys.at("format") != 1)
      throw InputError("it has a newer format; upgrade Nonet");
    for (const auto& [key, value] : keys) {
      if (key != "format" && !value.is_string())
        throw InputError(fmt::format(R"(put the value of "{}" in double quotes)", key));
      if (key != "format") set_key(variant, key, value);
    }
    check_variant(variant);
    return variant;
  } catch (const nlohmann::json::exception& error) {
    throw InputError(
        fmt::format("{}: this is not a JSON object; save it as UTF-8, with straight quotes ({})",
                    path, error.what()));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", path, error.what()));
  }
}

}  // namespace nonet::suite
