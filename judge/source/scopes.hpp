#pragma once

#include "judge/source/token_position.hpp"

namespace nonet::source {

// A file, a class, a namespace, or a function or block.
struct Scope {
  enum class Kind : std::uint8_t { file, type, space, block };

  Kind kind = Kind::file;
  // Of the class or the namespace. A method that is defined outside its class has the class's.
  std::string_view name;
  bool inherits = false;
  const Scope* parent = nullptr;
};

// Says which scope each token of a file is in. A function's name is outside the function's scope.
class Scopes {
 public:
  explicit Scopes(const CodeFile& file);

  const Scope& of(size_t token) const { return *by_token_[token]; }

 private:
  void open(Scope scope);
  void close();
  void read_indentation(const CodeFile& file);
  void read_braces(const CodeFile& file);
  void read_begin_and_end(const CodeFile& file);

  std::deque<Scope> all_{1};
  const Scope* current_ = &all_.front();
  size_t depth_ = 0;
  std::vector<const Scope*> by_token_;
};

}  // namespace nonet::source
