#pragma once

#include "judge/base/text/units.hpp"

// Facts read from what a compiler wrote. Damaged input gives "nothing", never an error.
namespace nonet::language {

struct JavaMain {
  std::string name;  // with its package
  bool is_public = false;
};

// The class in a .class file, if it has `public static void main(String[])`.
std::optional<JavaMain> java_main(std::string_view class_file);

// The memory that a 64-bit ELF program's code and global variables take, from its first bytes.
Bytes static_memory(std::string_view elf_file);

}  // namespace nonet::language
