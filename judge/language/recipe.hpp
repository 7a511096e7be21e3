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

  std::string text_of(const std::string& name) const;  // of one of `files`
};

// test.c, test_grid.py, GridTest.java, or anything in a folder of tests.
bool is_named_as_test(const fs::path& file);

// `main`, if it is given, is the file or the Java class where the program starts.
Recipe make_recipe(const submission::Submission& submission, const Languages& languages,
                   const std::string& main = "");

}  // namespace nonet::language
