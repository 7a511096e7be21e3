#pragma once

#include "judge/base/formats/json.hpp"
#include "judge/contest/model/state.hpp"

// What a contest keeps of a grading::Result.
namespace nonet::contest {

// The caller sets `number`, `started` and `ended`.
Judgement judgement_of(const grading::Result& result);

// The report that is stored with a judgement: a JSON object with
//   brief     what the team sees at once: nothing of the hidden cases
//   full      adds findings and hints; shown in a practice contest, or after the release
//   failures  the first few failed cases, with their data
//   cases     a [number, verdict, milliseconds, KiB] for each case that ran
//   suite     suite_key() of the problem, to check that those numbers still apply
// `brief` and `full` are as in results.json, with a `text` for a terminal.
std::string report_of(const problem::Problem& problem, Scoring scoring, grading::Result result,
                      const grading::CaseResults& cases);

std::string suite_key(const problem::Problem& problem);

}  // namespace nonet::contest
