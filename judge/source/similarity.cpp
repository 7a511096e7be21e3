#include "judge/source/similarity.hpp"

#include <unordered_map>

#include "judge/base/cache/hash.hpp"

namespace nonet::source {
namespace {

constexpr size_t min_tokens_to_compare = 20;

// Each name becomes the number of its first appearance.
std::string shape_of(const CodeFile& file) {
  std::unordered_map<std::string_view, size_t> numbers;
  std::string shape;
  std::string_view previous;
  for (const std::string_view token : file.tokens) {
    if (is_name(token) && !is_keyword(token)) {
      shape += "@" + std::to_string(numbers.emplace(token, numbers.size()).first->second);
    } else if (previous != "include") {  // a header's name is a name too
      shape += token;
    }
    shape += '\n';
    previous = token;
  }
  return shape;
}

}  // namespace

std::string similarity_key(const Code& code) {
  Words shapes;
  size_t tokens = 0;
  for (const CodeFile& file : code) {
    if (!file.tokens.empty()) shapes.push_back(shape_of(file));
    tokens += file.tokens.size();
  }
  if (tokens < min_tokens_to_compare) return "";
  std::ranges::sort(shapes);
  return to_text(Hasher().add(shapes).finish());
}

}  // namespace nonet::source
