#include "judge/source/scopes.hpp"

namespace nonet::source {
namespace {

using Kind = Scope::Kind;

// Deeper scopes count as a part of the one around them, so that looking up a name stays quick.
constexpr size_t depth_limit = 100;
constexpr std::ptrdiff_t longest_heading = 100;

// The scope that a "{" opens, going by the heading before it.
Scope scope_opened_by(const TokenPosition& brace) {
  Scope scope{Kind::block};
  bool is_function = false;
  for (std::ptrdiff_t step = -1; step > -longest_heading; --step) {
    const TokenPosition word = brace.moved(step);
    if (word[0].empty() || word.is(0, "; { }")) break;
    if (word[0] == "(") {
      is_function = true;
      const bool is_method = word[-2] == ":" && word[-3] == ":";  // void Stack::sort(
      const std::ptrdiff_t owner = word[-4] == ">" && word[-6] == "<" ? -7 : -4;
      if (is_method && brace.file.dialect == Dialect::c) scope.name = word[owner];
    }
    if (word.is(0, "extends implements") || (word[0] == ":" && word[-1] != ":" && word[1] != ":"))
      scope.inherits = true;
    if (is_function && word[0] != "record") continue;
    if (word[0] == "=") break;
    const std::string_view name = is_name(word[1]) ? word[1] : "";
    if (word.is(0, "namespace mod") && !name.empty()) return {Kind::space, name};
    if (word.is(0, "class struct union interface enum record impl trait"))
      return {Kind::type, name, scope.inherits};
  }
  scope.inherits = false;
  return scope;
}

}  // namespace

Scopes::Scopes(const CodeFile& file) {
  if (file.dialect == Dialect::python) {
    read_indentation(file);
  } else if (file.dialect == Dialect::pascal) {
    read_begin_and_end(file);
  } else {
    read_braces(file);
  }
}

void Scopes::open(Scope scope) {
  if (++depth_ > depth_limit) return;
  scope.parent = current_;
  current_ = &all_.emplace_back(scope);
}

void Scopes::close() {
  if (depth_ > 0 && depth_-- <= depth_limit) current_ = current_->parent;
}

void Scopes::read_indentation(const CodeFile& file) {
  std::vector<size_t> indentations;  // of the line that opened each scope
  size_t indentation = 0;
  int brackets = 0;
  const char* end = file.text.data();  // of the last token; those of an f-string stand before it
  for (size_t at = 0; at < file.tokens.size(); ++at) {
    const TokenPosition word{file, at};
    const std::string_view gap(end, std::max(end, word[0].data()));
    end = std::max(end, word[0].data() + word[0].size());
    if (brackets == 0 && word[-1] != "\\" && has_text(gap, "\n")) {
      indentation = gap.size() - gap.rfind('\n') - 1;
      for (; !indentations.empty() && indentations.back() >= indentation; indentations.pop_back())
        close();
    }
    by_token_.push_back(current_);
    if (word.is(0, "( [ {")) ++brackets;
    if (word.is(0, ") ] }") && brackets > 0) --brackets;
    if (!word.is(-1, "def class")) continue;
    open(word[-1] == "def" ? Scope{Kind::block} : Scope{Kind::type, word[0]});
    indentations.push_back(indentation);
  }
}

void Scopes::read_braces(const CodeFile& file) {
  for (size_t at = 0; at < file.tokens.size(); ++at) {
    if (file.tokens[at] == "}") close();
    by_token_.push_back(current_);
    if (file.tokens[at] == "{") open(scope_opened_by({file, at}));
  }
}

// Only classes and the bodies of their methods are scopes here.
void Scopes::read_begin_and_end(const CodeFile& file) {
  int blocks = 0;
  for (size_t at = 0; at < file.tokens.size(); ++at) {
    by_token_.push_back(current_);
    const TokenPosition word{file, at};
    const std::string keyword = lower(word[0]);
    if (depth_ == 0 && is_one_of(keyword, "class object") && word[-1] == "=" && word[1] != ";") {
      open({Kind::type, word[-2], word[1] == "("});
      blocks = 1;
    } else if (depth_ == 0 && word[-1] == "." &&
               is_one_of(lower(word[-3]), "function procedure constructor destructor")) {
      open({Kind::block, word[-2]});
    } else if (depth_ > 0 && is_one_of(keyword, "begin case try")) {
      ++blocks;
    } else if (blocks > 0 && keyword == "end" && --blocks == 0) {
      close();
    }
  }
}

}  // namespace nonet::source
