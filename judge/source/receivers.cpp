#include "judge/source/receivers.hpp"

namespace nonet::source {
namespace {

using Origin = Receivers::Origin;

// The library's types whose methods a course may ban, and the functions that give one.
bool gives_a_container(std::string_view name) {
  return is_one_of(name,
                   "list sorted split splitlines readlines str input dict set deque List ArrayList "
                   "LinkedList Array String Vec vec VecDeque vector forward_list string");
}

// The name before the "(" that the ")" at `close` belongs to; or the "[" of a list.
std::string_view called_before(const TokenPosition& close) {
  int depth = 0;
  for (std::ptrdiff_t step = 0; step > -200 && !close[step].empty(); --step) {
    if (close.is(step, ") ]")) ++depth;
    if (!close.is(step, "( [") || --depth > 0) continue;
    if (close[step] == "(") return close[step - 1];
    return close.is(step - 1, "= ( , return") ? "list" : "";
  }
  return "";
}

// The type in "Stack s", "Stack<int>& s" and "s: Stack".
std::string_view declared_type(const TokenPosition& name) {
  if (name[1] == ":" && name[2] != ":") {
    std::ptrdiff_t step = 2;
    while (name.is(step, "& mut")) ++step;
    return name[step] == "[" ? "list" : name[step];
  }
  if (name.file.dialect != Dialect::c && name.file.dialect != Dialect::java) return "";
  std::ptrdiff_t step = name.is(-1, "& *") ? -2 : -1;
  for (int depth = 0; step > -40 && (depth > 0 || name[step] == ">"); --step)
    depth += name[step] == ">" ? 1 : name[step] == "<" ? -1 : 0;
  return name[step];
}

// The class or the function that gives the value in "s = Stack(3)" and "s = text.split()".
std::string_view assigned_type(const TokenPosition& name) {
  std::ptrdiff_t step = name[1] == ":" ? 2 : 1;
  if (name[step] != "=" || name[step + 1] == "=") return "";
  step += name[step + 1] == "new" ? 2 : 1;
  if (name[step] == "[") return "list";
  if (!name.is(step + 1, "( < : ! { .")) return "";
  const bool is_split = name[step + 1] == "." && name[step + 2] == "split";
  return is_split ? "split" : name[step];
}

}  // namespace

Receivers::Receivers(const Code& code) {
  for (const CodeFile& file : code) {
    for (const fs::path& part : fs::path(file.name)) own_modules_.insert(part.stem());
  }
  for_each_token(code, [&](const TokenPosition& word) {
    if (!is_name(word[0])) return;
    if (word.is(-1, "class struct interface enum record trait type") ||
        (word[1] == "=" && word.is(2, "class object")))
      own_types_.emplace(word[0]);
    if (word.is(-1, "namespace mod") && word[-2] != "using") own_modules_.emplace(word[0]);
  });
  for_each_token(code, [&](const TokenPosition& word) {
    if (!is_name(word[0])) return;
    read_import(word);
    read_variable(word);
  });
}

// In "import numpy as np", both names stand for a module.
void Receivers::read_import(const TokenPosition& start) {
  if (start.file.dialect == Dialect::javascript) {
    // const grid = require("./grid"), or import grid from "./grid.mjs"
    const bool is_required = start[0] == "require" && start[-1] == "=";
    if (!is_required && start[0] != "from") return;
    const std::string_view name = start[is_required ? -2 : -1];
    modules_.emplace(name);
    if (start[is_required ? 2 : 1].find('.') == 1) own_modules_.emplace(name);
    return;
  }
  if (!start.is(0, "import use uses")) return;
  for (const std::string& name : start.imports())
    modules_.insert(name.substr(name.find_last_of("./:") + 1));
  for (std::ptrdiff_t step = 2; step < 40; ++step) {
    if (start[step] == "as" && is_own_module(start[step - 1]))
      own_modules_.emplace(start[step + 1]);
  }
}

void Receivers::read_variable(const TokenPosition& name) {
  for (const std::string_view type : {declared_type(name), assigned_type(name)}) {
    if (own_types_.contains(type)) {
      own_objects_.emplace(name[0]);
    } else if (gives_a_container(type)) {
      library_objects_.emplace(name[0]);
    }
  }
}

Origin Receivers::origin_of(const TokenPosition& name) const {
  std::string_view receiver = name.qualifier();
  if (receiver.empty()) return Origin::own_module;  // ::sort
  if (receiver == ")" || receiver == "]") {
    receiver = called_before(name.moved(name[-1] == "." ? -2 : -3));
    if (own_types_.contains(receiver)) return Origin::own_object;
    return gives_a_container(receiver) ? Origin::library : Origin::unknown;
  }
  if (is_one_of(receiver, "self this cls Self") || own_types_.contains(receiver) ||
      own_objects_.contains(receiver)) {
    return Origin::own_object;
  }
  const bool is_module = modules_.contains(receiver);
  if ((is_module || name[-1] == ":") &&
      (is_own_module(receiver) || is_one_of(receiver, "crate super")))
    return Origin::own_module;
  const bool is_class = receiver[0] >= 'A' && receiver[0] <= 'Z';
  return is_class || is_module || library_objects_.contains(receiver) ? Origin::library
                                                                      : Origin::unknown;
}

}  // namespace nonet::source
