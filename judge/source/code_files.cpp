#include "judge/source/code_files.hpp"

#include <set>

namespace nonet::source {
namespace {

// Code under #if 0 is treated as a comment.
void remove_disabled_code(CodeFile& file) {
  const std::vector<std::string_view> all = std::exchange(file.tokens, {});
  int depth = 0;
  for (size_t at = 0; at < all.size(); ++at) {
    const std::string_view directive = all[at] == "#" && at + 1 < all.size() ? all[at + 1] : "";
    if (depth == 0) {
      const bool is_zero = directive == "if" && at + 3 < all.size() && all[at + 2] == "0" &&
                           has_text({all[at + 2].end(), all[at + 3].begin()}, "\n");
      depth = is_zero ? 1 : 0;
    } else if (directive.starts_with("if")) {
      ++depth;
    } else if (directive == "endif" || (depth == 1 && directive.starts_with("el"))) {
      --depth;
    }
    if (depth == 0) file.tokens.push_back(all[at]);
  }
}

// What stands between braces in Python's f"{eval(line)}" is code.
void tokenise_f_strings(CodeFile& file) {
  std::vector<std::string_view> opened;
  for (std::string_view token : file.tokens) {
    const std::string prefix = opened.empty() ? "" : lower(opened.back().substr(0, 3));
    opened.push_back(token);
    if (token[0] != '"' && token[0] != '\'') continue;
    if (prefix != "f" && prefix != "rf" && prefix != "fr") continue;
    for (size_t open = token.find('{'); open != std::string::npos; open = token.find('{')) {
      const bool is_doubled = token.substr(open).starts_with("{{");
      token.remove_prefix(open + (is_doubled ? 2 : 1));
      if (is_doubled) continue;
      const std::string_view inner = token.substr(0, token.find('}'));
      std::ranges::copy(tokens_of(inner, file.dialect), std::back_inserter(opened));
      token.remove_prefix(inner.size());
    }
  }
  file.tokens = std::move(opened);
}

}  // namespace

bool is_name(std::string_view token) {
  return !token.empty() && (is_letter(token[0]) || token[0] == '_' || (token[0] & 0x80) != 0);
}

bool is_keyword(std::string_view token) {
  static const auto words = split_blanks(
      "False None True and as auto begin bool boolean break case catch char class const continue "
      "def default define do double elif else end enum except false float fn for from func "
      "function "
      "goto if import in include int is lambda let long loop match mut new not null nullptr or "
      "pass "
      "private procedure public raise range repeat return short signed sizeof static struct switch "
      "then throw true try typedef unsigned until use uses using var void while with yield");
  return std::ranges::binary_search(words, token);
}

Code code_of(const std::vector<NamedBlob>& files) {
  std::set<fs::path> included;
  for (const NamedBlob& file : files) {
    if (!is_named_as_code(file.name)) continue;
    for (const fs::path name : quoted_includes(file.contents.text())) {
      included.insert(name.filename());
    }
  }
  Code code;
  for (const NamedBlob& file : files) {
    if (!is_named_as_code(file.name) && !included.contains(fs::path(file.name).filename()))
      continue;
    CodeFile& read =
        code.emplace_back(CodeFile{file.name, file.contents.text(), dialect_of(file.name)});
    read.tokens = tokens_of(read.text, read.dialect);
    if (read.dialect == Dialect::python) tokenise_f_strings(read);
    if (read.dialect == Dialect::c) remove_disabled_code(read);
  }
  return code;
}

}  // namespace nonet::source
