#pragma once

#include "judge/base/text/text.hpp"

// Just enough reading of source code to know how to build it. Comments and strings don't fool it.
namespace nonet::source {

enum class Dialect { c, java, python, javascript, go, rust, pascal };

// By the file's extension. C's rules serve for C++, and for a language that is not listed.
Dialect dialect_of(std::string_view file_name);

// Whether the extension is that of a source file or a header in one of the dialects.
bool is_named_as_code(std::string_view file_name);

// Words, single punctuation characters and whole string literals, without the comments.
std::vector<std::string_view> tokens_of(std::string_view source, Dialect dialect = Dialect::c);

// is_one_of(token, "if for while")
bool is_one_of(std::string_view token, std::string_view words);

// Whether `main(` stands anywhere in it.
bool defines_main(std::string_view source, Dialect dialect = Dialect::c);

// The name of a Java file's public top-level type; "" if it has none.
std::string public_java_type(std::string_view source);

struct Include {
  std::string name;
  bool is_quoted = false;   // #include "name", and not #include <name>
  bool is_leading = false;  // only other #include <name> lines come before it
};

// Every #include of a C or C++ file, in order.
std::vector<Include> includes(std::string_view source);

// The names in each #include "name".
Words quoted_includes(std::string_view source);

// The paths in a JavaScript file's require("./grid") and import ... from "./grid.mjs".
Words javascript_imports(std::string_view source);

// Every word on a Python file's import lines.
Words python_imports(std::string_view source);

}  // namespace nonet::source
