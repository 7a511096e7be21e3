#include "judge/problem/model/package.hpp"

namespace nonet::problem {

Words package_verdict_names() { return {"AC", "WA", "TLE", "RTE"}; }

std::string Package::kind() const {
  constexpr std::array kinds{"a Kattis package", "a Polygon package", "a CMS task"};
  return kinds.at(static_cast<size_t>(format));
}

std::string with_constants(std::string_view text, const Constants& constants) {
  std::string filled;
  for (size_t start = text.find("{{"); start != std::string_view::npos; start = text.find("{{")) {
    const size_t end = text.substr(start, 256).find("}}");
    const auto found = end == std::string_view::npos
                           ? constants.end()
                           : constants.find(std::string(text.substr(start + 2, end - 2)));
    const bool is_known = found != constants.end();
    filled.append(text.substr(0, start)).append(is_known ? found->second : "{");
    text.remove_prefix(start + (is_known ? end + 2 : 1));
  }
  return filled.append(text);
}

}  // namespace nonet::problem
