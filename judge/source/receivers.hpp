#pragma once

#include <set>

#include "judge/source/token_position.hpp"

namespace nonet::source {

// Tells whose the thing before the dot is in row.sort(), as far as the source code shows it.
class Receivers {
 public:
  enum class Origin : std::uint8_t {
    own_module,  // one of the student's files or namespaces
    own_object,  // self, one of the student's classes, or a variable of such a class
    library,     // a library's module or class, or a list or a string
    unknown,
  };

  explicit Receivers(const Code& code);

  // For a qualified name.
  Origin origin_of(const TokenPosition& name) const;

  // One of the student's files, folders or namespaces has this name.
  bool is_own_module(std::string_view name) const { return own_modules_.contains(name); }

 private:
  using Names = std::set<std::string, std::less<>>;

  void read_import(const TokenPosition& start);
  void read_variable(const TokenPosition& name);

  Names own_modules_;
  Names own_types_;
  Names own_objects_;
  // All that are imported, the student's own too.
  Names modules_{"std", "builtins", "__builtins__", "globalThis", "global", "window"};
  Names library_objects_;
};

}  // namespace nonet::source
