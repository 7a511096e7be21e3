#pragma once

#include <map>

#include "judge/source/receivers.hpp"
#include "judge/source/scopes.hpp"

namespace nonet::source {

// The functions, methods and variables that a student has named like something of the library's.
// It tells where such a name means the student's own, by each language's rules of scope.
class OwnNames {
 public:
  // Only `names` are looked for. `code` must outlive it.
  OwnNames(const Code& code, const Words& names);

  // Whether the name at this place is the student's, or at least may well be.
  bool is_own(const TokenPosition& name) const;

 private:
  enum class Kind : std::uint8_t { function, method, variable, field };

  struct Definition {
    Kind kind = Kind::function;
    const CodeFile* file = nullptr;
    size_t at = 0;
    const Scope* scope = nullptr;
    std::string_view owner;  // its class or namespace
  };

  const Scope& scope_of(const TokenPosition& name) const {
    return scopes_.at(&name.file).of(name.at);
  }
  std::optional<Definition> definition_at(const TokenPosition& name) const;
  bool has(std::string_view name, Kind kind) const;
  bool is_own_member(const TokenPosition& name) const;
  bool is_visible(const Definition& definition, const TokenPosition& name) const;
  bool is_visible_from_other_file(const Definition& definition, const TokenPosition& name) const;
  void read_import(const TokenPosition& start);

  Receivers receivers_;
  std::map<const CodeFile*, Scopes> scopes_;
  std::map<std::string_view, std::vector<Definition>> definitions_;
  // For each file, the words of the statements that bring in names from the student's own code.
  std::set<std::pair<const CodeFile*, std::string_view>> imported_;
};

}  // namespace nonet::source
