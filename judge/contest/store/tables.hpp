#pragma once

#include "judge/contest/model/state.hpp"
#include "judge/store/database.hpp"

// The state as rows of contest.db, and back.
namespace nonet::contest::tables {

store::Schema schema();

// Updates the store to match contest.yaml, and reads it. Throws InputError if the submissions
// in it are another contest's. `folder` is its name in messages.
ContestState open_state(store::Database& database, const ContestConfig& config,
                        const std::string& folder);

void put(store::Database& database, const Milestones& milestones);
void put(store::Database& database, const LogEntry& entry);
void put(store::Database& database, const Clarification& clarification);
void put(store::Database& database, const TeamSubmission& submission, const std::string& key,
         const std::vector<NamedBlob>& files);
void put(store::Database& database, std::int64_t submission, const Judgement& judgement,
         const std::string& status, const std::string& report);

}  // namespace nonet::contest::tables
