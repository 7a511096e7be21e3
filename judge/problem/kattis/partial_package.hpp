#pragma once

#include <limits>

#include "judge/problem/files/data.hpp"
#include "judge/problem/model/package.hpp"

// What the parts of the package reader share.
namespace nonet::problem::kattis {

constexpr double unbounded = std::numeric_limits<double>::infinity();

// A package that is being read.
struct PartialPackage {
  ProblemSpec problem;
  Package package;
  bool checker_scores = false;  // a legacy package's "validation: custom score"
  bool is_from_windows = false;
  Words checker_flags;  // a legacy package's, for every case

  fs::path folder() const { return problem.folder(); }
  bool has_checker() const { return problem.interactor || !problem.checkers.empty(); }
  std::string name_of(const fs::path& path) const;  // from the top of the package

  // A folder's entries, without those that the format says to ignore; none if it is absent.
  // Throws InputError for a link that leads out of the package.
  std::vector<fs::path> entries(const fs::path& parent);

  // The files of a program, which is a file or a folder, with the constants filled in.
  std::vector<NamedBlob> program_files(const fs::path& path) const;

  // A YAML file, with the constants filled in. An empty one is an empty map.
  yaml::Node load_yaml(const fs::path& path) const;

  Blob data(const fs::path& path) const;
};

// A list of words, or one string of them.
Words words_in(const yaml::Node& node);

double number_in(const yaml::Node& node);

// Our id for a language that a package names.
std::string language_id(const std::string& code);

// The default validator's flags as a comparison. Throws InputError that starts with `place`.
CompareRules match_of_flags(const Words& flags, const std::string& place);

}  // namespace nonet::problem::kattis
