#pragma once

#include <pugixml.hpp>

#include "judge/problem/files/package_files.hpp"

namespace nonet::problem::polygon {

// A Polygon package that is being read.
struct PolygonPackage {
  ProblemSpec problem;
  Package package;
  std::string text;  // of problem.xml
  pugi::xml_node root;

  std::string place_of(std::ptrdiff_t offset) const;  // "problem.xml:12"
  [[noreturn]] void fail(pugi::xml_node node, const std::string& message) const;

  // The program of a node that has a <source>, with the headers of the package.
  ToolSpec tool(pugi::xml_node node, const std::string& role) const;
};

}  // namespace nonet::problem::polygon
