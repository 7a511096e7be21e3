#pragma once

#include <string>
#include <vector>

#include "reference/suite/model/surplus.hpp"

namespace nonet::suite {

// How one version of the assignment writes its input and its output. The default is the bundled
// one.
struct Variant {
  enum class Count : std::uint8_t { one, first_line, until_end };

  std::string valid = "YES";
  std::string invalid = "NO";
  std::string separator = " ";  // between the digits of a row
  Count grids = Count::one;
  std::string between_grids;          // nothing, or an empty line
  std::string output = "{answer}\n";  // for each grid; {number} counts from 1

  std::string input_of(const Grids& all) const;
  std::string output_of(const std::vector<bool>& answers) const;
  std::string right_output(const Grids& all) const;

  // The grids of an input, in any layout. Throws InputError.
  Grids read(std::string_view input) const;

  // Throws InputError unless it is exactly what input_of() writes.
  void validate(std::string_view input) const;

  // A message that says YES and NO, with this version's words.
  std::string reworded(std::string_view message) const;

  bool operator==(const Variant&) const = default;
};

// From a JSON file, which may have comments. Throws InputError.
Variant read_variant(const std::string& path);

}  // namespace nonet::suite
