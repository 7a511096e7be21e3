#include "judge/source/scanner.hpp"

namespace nonet::source {
namespace {

bool is_word_part(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '$' || (c & 0x80) != 0;
}

// Up to and including `end`, or all of `text`.
size_t length_through(std::string_view text, std::string_view end, size_t from) {
  const size_t at = text.find(end, from);
  return at == std::string::npos ? text.size() : at + end.size();
}

// A backslash escapes the character after it: a quote, or the end of the line.
size_t length_until(std::string_view text, char end) {
  size_t at = 1;
  while (at < text.size() && text[at] != end && text[at] != '\n') {
    at += text.substr(at).starts_with("\\\r\n") ? 3 : text[at] == '\\' ? 2 : 1;
  }
  return std::min(at + 1, text.size());
}

// With the separators of 1'000'000.
size_t number_length(std::string_view text) {
  return std::ranges::find_if(text, [](char c) { return !is_word_part(c) && c != '\''; }) -
         text.begin();
}

// 0 if `text` does not start with a comment.
size_t comment_length(std::string_view text, Dialect dialect) {
  if (dialect == Dialect::python) return text[0] == '#' ? length_through(text, "\n", 1) : 0;
  if (text.starts_with("//")) {
    return dialect == Dialect::c ? length_until(text, '\n') : length_through(text, "\n", 2);
  }
  if (dialect != Dialect::pascal) return text.starts_with("/*") ? length_through(text, "*/", 2) : 0;
  if (text.starts_with("(*")) return length_through(text, "*)", 2);
  return text[0] == '{' ? length_through(text, "}", 1) : 0;
}

// The strings that only one dialect has; 0 if `text` does not start with one.
size_t special_string_length(std::string_view text, Dialect dialect) {
  switch (dialect) {
    case Dialect::c: {
      if (!text.starts_with("R\"")) return 0;
      const size_t open = text.substr(0, 19).find('(');
      if (open == std::string::npos) return 0;
      return length_through(text, ")" + std::string(text.substr(2, open - 2)) + '"', open);
    }
    case Dialect::java:
    case Dialect::python:
      if (!text.starts_with(R"(""")") && !text.starts_with("'''")) return 0;
      return length_through(text, text.substr(0, 3), 3);
    case Dialect::javascript:
    case Dialect::go: return text[0] == '`' ? length_through(text, "`", 1) : 0;
    case Dialect::rust:  // the mark of a lifetime, as in &'a str, opens no string
      return text[0] == '\'' && text.size() > 2 && is_letter(text[1]) && text[2] != '\'' ? 1 : 0;
    case Dialect::pascal: return text[0] == '\'' ? length_through(text, "'", 1) : 0;
  }
  return 0;
}

size_t token_length(std::string_view text, Dialect dialect) {
  if (const size_t length = special_string_length(text, dialect)) return length;
  if (is_digit(text[0])) return number_length(text);
  if (text[0] == '"' || text[0] == '\'') return length_until(text, text[0]);
  return std::max<size_t>(1, std::ranges::find_if_not(text, is_word_part) - text.begin());
}

std::optional<Dialect> known_dialect(std::string_view file_name) {
  constexpr std::array<std::pair<Dialect, std::string_view>, 7> extensions{
      {{Dialect::c, ".c .cpp .cc .cxx .c++ .h .hh .hpp .hxx"},
       {Dialect::java, ".java"},
       {Dialect::python, ".py"},
       {Dialect::javascript, ".js .mjs .cjs"},
       {Dialect::go, ".go"},
       {Dialect::rust, ".rs"},
       {Dialect::pascal, ".pas .pp .lpr .dpr"}}};
  const std::string own = lower(file_name.substr(std::min(file_name.rfind('.'), file_name.size())));
  for (const auto& [dialect, list] : extensions) {
    if (contains(split_blanks(list), own)) return dialect;
  }
  return std::nullopt;
}

}  // namespace

Dialect dialect_of(std::string_view file_name) {
  return known_dialect(file_name).value_or(Dialect::c);
}

bool is_named_as_code(std::string_view file_name) { return known_dialect(file_name).has_value(); }

std::vector<std::string_view> tokens_of(std::string_view source, Dialect dialect) {
  std::vector<std::string_view> tokens;
  while (!(source = trim(source)).empty()) {
    const size_t comment = comment_length(source, dialect);
    if (comment == 0) tokens.push_back(source.substr(0, token_length(source, dialect)));
    source.remove_prefix(comment == 0 ? tokens.back().size() : comment);
  }
  return tokens;
}

bool is_one_of(std::string_view token, std::string_view words) {
  while (!words.empty()) {
    const auto [word, rest] = cut(words, " ");
    if (word == token) return true;
    words = rest;
  }
  return false;
}

bool defines_main(std::string_view source, Dialect dialect) {
  const auto tokens = tokens_of(source, dialect);
  const auto is_main = [](auto word, auto next) { return word == "main" && next == "("; };
  return std::ranges::adjacent_find(tokens, is_main) != tokens.end();
}

std::string public_java_type(std::string_view source) {
  const auto tokens = tokens_of(source, Dialect::java);
  int depth = 0;
  bool is_public = false;
  for (size_t at = 0; at + 1 < tokens.size(); ++at) {
    const std::string_view token = tokens[at];
    if (token == "{" || token == "(") ++depth;
    if (token == "}" || token == ")") --depth;
    if (depth != 0) continue;
    if (token == "public") is_public = true;
    if (is_public && is_word_part(tokens[at + 1][0]) && tokens[at + 1].size() < 200 &&
        (token == "class" || token == "interface" || token == "enum" || token == "record")) {
      return std::string(tokens[at + 1]);
    }
  }
  return "";
}

std::vector<Include> includes(std::string_view source) {
  const auto tokens = tokens_of(source);
  std::vector<Include> found;
  auto leading = tokens.begin();  // where the next leading include would start
  for (auto at = tokens.begin(); tokens.end() - at > 2; ++at) {
    if (at[0] != "#" || at[1] != "include") continue;
    if (at[2].starts_with('"'))
      found.push_back({std::string(at[2].substr(1, at[2].size() - 2)), true});
    const auto nearby = at + std::min<std::ptrdiff_t>(64, tokens.end() - at);
    const auto close = std::find(at, nearby, ">");
    if (at[2] != "<" || close == nearby) continue;
    found.push_back({{at[2].end(), close->begin()}, false, at == leading});
    if (at == leading) leading = close + 1;
  }
  return found;
}

Words quoted_includes(std::string_view source) {
  Words names;
  for (const Include& include : includes(source)) {
    if (include.is_quoted) names.push_back(include.name);
  }
  return names;
}

Words javascript_imports(std::string_view source) {
  const auto tokens = tokens_of(source, Dialect::javascript);
  Words paths;
  for (size_t at = 0; at + 2 < tokens.size(); ++at) {
    if (tokens[at] != "require" && tokens[at] != "import" && tokens[at] != "from") continue;
    const std::string_view path = tokens[at + (tokens[at + 1] == "(" ? 2 : 1)];
    if (path.size() > 3 && (path.starts_with("\".") || path.starts_with("'."))) {
      paths.emplace_back(path.substr(1, path.size() - 2));
    }
  }
  return paths;
}

Words python_imports(std::string_view source) {
  Words words;
  for (const std::string_view line : split_lines(source)) {
    const std::string_view code = trim(line.substr(0, line.find('#')));
    if (!code.starts_with("import ") && !code.starts_with("from ")) continue;
    for (const std::string_view token : tokens_of(code)) words.emplace_back(token);
  }
  return words;
}

}  // namespace nonet::source
