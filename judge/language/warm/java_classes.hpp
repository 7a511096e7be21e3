#pragma once

#include "judge/base/os/blob.hpp"

namespace nonet::language {

struct HookedClasses {
  std::string obstacle;  // if it is set, there are no files
  std::vector<NamedBlob> files;
};

// Checks that a Java program uses only what assets/java_allow_list.yaml allows. Gives its class
// files, changed so that they call assets/Hooks.java in place of the methods that it has.
HookedClasses hook_java_classes(const std::vector<NamedBlob>& files);

}  // namespace nonet::language
