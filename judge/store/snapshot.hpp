#pragma once

#include "judge/base/os/files.hpp"

namespace SQLite {
class Database;
}

// Reading an SQLite file without the right to write. SQLite itself needs that right in WAL mode,
// and to recover after a crash.
namespace nonet::store {

// Whether the file, its folder and the files that SQLite keeps beside it can all be written.
bool can_write_database(const fs::path& file);

// Copies all that was committed to `file` into `target`, and changes nothing in the file's folder.
// Throws InputError or SQLite::Exception.
void copy_snapshot(const fs::path& file, SQLite::Database& target);

}  // namespace nonet::store
