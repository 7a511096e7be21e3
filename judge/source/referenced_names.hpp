#pragma once

#include <set>
#include <string>
#include <string_view>

namespace nonet::source {

// The files and folders that a submission's sources ask for by name, in #include and in Python's
// import. A repair must keep these names, and may rename another file to one of them.
class ReferencedNames {
 public:
  void add(const std::string& name, std::string_view source);

  bool file(const std::string& name) const;
  // `has_namesake`: the folder has a module of the same name, as in grid/grid.py, so `import grid`
  // means that file.
  bool folder(const std::string& name, bool has_namesake) const;

 private:
  // In lower case.
  std::set<std::string> files_;
  std::set<std::string> folders_;
  std::set<std::string> modules_;
};

}  // namespace nonet::source
