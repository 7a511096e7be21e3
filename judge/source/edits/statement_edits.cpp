#include "judge/source/edits/statement_edits.hpp"

namespace nonet::source {
namespace {

using enum EditKind;

// C, C++ and Java.
class BracedStatements {
 public:
  BracedStatements(EditList& list, const std::vector<Declaration>& declarations)
      : list_(list), code_(list.code), declarations_(declarations) {}

  // Adds the edits of the statement that starts here, and returns its last token.
  size_t visit(size_t first) {
    if (++depth_ > depth_limit) return code_.size();
    const size_t last = code_.is(first, "{")                  ? visit_block(first)
                        : code_.is(first, "if")               ? visit_if(first)
                        : code_.is(first, "for while switch") ? visit_loop(first)
                        : code_.is(first, "do")               ? end_of_simple(visit(first + 1) + 1)
                        : code_.is(first, "try finally")      ? visit(after_header(first))
                        : code_.is(first, "catch")            ? visit(after_header(first))
                        : code_.is(first, "case default")     ? end_of_label(first)
                                                              : visit_simple(first);
    --depth_;
    return last;
  }

 private:
  static constexpr size_t depth_limit = 200;

  size_t after_header(size_t keyword) const {
    return code_.is(keyword + 1, "(") ? code_.token(keyword + 1).partner + 1 : keyword + 1;
  }

  size_t end_of_simple(size_t at) const {
    while (at < code_.size() && !code_.is(at, ";") &&
           !code_.is(std::max(at, code_.token(at).partner) + 1, "}"))
      at = std::max(at, code_.token(at).partner) + 1;
    return std::max(at, code_.token(at).partner);
  }

  size_t end_of_label(size_t at) const {
    while (at < code_.size() && !code_.is(at, ": ->")) ++at;
    return at;
  }

  bool is_declaration(size_t first) const {
    return std::ranges::any_of(
        declarations_, [&](const Declaration& one) { return one.statement.first == first; });
  }

  bool is_simple(TokenRange statement) const {
    return code_.is(statement.last, ";") && statement.first < statement.last &&
           !code_.is(statement.first, "if for while do switch");
  }

  size_t visit_simple(size_t first) {
    const size_t last = end_of_simple(first);
    const bool is_last_return = code_.is(first, "return") && !code_.is_in_body(last + 2);
    if (last > first && !is_declaration(first) && !is_last_return)
      list_.add(removal, {code_.replacing({first, last}, code_.is(first - 1, "; { }") ? "" : ";")});
    return last;
  }

  void add_stray_semicolon(size_t body) {
    if (code_.is(body, ";")) list_.replace(idiom, body, "");
  }

  size_t visit_if(size_t first) {
    const size_t body = after_header(first);
    add_stray_semicolon(body);
    const size_t last = visit(body);
    if (code_.is(first - 1, "else")) {
      list_.replace(control, first - 1, "");
      if (!code_.is(last + 1, "else")) list_.add(control, {code_.replacing({first, body - 1}, "")});
    } else if (!code_.is(last + 1, "else")) {
      list_.replace(control, first, "while");
    }
    list_.add(removal, {code_.replacing({first + 1, body - 1},
                                        code_.dialect() == Dialect::java ? "(true)" : "(1)")});
    list_.add(removal, {code_.replacing({first + 1, body - 1},
                                        code_.dialect() == Dialect::java ? "(false)" : "(0)")});
    return code_.is(last + 1, "else") ? visit(last + 2) : last;
  }

  size_t visit_loop(size_t first) {
    const size_t body = after_header(first);
    add_stray_semicolon(body);
    const size_t last = visit(body);
    if (code_.is(first, "while")) {
      const std::string header(code_.text_of({first, body - 1}));
      list_.add(control,
                {code_.replacing({first, body - 1}, "do"), code_.after(last, " " + header + ";")});
    }
    return last;
  }

  size_t visit_block(size_t open) {
    const size_t close = std::max(open, code_.token(open).partner);
    std::vector<TokenRange> statements;
    for (size_t at = open + 1; at < close; at = statements.back().last + 1)
      statements.push_back({at, std::max(at, visit(at))});
    std::vector<Replacement> chain;
    for (size_t index = 1; index < statements.size(); ++index) {
      const TokenRange previous = statements[index - 1];
      const TokenRange next = statements[index];
      add_movements(previous, next);
      if (code_.is(previous.first, "if") && code_.is(next.first, "if") && lacks_else(previous)) {
        list_.add(control, {chain.emplace_back(code_.before(next.first, "else "))});
      }
    }
    if (chain.size() > 1) list_.add(control, chain);
    return close;
  }

  bool lacks_else(TokenRange statement) const {
    for (size_t at = statement.last; at > statement.first;
         at = std::min(at, code_.token(at).partner) - 1) {
      if (code_.is(at, "else")) return code_.is(at + 1, "if");
    }
    return true;
  }

  void add_move(TokenRange statement, Replacement insertion) {
    list_.add(movement, {code_.replacing(statement, ""), std::move(insertion)});
  }

