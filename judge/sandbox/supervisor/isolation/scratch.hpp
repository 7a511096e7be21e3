#pragma once

#include "judge/sandbox/supervisor/isolation/system.hpp"

// Walks over folders that a program filled. None of them follows a link.
namespace nonet::supervisor {

// Removes all that a folder holds, however deep and whatever its permissions. Nothing else may be
// running in it.
void empty_folder(int folder, const FilterBypassToken& token);

// Makes a scratch folder as new: empty, and with its first permissions and times.
void reset_scratch(int folder, const FilterBypassToken& token);

// The size of the files in a folder; more than any limit if it can't all be counted.
Bytes folder_size(int folder);

// Writes a task's file, and the folders above it, into a folder that no program has touched.
void place_file(int folder, const protocol::InputFile& file);

// Copies those of a folder's ordinary files that are named in `wanted`; "" means all of them.
std::vector<protocol::Payload> collect_files(int folder, const std::vector<std::string>& wanted);

}  // namespace nonet::supervisor
