#include "judge/source/own_names.hpp"

namespace nonet::source {
namespace {

using Origin = Receivers::Origin;

// No honest program defines one name more often, and each use is compared with each definition.
constexpr size_t definition_limit = 500;

// In these languages, a class's methods can be called inside it without "this".
bool has_implicit_this(Dialect dialect) {
  return dialect == Dialect::c || dialect == Dialect::java || dialect == Dialect::pascal;
}

// How many values the brackets after a name may hold.
struct ValueCount {
  size_t least = 0;
  size_t most = 0;
};

ValueCount count_values(const TokenPosition& name) {
  const std::ptrdiff_t end = name.after_brackets(1) - 1;
  if (end == 2 || (end == 3 && name[2] == "void")) return {};
  ValueCount count{1, 1};
  int depth = 0;
  bool has_template = false;  // whose commas can't be told from those between the values
  for (std::ptrdiff_t step = 2; step < end; ++step) {
    if (name.is(step, "( [ {")) ++depth;
    if (name.is(step, ") ] }")) --depth;
    if (depth > 0) continue;
    has_template = has_template || name[step] == "<";
    if (name[step] == "." && name[step + 1] == ".") return {0, SIZE_MAX};
    if (name[step] != ",") continue;
    ++count.most;
    if (!has_template) ++count.least;
  }
  return count;
}

// In C++, a student's sort(v) does not hide the library's sort(first, last). In C, an empty list of
// parameters allows any arguments.
bool takes_the_arguments(const TokenPosition& definition, const TokenPosition& call) {
  if (call.file.dialect != Dialect::c || call[1] != "(" || call.file.name.ends_with(".c"))
    return true;
  const ValueCount given = count_values(call);
  const ValueCount taken = count_values(definition);
  // Fewer may do, since a prototype can give default values.
  return given.least <= taken.most;
}

// "sort = lambda", "sort = function", "sort = (a) =>" and C++'s "sort = [&](".
bool is_given_a_function(const TokenPosition& name) {
  if (name[1] != "=") return false;
  const std::ptrdiff_t arrow = name[2] == "(" ? name.after_brackets(2) : 3;
  return name.is(2, "lambda function") || (name[arrow] == "=" && name[arrow + 1] == ">") ||
         (name.file.dialect == Dialect::c && name[2] == "[");
}

bool is_static(const TokenPosition& definition) {
  for (std::ptrdiff_t step = -1; step > -8 && !definition.is(step, "; }"); --step) {
    if (definition[step] == "static") return true;
  }
  return false;
}

}  // namespace

OwnNames::OwnNames(const Code& code, const Words& names) : receivers_(code) {
  for (const CodeFile& file : code) scopes_.try_emplace(&file, file);
  for_each_token(code, [&](const TokenPosition& word) {
    read_import(word);
    if (!contains(names, word[0])) return;
    std::vector<Definition>& known = definitions_[word[0]];
    if (known.size() == definition_limit) return;
    if (const auto definition = definition_at(word)) known.push_back(*definition);
  });
}

// "using namespace mine;", "import static Mine.*;", "from mine import sort", "use mine::sort;" and
// "const {sort} = require('./mine')".
void OwnNames::read_import(const TokenPosition& start) {
  if (!start.is(0, "using use import from require")) return;
  const Dialect dialect = start.file.dialect;
  std::ptrdiff_t first = 1;
  std::ptrdiff_t last = 1;
  if (dialect == Dialect::javascript) {
    if (start[start[1] == "(" ? 2 : 1].find('.') != 1) return;
    while (first > -100 && !start.is(first, "const let var import")) --first;
  } else if (dialect == Dialect::python) {
    if (start[0] != "from" || (start[1] != "." && !receivers_.is_own_module(start[1]))) return;
    const char* end = start.rest_of_line().end();
    while (last < 100 && !start[last + 1].empty() &&
           (start[last + 1].data() < end || start.is(last, "( , \\")))
      ++last;
  } else {
    while (last < 100 && !start[last].empty() && start[last] != ";") ++last;
  }
  for (std::ptrdiff_t step = first; step <= last; ++step)
    imported_.emplace(&start.file, start[step]);
}

std::optional<OwnNames::Definition> OwnNames::definition_at(const TokenPosition& name) const {
  const Dialect dialect = name.file.dialect;
  const Scope& scope = scope_of(name);
  const bool is_in_type = scope.kind == Scope::Kind::type;
  Definition found{Kind::function, &name.file, name.at, &scope, scope.name};
  const bool is_declared_method = is_in_type && name[1] == "(" && name[-1] != "=" &&
                                  (dialect == Dialect::go || name.follows_a_type() ||
                                   (name.is(-1, "> ] &") && !name.is_qualified()));
  if (name.is_definition() || is_declared_method) {
    if (name.is_qualified()) found.owner = name.qualifier();
    const bool is_free = name.is_qualified() ? receivers_.origin_of(name) == Origin::own_module
                         : dialect == Dialect::javascript ? name.is(-1, "function *")
                                                          : !is_in_type && name[-1] != ")";
    if (!is_free || dialect == Dialect::java) found.kind = Kind::method;
    return found;
  }
  const bool is_key = dialect == Dialect::javascript && name.is(-1, "{ ,") && name.is(1, ": , }");
  if (!name.is_variable() && !is_key) return std::nullopt;
  const bool is_member = is_in_type || name.is_qualified() || is_key;
  if (is_given_a_function(name) || (is_key && name[2] == "function")) {
    found.kind = is_member ? Kind::method : Kind::function;
  } else {
    found.kind = is_member ? Kind::field : Kind::variable;
  }
  if (name[-1] == "global") found.scope = &scopes_.at(&name.file).of(0);
  return found;
}

bool OwnNames::has(std::string_view name, Kind kind) const {
  return std::ranges::count(definitions_.at(name), kind, &Definition::kind) > 0;
}

bool OwnNames::is_own_member(const TokenPosition& name) const {
  const Origin origin = receivers_.origin_of(name);
  if (origin == Origin::library) return false;
  if (name[1] != "(") return true;
  if (origin == Origin::own_module && has(name[0], Kind::function)) return true;
  // A field may hold one of the student's functions.
  return !name.qualifier().empty() && (has(name[0], Kind::method) ||
                                       (has(name[0], Kind::field) && has(name[0], Kind::function)));
}

bool OwnNames::is_visible_from_other_file(const Definition& definition,
                                          const TokenPosition& name) const {
  const CodeFile& home = *definition.file;
  if (home.dialect != name.file.dialect) return false;
  switch (home.dialect) {
    case Dialect::c:
      return !home.name.ends_with(".c") || !is_static({home, definition.at}) ||
             contains(mapped(quoted_includes(name.file.text),
                             [](const fs::path& path) { return path.filename(); }),
                      fs::path(home.name).filename());
    case Dialect::python:
    case Dialect::javascript:
    case Dialect::rust:
      return imported_.contains({&name.file, name[0]}) || imported_.contains({&name.file, "*"});
    default: return true;
  }
}

// Whether a name without a qualifier can mean that definition.
bool OwnNames::is_visible(const Definition& definition, const TokenPosition& name) const {
  const Dialect dialect = name.file.dialect;
  const bool is_variable = definition.kind == Kind::variable || definition.kind == Kind::field;
  if (is_variable && name[1] == "(") return false;
  if (is_variable && dialect != Dialect::python) return true;
  const Scope& own = scope_of(name);
  const TokenPosition place{*definition.file, definition.at};
  if (definition.kind == Kind::function) {
    // Python runs a def when it gets there. Until then, the name is the library's.
    if (dialect == Dialect::python && &own == definition.scope && name.at < definition.at)
      return false;
    if (place[1] == "(" && !takes_the_arguments(place, name)) return false;
  }
  const bool is_member = definition.kind == Kind::method || definition.kind == Kind::field;
  if (is_member && !has_implicit_this(dialect))
    return dialect == Dialect::python && &own == definition.scope && !place.is_qualified();
  const std::string_view owner = definition.owner;
  for (const Scope* scope = &own; scope != nullptr; scope = scope->parent) {
    if (scope == definition.scope && !place.is_qualified()) return true;
    if ((!owner.empty() && scope->name == owner) || (is_member && scope->inherits)) return true;
    // The body of a method whose class may have inherited it.
    if (is_member && scope->kind == Scope::Kind::block && !scope->name.empty()) return true;
  }
  if (!owner.empty()) return imported_.contains({&name.file, owner});
  return !is_member && definition.scope->parent == nullptr &&
         is_visible_from_other_file(definition, name);
}

bool OwnNames::is_own(const TokenPosition& name) const {
  if (definition_at(name)) return true;
  if (name.is_qualified()) return is_own_member(name);
  return std::ranges::any_of(definitions_.at(name[0]), [&](const Definition& definition) {
    return is_visible(definition, name);
  });
}

}  // namespace nonet::source
