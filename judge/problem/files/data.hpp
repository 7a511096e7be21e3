#pragma once

#include "judge/base/formats/yaml.hpp"
#include "judge/problem/model/problem.hpp"

// The files that a problem names.
namespace nonet::problem {

// Data up to this size is kept in memory, and can be written inside a YAML file.
constexpr size_t small_data = 64 << 10;

// The most files in a working folder or a program.
constexpr size_t folder_file_limit = 1000;

// The file that `name` names, in the problem's folder. Fails at `name` if it is not there.
fs::path existing_file(const yaml::Node& name, const fs::path& folder);

// Unless `verbatim`, a text file loses its byte-order mark and CRLF line ends, and UTF-16 becomes
// UTF-8.
Blob read_data_file(const fs::path& path, bool verbatim, bool imply_newline);

// Throws InputError if a link on the way to `path` leads out of `root`.
void require_within(const fs::path& path, const fs::path& root);

bool lacks_final_newline(const Blob& blob);

// The same, but false for binary data.
bool is_text_without_final_newline(const Blob& blob);

// A folder's entries, without hidden files and junk files such as Thumbs.db.
std::vector<fs::path> plain_entries(const fs::path& folder);

// Every such file below a folder, by its path from there. Throws InputError if there are more than
// `limit`, or if a link leads out of `root`, unless that is empty.
std::vector<NamedBlob> files_below(const fs::path& folder, size_t limit, const fs::path& root = {});

// A file by its own name, or all the files of a folder. Fails at `name` if it is neither.
std::vector<NamedBlob> files_named(const yaml::Node& name, const fs::path& folder);

// The same for each name in a list.
std::vector<NamedBlob> read_file_list(const yaml::Node& list, const fs::path& folder);

// Makefile, CMakeLists.txt and the like.
bool is_build_file(const fs::path& file);

// Adds `more` to `files`, in place of those of the same name.
void overlay(std::vector<NamedBlob>& files, const std::vector<NamedBlob>& more);

}  // namespace nonet::problem
