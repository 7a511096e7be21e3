#pragma once

#include "judge/source/edits/outline.hpp"

namespace nonet::source {

// A variable. In Python, it is a name that is assigned to, and it has no type.
struct Declaration {
  size_t name = 0;       // its token
  TokenRange statement;  // from its type to the token before its ";" or ")"
  TokenRange scope;
  std::string type;  // "unsigned int", with a * for each level of pointer or array
  bool is_array = false;
  bool lacks_value = false;  // it is a local variable of a built-in type, and is given no value
};

std::vector<Declaration> declarations_in(const Outline& code);

// The variable that the name at this token means; or null.
const Declaration* declaration_of(const Outline& code, const std::vector<Declaration>& all,
                                  size_t at);

}  // namespace nonet::source
