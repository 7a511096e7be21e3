#pragma once

#include "judge/archive/reader.hpp"
#include "judge/archive/writer.hpp"
#include "judge/base/formats/json.hpp"
#include "judge/grading/context.hpp"
#include "judge/grading/result.hpp"

// A problem exported for another judge or for students. Each exporter needs a problem with all its
// answers, and throws InputError if its format can't give the same verdicts.
namespace nonet::authoring {

struct Pack {
  std::map<std::string, archive::ZipEntry> files;  // by name
  Words notes;                                     // what the user should know before passing it on
  size_t cases = 0;
  bool zips_in_a_folder = false;  // a zip holds one top folder, named like the zip

  void add(const std::string& name, Blob contents, bool executable = false);
  void add(const std::string& name, std::string_view text, bool executable = false);
  // Without junk files.
  void add_from_disk(const std::string& name, const fs::path& file_or_folder);
  void add_below(const std::string& folder, const Pack& other);
};

// Whether `out` is named as a zip. Anything else is a folder.
bool names_a_zip(const fs::path& out);

// Throws InputError unless `out` is a zip to write or replace, or a new or empty folder.
void check_destination(const fs::path& out, const problem::ProblemInfo& problem);

// Writes the whole pack, or nothing if it fails.
void write_pack(const Pack& pack, const fs::path& out);

}  // namespace nonet::authoring
