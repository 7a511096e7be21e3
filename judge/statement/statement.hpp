#pragma once

#include "judge/problem/model/problem.hpp"
#include "judge/sandbox/sandbox.hpp"

// A problem's statement and samples as people read them, on any page and in any pack.
namespace nonet::statement {

struct Statement {
  std::string html;  // safe to put in a page; empty if the statement is only a file to download
  std::vector<NamedBlob> pictures;  // that `html` links to
  std::vector<NamedBlob>
      downloads;              // the statement itself, as a PDF or in a form that we can't show
  Words gaps;                 // a message for staff about each part that is not shown
  bool has_examples = false;  // so the problem's samples need not follow it
};

// Links to pictures start with `prefix`. Without one, the pictures are inside the HTML. Throws
// InputError if the statement can't be read.
Statement render_statement(sandbox::Sandbox& sandbox, const problem::ProblemBase& problem,
                           const std::string& prefix = "");

// The first samples, as sections of a page.
std::string samples_html(const std::vector<problem::Sample>& samples);

// A page that needs no other file.
std::string whole_page(const problem::ProblemBase& problem, const Statement& statement,
                       const std::vector<problem::Sample>& samples);

// The statement's own file, under `name`, and the files beside it that it uses.
std::vector<NamedBlob> source_files(const problem::ProblemInfo& problem, const std::string& name);

}  // namespace nonet::statement
