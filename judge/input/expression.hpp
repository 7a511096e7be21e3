#pragma once

#include "judge/base/text/text.hpp"

namespace nonet::input {

// It holds every 64-bit whole number exactly.
using Number = long double;

// A bound such as 100, n-1, 2*10^5 or min(n,20).
struct Expression {
  struct Term {
    enum class Kind : std::uint8_t {
      constant,
      variable,
      add,
      subtract,
      multiply,
      divide,
      power,
      min,
      max
    };

    Kind kind = Kind::constant;
    std::int64_t value = 0;  // a constant's digits, or a variable's index
    int decimals = 0;        // of a constant
  };

  std::vector<Term> terms;  // each operator follows its two operands

  // `variables` has the value of each name. Dividing two whole numbers rounds down.
  Number evaluate(const std::vector<Number>& variables) const;

  std::vector<size_t> variables() const;
  int decimals() const;  // the most that one of its constants has
  Expression plus(std::int64_t constant) const;
};

// `names` are those that it may use; a name that is not visible there is empty. Throws InputError,
// with a remedy and without a place.
Expression parse_expression(std::string_view text, const Words& names);

Number power_of_ten(int exponent);

}  // namespace nonet::input
