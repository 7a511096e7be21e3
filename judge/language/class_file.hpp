#pragma once

#include "judge/base/text/text.hpp"

// Reads the class files of the Java Virtual Machine Specification, chapter 4.
namespace nonet::language {

// A field or a method. Names of classes are written as in the file: java/util/Scanner.
struct JavaMember {
  std::string_view owner;
  std::string_view name;
  std::string_view type;   // its descriptor, such as (I)V
  unsigned flags = 0;      // of one that is declared
  size_t owner_place = 0;  // of one that is used: where the file holds the index of its owner
};

// It points into the file's bytes.
struct ClassFile {
  static constexpr unsigned is_public = 0x1;
  static constexpr unsigned is_static = 0x8;
  static constexpr unsigned is_native = 0x100;

  std::string_view bytes;
  std::string_view name;
  unsigned flags = 0;
  std::vector<std::string_view> supertypes;
  std::vector<std::string_view> used_classes;  // arrays too, such as [I
  std::vector<JavaMember> used_members;
  std::vector<JavaMember> members;
  size_t constant_count = 0;
  size_t constants_end = 0;

  // Whether it has `public static void main(String[])`.
  bool has_main() const;

  // The file, changed so that it looks for each of `used` in the class `owner`. Gives nothing if
  // the file has no room for another name.
  std::optional<std::string> with_owner(const std::vector<JavaMember>& used,
                                        std::string_view owner) const;
};

// Damaged input gives nothing, never an error.
std::optional<ClassFile> read_class_file(std::string_view bytes);

}  // namespace nonet::language