  void add_movements(TokenRange previous, TokenRange next) {
    const std::string earlier(code_.text_of(previous));
    const std::string later(code_.text_of(next));
    const bool is_movable =
        is_simple(next) && !is_declaration(next.first) && !code_.is(next.first, "return");
    if (is_simple(previous) && is_movable && !is_declaration(previous.first))
      list_.add(movement, {code_.replacing(previous, later), code_.replacing(next, earlier)});
    if (is_simple(previous) && code_.is(next.first, "for while") &&
        code_.is(after_header(next.first), "{") && has_text(earlier, "="))
      add_move(previous, code_.after(after_header(next.first), " " + earlier));
    if (!code_.is(previous.first, "for while if")) return;
    if (!code_.is(previous.last, "}")) {
      const size_t body = after_header(previous.first);
      if (is_movable && is_simple({body, previous.last}) && end_of_simple(body) == previous.last)
        list_.add(movement, {code_.before(body, "{ "), code_.after(next.last, " }")});
      return;
    }
    if (is_movable) add_move(next, code_.before(previous.last, later + " "));
    size_t inner = previous.last - 1;
    while (inner > previous.first && !code_.is(inner - 1, "; { }"))
      inner = std::min(inner - 1, code_.token(inner - 1).partner);
    const TokenRange last_inside{inner, previous.last - 1};
    if (is_simple(last_inside) && !code_.is(inner, "else break continue") && !is_declaration(inner))
      add_move(last_inside,
               code_.after(previous.last, " " + std::string(code_.text_of(last_inside))));
  }

  EditList& list_;
  const Outline& code_;
  const std::vector<Declaration>& declarations_;
  size_t depth_ = 0;
};

struct PythonLine {
  TokenRange tokens;
  std::string indent;
  bool opens_block = false;
};

std::vector<PythonLine> python_lines(const Outline& code) {
  std::vector<PythonLine> lines;
  for (size_t at = 1; at < code.size(); ++at) {
    const size_t start = code.token(at).start;
    const size_t margin = start == 0 ? 0 : code.text().rfind('\n', start - 1) + 1;
    const std::string indent = code.text().substr(margin, start - margin);
    if (lines.empty() || (trim(indent).empty() && code.token(at).parent == 0 &&
                          !code.is(at, ") ] }") && !code.is(at - 1, "\\")))
      lines.push_back({{at, at}, indent});
    lines.back().tokens.last = at;
    lines.back().opens_block = code.is(at, ":");
  }
  return lines;
}

void add_python_edits(EditList& list) {
  const Outline& code = list.code;
  const std::vector<PythonLine> lines = python_lines(code);
  const auto indenting = [&](const PythonLine& line, const std::string& indent) {
    const size_t start = code.token(line.tokens.first).start;
    return Replacement{start - line.indent.size(), start, indent};
  };
  std::vector<const PythonLine*> open;  // the headers of the blocks around a line
  for (size_t index = 0; index < lines.size(); ++index) {
    const PythonLine& line = lines[index];
    const auto [first, last] = line.tokens;
    const PythonLine* closed = nullptr;
    for (; !open.empty() && open.back()->indent.size() >= line.indent.size(); open.pop_back())
      closed = open.back();
    if (code.is(first, "if") && closed != nullptr && code.is(closed->tokens.first, "if elif"))
      list.replace(control, first, "elif");
    if (code.is(first, "if") && line.opens_block) list.replace(control, first, "while");
    if (line.opens_block) open.push_back(&line);
    if (line.opens_block || code.is(first, "import from pass global else elif def") ||
        code.is_literal(first))
      continue;
    list.add(removal, {code.replacing(line.tokens, "pass")});
    if (index == 0) continue;
    const PythonLine& previous = lines[index - 1];
    const PythonLine* next = index + 1 < lines.size() ? &lines[index + 1] : nullptr;
    if (closed != nullptr) list.add(movement, {indenting(line, (closed + 1)->indent)});
    if (!open.empty() && !previous.opens_block &&
        (next == nullptr || next->indent.size() < line.indent.size()))
      list.add(movement, {indenting(line, open.back()->indent)});
    const std::string own(code.text_of({first, last}));
    if (next == nullptr || next->indent != line.indent) continue;
    const bool enters_loop =
        next->opens_block && code.is(next->tokens.first, "for while") && index + 2 < lines.size();
    if (next->opens_block && !enters_loop) continue;
    list.add(movement, {code.replacing(line.tokens, std::string(code.text_of(next->tokens))),
                        code.replacing(next->tokens, own)});
    if (enters_loop)
      list.edits.back().replacements.push_back(indenting(*next, lines[index + 2].indent));
  }
}

}  // namespace

void add_statement_edits(EditList& list, const std::vector<Declaration>& declarations) {
  if (list.code.is_python()) return add_python_edits(list);
  for (const TokenRange body : list.code.bodies())
    BracedStatements(list, declarations).visit(body.first);
}

}  // namespace nonet::source
