#pragma once

#include "judge/report/result_set.hpp"

namespace nonet::report {

// Makes the output folder. Throws InputError if it can't be written, or holds a newer Nonet's
// results. Call it before grading, so that the work is not wasted.
void prepare_output_folder(const fs::path& folder);

std::string grades_csv(const ResultSet& result_set);

// Writes results.json, whose text is `json`, and grades.csv. Neither is replaced until both are
// written.
void write_results(const fs::path& folder, const ResultSet& result_set, const std::string& json);

// A file's name for a student's id or the like. No two texts get the same one.
std::string file_name_for(const std::string& text);

}  // namespace nonet::report
