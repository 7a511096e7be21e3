#include "judge/input/expression.hpp"

#include <cmath>

#include "judge/base/error.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::input {
namespace {

using Term = Expression::Term;

constexpr size_t expression_limit = 200;

Number apply_operator(Term::Kind kind, Number left, Number right) {
  switch (kind) {
    case Term::Kind::add: return left + right;
    case Term::Kind::subtract: return left - right;
    case Term::Kind::multiply: return left * right;
    case Term::Kind::power: return std::pow(left, right);
    case Term::Kind::min: return std::min(left, right);
    case Term::Kind::max: return std::max(left, right);
    default:
      return left == std::floor(left) && right == std::floor(right) ? std::floor(left / right)
                                                                    : left / right;
  }
}

class ExpressionParser {
 public:
  ExpressionParser(std::string_view text, const Words& names)
      : whole_(text), rest_(text), names_(names) {}

  Expression parse() {
    if (whole_.size() > expression_limit) refuse();
    sum();
    if (!trim(rest_).empty()) refuse();
    return std::move(result_);
  }

 private:
  [[noreturn]] void refuse() const {
    const bool is_cut = std::ranges::count(whole_, '(') > std::ranges::count(whole_, ')');
    throw InputError(in_quotes(trim(whole_)) + " is not a bound; " +
                     (is_cut ? "close its bracket, and put it in quotes if it has a comma"
                             : "write a range such as 1..100, 0..n-1 or 1..2*10^5"));
  }

  bool take(char mark) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  void expect(char mark) {
    if (!take(mark)) refuse();
  }

  void add(Term::Kind kind) { result_.terms.push_back({kind}); }

  void sum() {
    product();
    for (bool adds = false; (adds = take('+')) || take('-');) {
      product();
      add(adds ? Term::Kind::add : Term::Kind::subtract);
    }
  }

  void product() {
    factor();
    for (bool multiplies = false; (multiplies = take('*')) || take('/');) {
      factor();
      add(multiplies ? Term::Kind::multiply : Term::Kind::divide);
    }
  }

  void factor() {
    if (take('-')) {
      add(Term::Kind::constant);
      factor();
      return add(Term::Kind::subtract);
    }
    operand();
    if (!take('^')) return;
    factor();
    add(Term::Kind::power);
  }

  void operand() {
    if (take('(')) {
      sum();
      return expect(')');
    }
    if (!rest_.empty() && is_digit(rest_.front())) return constant();
    const auto is_part = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
    const std::string name(rest_.begin(), std::ranges::find_if_not(rest_, is_part));
    if (name.empty()) refuse();
    rest_.remove_prefix(name.size());
    if ((name != "min" && name != "max") || !take('(')) return variable(name);
    sum();
    expect(',');
    sum();
    expect(')');
    add(name == "min" ? Term::Kind::min : Term::Kind::max);
  }

  void variable(const std::string& name) {
    const auto found = std::find(names_.rbegin(), names_.rend(), name);
    if (found != names_.rend()) {
      return result_.terms.push_back({Term::Kind::variable, names_.rend() - found - 1});
    }
    Words visible = names_;
    std::erase(visible, "");
    throw InputError(in_quotes(name) + " is not a number that comes earlier in the input; " +
                     (visible.empty() ? "write a number" : suggest(name, visible)));
  }

  // 250, 0.25, 1_000_000 or 1e9.
  void constant() {
    Term term;
    for (bool has_point = false; !rest_.empty(); rest_.remove_prefix(1)) {
      const char c = rest_.front();
      if (c == '_' || (c == '.' && !std::exchange(has_point, true))) continue;
      if (!is_digit(c)) break;
      if (__builtin_mul_overflow(term.value, 10, &term.value) ||
          __builtin_add_overflow(term.value, c - '0', &term.value)) {
        throw InputError(in_quotes(trim(whole_)) + " does not fit in 64 bits; describe so long a " +
                         "number as a word, with {letters: 0-9, length: 1..50}");
      }
      term.decimals += has_point ? 1 : 0;
    }
    result_.terms.push_back(term);
    if (rest_.size() < 2 || lower(rest_[0]) != 'e' || !is_digit(rest_[1])) return;
    rest_.remove_prefix(1);
    result_.terms.push_back({Term::Kind::constant, 10});
    constant();
    add(Term::Kind::power);
    add(Term::Kind::multiply);
  }

  std::string_view whole_;
  std::string_view rest_;
  const Words& names_;
  Expression result_;
};

}  // namespace

Number power_of_ten(int exponent) {
  Number power = 1;
  while (exponent-- > 0) power *= 10;
  return power;
}

Number Expression::evaluate(const std::vector<Number>& variables) const {
  std::vector<Number> stack;
  for (const Term& term : terms) {
    if (term.kind == Term::Kind::constant) {
      stack.push_back(static_cast<Number>(term.value) / power_of_ten(term.decimals));
    } else if (term.kind == Term::Kind::variable) {
      stack.push_back(variables[term.value]);
    } else {
      const Number right = stack.back();
      stack.pop_back();
      stack.back() = apply_operator(term.kind, stack.back(), right);
    }
  }
  return stack.back();
}

std::vector<size_t> Expression::variables() const {
  std::vector<size_t> used;
  for (const Term& term : terms) {
    if (term.kind == Term::Kind::variable) used.push_back(term.value);
  }
  return used;
}

int Expression::decimals() const { return std::ranges::max(mapped(terms, &Term::decimals)); }

Expression Expression::plus(std::int64_t constant) const {
  Expression sum = *this;
  sum.terms.insert(sum.terms.end(), {{Term::Kind::constant, constant}, {Term::Kind::add}});
  return sum;
}

Expression parse_expression(std::string_view text, const Words& names) {
  return ExpressionParser(text, names).parse();
}

}  // namespace nonet::input
