#include "judge/statement/tex.hpp"

#include <map>

#include "judge/base/text/text.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::statement {
namespace {

using Spellings = std::map<std::string_view, std::string_view>;

constexpr int tex_depth_limit = 40;

// From a list of words: a name, its spelling, a name, ...
Spellings spellings(std::string_view pairs) {
  const std::vector<std::string_view> words = split_blanks(pairs);
  Spellings table;
  for (size_t at = 0; at + 1 < words.size(); at += 2) table[words[at]] = words[at + 1];
  return table;
}

const Spellings& tex_symbols() {
  static const Spellings table = spellings(
      "le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠ lt < gt > approx ≈ equiv ≡ cdot · "
      "times × div ÷ pm ± oplus ⊕ dots … ldots … cdots ⋯ infty ∞ in ∈ notin ∉ subset ⊂ subseteq ⊆ "
      "cup ∪ cap ∩ emptyset ∅ sum ∑ prod ∏ to → rightarrow → leftarrow ← land ∧ lor ∨ neg ¬ mid | "
      "lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ langle ⟨ rangle ⟩ circ ° ell ℓ alpha α beta β gamma γ "
      "delta δ epsilon ε varepsilon ε theta θ lambda λ mu μ pi π sigma σ phi φ omega ω Delta Δ "
      "bmod mod");
  return table;
}

// A superscript (^) or a subscript (_), if Unicode has the characters.
std::string as_script(char mark, const std::string& text) {
  static const Spellings raised =
      spellings("0 ⁰ 1 ¹ 2 ² 3 ³ 4 ⁴ 5 ⁵ 6 ⁶ 7 ⁷ 8 ⁸ 9 ⁹ - ⁻ + ⁺ n ⁿ i ⁱ k ᵏ t ᵗ h ʰ");
  static const Spellings lowered =
      spellings("0 ₀ 1 ₁ 2 ₂ 3 ₃ 4 ₄ 5 ₅ 6 ₆ 7 ₇ 8 ₈ 9 ₉ - ₋ + ₊ n ₙ i ᵢ j ⱼ k ₖ m ₘ");
  const Spellings& table = mark == '^' ? raised : lowered;
  std::string script;
  for (const char& c : text) {
    const auto found = table.find({&c, 1});
    if (found == table.end()) return mark + (text.size() > 1 ? "(" + text + ")" : text);
    script += found->second;
  }
  return script;
}

std::string_view take_front(std::string_view& text, size_t size) {
  const std::string_view front = text.substr(0, size);
  text.remove_prefix(front.size());
  return front;
}

// Takes a command's name. `text` starts just after the backslash.
std::string_view take_command(std::string_view& text) {
  const size_t letters = std::ranges::find_if_not(text, is_letter) - text.begin();
  return take_front(text, std::max<size_t>(letters, 1));
}

// A group without its braces, a command, or a character.
std::string_view take_argument(std::string_view& text) {
  take_front(text, text.find_first_not_of(' '));
  const std::string_view whole = text;
  if (!text.starts_with('{')) {
    if (take_front(text, 1) == "\\") take_command(text);
    return whole.substr(0, whole.size() - text.size());
  }
  for (size_t at = 0, open = 0; at < whole.size(); at += whole[at] == '\\' ? 2 : 1) {
    if (whole[at] == '{') ++open;
    if (whole[at] == '}' && --open == 0) return take_front(text, at + 1).substr(1, at - 1);
  }
  return take_front(text, text.size()).substr(1);
}

std::string_view take_until(std::string_view& text, std::string_view mark) {
  const auto [before, after] = cut(text, mark);
  text = after;
  return before;
}

std::string read_formula(std::string_view text, int depth) {
  if (depth > tex_depth_limit) return std::string(text);
  const auto argument = [&] { return read_formula(take_argument(text), depth + 1); };
  const auto bracketed = [](const std::string& part) {
    return part.size() > 1 ? "(" + part + ")" : part;
  };
  std::string out;
  while (!text.empty()) {
    const char c = take_front(text, 1).front();
    if (c == '^' || c == '_') {
      out += as_script(c, argument());
    } else if (c != '\\') {
      if (c != '{' && c != '}') out += is_blank(c) || c == '~' ? ' ' : c;
    } else if (const std::string_view name = take_command(text); tex_symbols().contains(name)) {
      out += tex_symbols().at(name);
    } else if (name.ends_with("frac")) {
      out += bracketed(argument());
      out += "/" + bracketed(argument());
    } else if (name == "sqrt") {
      out += "√" + bracketed(argument());
    } else if (name == "," || name == ";" || name == "\\" || name.ends_with("quad")) {
      out += "\u202f";
    } else if (!name.starts_with("math") && !name.starts_with("text") && name != "left" &&
               name != "right" && name != "operatorname") {
      out += name;
    }
  }
  return out;
}

std::string as_markdown(std::string_view plain) {
  std::string out;
  for (const char c : plain) {
    if (has_text("\\`*_[]<>#|&~", {&c, 1})) out += '\\';
    out += c;
  }
  return out;
}

std::string read_tex(std::string_view text, int depth);

std::string read_environment(std::string_view& text) {
  const std::string name(take_argument(text));
  if (name == "tabular") take_argument(text);
  if (text.starts_with('[')) take_until(text, "]");
  const bool is_code = name == "verbatim" || name == "lstlisting";
  if (!is_code && !name.starts_with("equation") && !name.starts_with("align")) return "\n\n";
  const std::string body(take_until(text, "\\end{" + name + "}"));
  return "\n\n" + (is_code ? "````" + body + "\n````" : as_markdown(formula_text(body))) + "\n\n";
}

std::string read_command(std::string_view& text, int depth) {
  const std::string_view name = take_command(text);
  const auto argument = [&] { return std::string(trim(read_tex(take_argument(text), depth + 1))); };
  if (name == "(" || name == "[") {
    return as_markdown(formula_text(take_until(text, name == "(" ? "\\)" : "\\]")));
  }
  if (name == "\\") return "  \n";
  if (name == ",") return "\u202f";
  if (name.empty() || !is_letter(name.front())) return as_markdown(name);
  if (name == "verb") return "`` " + std::string(take_until(text, take_front(text, 1))) + " ``";
  if (text.starts_with('*')) text.remove_prefix(1);
  if (name == "item") return "\n- ";
  if (text.starts_with('[')) take_until(text, "]");
  if (name == "begin") return read_environment(text);
  if (name.ends_with("section")) return "\n\n## " + argument() + "\n\n";
  if (name == "textbf") return "**" + argument() + "**";
  if (name == "emph" || name == "textit") return "*" + argument() + "*";
  if (name == "texttt") return "`` " + replace_all(argument(), "\\", "") + " ``";
  if (name == "illustration") take_argument(text);  // its width
  if (name == "illustration" || name == "includegraphics") {
    return "\n\n![](<" + std::string(take_argument(text)) + ">)\n\n";
  }
  if (name == "end" || name == "problemname" || name == "label" || name.ends_with("space")) {
    take_argument(text);
    return name == "end" ? "\n\n" : "";
  }
  const auto symbol = tex_symbols().find(name);
  return symbol == tex_symbols().end() ? "" : as_markdown(symbol->second);
}

std::string read_tex(std::string_view text, int depth) {
  if (depth > tex_depth_limit) return as_markdown(text);
  std::string out;
  while (!text.empty()) {
    const std::string_view c = take_front(text, 1);
    const bool is_doubled = text.starts_with(c);
    if (c == "\\") {
      out += read_command(text, depth);
    } else if (c == "%") {
      take_until(text, "\n");
    } else if (c == "$") {
      if (is_doubled) text.remove_prefix(1);
      out += as_markdown(formula_text(take_until(text, is_doubled ? "$$" : "$")));
    } else if (is_doubled && (c == "`" || c == "'")) {
      out += take_front(text, 1) == "`" ? "“" : "”";
    } else if (c == "~") {
      out += "\u00a0";
    } else if (c != "{" && c != "}" && !((c == " " || c == "\t") && out.ends_with('\n'))) {
      out += as_markdown(c);
    }
  }
  return out;
}

}  // namespace

std::string tex_to_markdown(std::string_view tex) {
  return read_tex(unix_line_ends(std::string(tex)), 0);
}

std::string formula_text(std::string_view formula) { return read_formula(trim(formula), 0); }

}  // namespace nonet::statement
