#pragma once

#include "judge/sandbox/supervisor/isolation/box_folders.hpp"

namespace nonet::supervisor {

// Loads the filter, tells the judge that the box is ready, and runs what it asks for. It ends by
// throwing JudgeGone or JudgeError.
[[noreturn]] void serve(const protocol::BoxSetup& setup, const BoxFolders& folders,
                        const FilterBypassToken& token, bool own_user);

}  // namespace nonet::supervisor
