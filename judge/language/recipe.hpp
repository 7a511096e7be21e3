#pragma once

#include "judge/language/language.hpp"
#include "judge/submission/model/submission.hpp"

namespace nonet::language {

// What to build from a submission, and how.
struct Recipe {
  const Language* language = nullptr;
  std::vector<NamedBlob> files;
  Words sources;   // the files to name to the compiler
  Words includes;  // flags for the folders that hold headers
  std::string main;
  Words repairs;
  std::optional<Refusal> held;  // why a person must decide; if set, other fields may be empty

  Words staff_files;  // those of `files` that the problem gave; no repair touches them

  std::string text_of(const std::string& name) const;  // of one of `files`
  bool is_from_staff(const std::string& name) const { return contains(staff_files, name); }
};

// test.c, test_grid.py, GridTest.java, or anything in a folder of tests.
bool is_named_as_test(const fs::path& file);

// Whether the language's compiler takes that file as a source.
bool compiles(const Language& language, const fs::path& file);

// `main`, if it is given, is the file or the Java class where the program starts. `staff_files`
// names the files that the problem added. They are never renamed, changed or left out.
Recipe make_recipe(const submission::Submission& submission, const Languages& languages,
                   const std::string& main = "", const Words& staff_files = {});

}  // namespace nonet::language
