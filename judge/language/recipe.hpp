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

  Words flags;          // after the language's own
  Words link;           // at the end of the compile command
  Words library_path;   // jars, or folders of libraries; each is in `files` or is absolute
  Words host_paths;     // to show in its boxes, beside the language's
  Words spare_sources;  // they are compiled too only if the program lacks something without them
  std::string missing_file;     // the problem asks for it; if it is set, there is nothing to build
  bool has_unit_tests = false;  // so it needs no main

  // If there are any, they make the program `main`, and the language's compile command is not used.
  std::vector<Words> build_commands;
  std::string build_folder;  // where they start; empty, or it ends with a slash
  Words programs;            // all that they make for this problem

  std::string text_of(const std::string& name) const;  // of one of `files`
  std::vector<NamedBlob> student_files() const;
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
