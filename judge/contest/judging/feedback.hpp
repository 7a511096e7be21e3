#pragma once

#include "judge/base/formats/json.hpp"
#include "judge/contest/store/contest_store.hpp"

namespace nonet::contest {

// Throws the same Refused for another team's submission as for one that does not exist.
const TeamSubmission& own_submission(const ContestState& state, const Viewer& viewer,
                                     std::string_view id);

// As much of a judgement's stored report as the viewer may see: `brief` or `full`, with `failures`,
// and for the jury `cases` and `suite`. An empty object if there is nothing.
Json feedback_for(ContestStore& store, const ContestConfig& config, const ContestState& state,
                  const Viewer& viewer, const TeamSubmission& submission);

}  // namespace nonet::contest
