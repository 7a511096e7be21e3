#pragma once

#include <memory>
#include <variant>

#include "judge/base/assets.hpp"
#include "judge/base/os/files.hpp"
#include "judge/base/text/text.hpp"

namespace nonet::store {

// What a kind of store looks like. Its SQL lies in `assets`, under `prefix`:
//   PREFIX.1.sql, PREFIX.2.sql, ...  each takes a store to that version from the one before. Once
//                                    released, one never changes.
//   PREFIX.queries.sql               statements, each after a line "-- name: what_it_does"
struct Schema {
  const Assets& assets;
  std::string prefix;
  std::int32_t application_id = 0;  // tells it from other SQLite files
};

// Bytes that need not be text.
struct Binary {
  std::string bytes;
};

// What is bound to a ?, or read from a column.
struct Value {
  std::variant<std::monostate, std::int64_t, double, std::string, Binary> held;

  Value() = default;  // NULL
  Value(std::integral auto number) : held(static_cast<std::int64_t>(number)) {}
  Value(double number) : held(number) {}
  Value(std::string text) : held(std::move(text)) {}
  Value(const char* text) : held(std::string(text)) {}
  Value(Binary bytes) : held(std::move(bytes)) {}
  template <class T>
  Value(const std::optional<T>& value) : held(value ? Value(*value).held : decltype(held)()) {}
};

using Values = std::vector<Value>;

// Columns are found by name. NULL reads as "" or 0.
class QueryRow {
 public:
  QueryRow(std::shared_ptr<const Words> names, Values values)
      : names_(std::move(names)), values_(std::move(values)) {}

  bool is_null(std::string_view column) const;
  std::string text(std::string_view column) const;  // of a blob too
  std::int64_t integer(std::string_view column) const;
  double real(std::string_view column) const;

 private:
  const Value& at(std::string_view column) const;

  std::shared_ptr<const Words> names_;
  Values values_;
};

// One SQLite file, in WAL mode, with foreign keys on. Threads may share it, and processes may share
// the file. Every call throws JudgeError if SQLite fails.
class Database {
 public:
  // With `read`, a file that can't be written is copied into memory, and then takes no changes.
  enum class Access { read, write };

  // Creates the file, private to its owner, or migrates it in one transaction. Throws InputError if
  // it is damaged, of another kind, or of a newer version.
  Database(const fs::path& file, const Schema& schema, Access access = Access::write);
  ~Database();

  bool is_read_only() const;

  std::vector<QueryRow> select(std::string_view query, const Values& values = {});
  std::optional<QueryRow> select_one(std::string_view query, const Values& values = {});
  // One row at a time. `use` may run other queries.
  void for_each(std::string_view query, const Values& values,
                const std::function<void(const QueryRow&)>& use);
  // Returns the number of rows changed. For a new row's id, select with RETURNING.
  size_t execute(std::string_view query, const Values& values = {});

  // A commit always survives a crash of the process. With `to_disk` it also survives a power cut.
  enum class Sync { to_disk, none };
  // All of `work` or none of it, with no other thread in between. Calls may nest.
  void transaction(const std::function<void()>& work, Sync sync = Sync::to_disk);

 private:
  struct Connection;
  std::unique_ptr<Connection> connection_;
};

}  // namespace nonet::store
