#pragma once

#include "judge/problem/model/problem.hpp"

namespace nonet::statement {

struct Statement {
  std::string html;  // safe to put in a page; empty if the statement is a file to download
  // The pictures that it shows, or the statement itself. No other file of the problem is served.
  std::vector<NamedBlob> files;
};

// Links to its files start with `prefix`. Throws InputError if it can't be read.
Statement render_statement(const problem::Problem& problem, const std::string& prefix);

}  // namespace nonet::statement
