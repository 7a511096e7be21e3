#include "judge/page/page.hpp"

#include <mstch/mstch.hpp>
#include <nlohmann/json.hpp>

#include "judge/base/text/unicode.hpp"

namespace nonet::embedded {
const Assets& page_assets();
}

namespace nonet::page {
namespace {

mstch::node as_node(const Json& value) {
  if (value.is_object()) {
    mstch::map map;
    for (const auto& entry : value.items()) map.emplace(entry.key(), as_node(entry.value()));
    return map;
  }
  if (value.is_array()) {
    mstch::array array;
    array.reserve(value.size());
    for (const Json& item : value) array.push_back(as_node(item));
    return array;
  }
  if (value.is_string()) return decode(value.get_ref<const std::string&>(), "UTF-8");
  if (value.is_boolean()) return value.get<bool>();
  if (value.is_null()) return nullptr;
  // Numbers go as text: mstch has only 32-bit integers, and prints doubles with six digits.
  return value == 0 ? mstch::node(0) : mstch::node(value.dump());
}

// mstch parses every partial that it is given, each time, so it gets only those that are named.
void add_partials(const Assets& assets, std::string_view text,
                  std::map<std::string, std::string>& partials) {
  for (size_t at = text.find("{{>"); at != std::string_view::npos; at = text.find("{{>", at + 1)) {
    const size_t start = text.find_first_not_of(' ', at + 3);
    const std::string name(text.substr(start, text.find_first_of(" }", start) - start));
    const std::string_view partial = find_asset(assets, name + ".html").value();
    if (partials.emplace(name, partial).second) add_partials(assets, partial, partials);
  }
}

}  // namespace

std::string_view style_sheet() { return embedded::page_assets().at("static/style.css"); }

std::optional<std::string_view> find_asset(const Assets& assets, const std::string& name) {
  for (const Assets* place : {&assets, &embedded::page_assets()}) {
    if (const auto found = place->find(name); found != place->end()) return found->second;
  }
  return std::nullopt;
}

std::string render(const Assets& assets, std::string_view name, const Json& values) {
  const std::string_view text = find_asset(assets, std::string(name) + ".html").value();
  std::map<std::string, std::string> partials;
  add_partials(assets, text, partials);
  return mstch::render(std::string(text), as_node(values), partials);
}

}  // namespace nonet::page
