#include "judge/problem/polygon/polygon_package.hpp"

#include <fmt/format.h>

namespace nonet::problem::polygon {

std::string PolygonPackage::place_of(std::ptrdiff_t offset) const {
  const auto before = std::string_view(text).substr(0, std::max<std::ptrdiff_t>(offset, 0));
  return fmt::format("{}:{}", to_text(problem.file), std::ranges::count(before, '\n') + 1);
}

void PolygonPackage::fail(pugi::xml_node node, const std::string& message) const {
  throw InputError(place_of(node.offset_debug()) + ": " + message);
}

ToolSpec PolygonPackage::tool(pugi::xml_node node, const std::string& role) const {
  const std::string name = node.child("source").attribute("path").value();
  const fs::path path = needed_in_package(problem, name);
  ToolSpec spec{{name}, role, to_text(path), {}, false, Convention::testlib};
  for (const pugi::xml_node file : root.child("files").child("resources")) {
    const fs::path header = file.attribute("path").value();
    if (!header.extension().native().starts_with(".h") || path.extension() == ".py") continue;
    spec.files.push_back({header.filename(), Blob::of_file(needed_in_package(problem, header))});
  }
  overlay(spec.files, {{path.filename(), Blob::of_file(path)}});
  return spec;
}

}  // namespace nonet::problem::polygon
