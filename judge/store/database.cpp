#include "judge/store/database.hpp"

#include <mutex>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include "judge/store/snapshot.hpp"

namespace nonet::store {
namespace {

constexpr int busy_milliseconds = 30'000;

std::map<std::string, std::string, std::less<>> named_queries(std::string_view sql) {
  constexpr std::string_view mark = "-- name: ";
  std::map<std::string, std::string, std::less<>> queries;
  std::string* current = nullptr;
  for (const std::string_view line : split_lines(sql)) {
    if (line.starts_with(mark)) {
      current = &queries[std::string(trim(line.substr(mark.size())))];
    } else if (current != nullptr) {
      current->append(line).append("\n");
    }
  }
  return queries;
}

Words migrations_of(const Schema& schema) {
  Words steps;
  for (;;) {
    const auto step = schema.assets.find(fmt::format("{}.{}.sql", schema.prefix, steps.size() + 1));
    if (step == schema.assets.end()) return steps;
    steps.emplace_back(step->second);
  }
}

// Creates the file with mode 0600, which SQLite copies to its journal. An existing file is not
// opened, because closing it would drop this process's locks on it.
std::string created_private(const fs::path& file) {
  const Fd created(::open(file.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  return fs::absolute(file);
}

void bind_all(SQLite::Statement& statement, const Values& values) {
  if (static_cast<size_t>(statement.getBindParameterCount()) != values.size()) {
    throw JudgeError("the wrong number of values for: " + statement.getQuery());
  }
  int index = 0;
  for (const Value& value : values) {
    ++index;
    if (const auto* whole = std::get_if<std::int64_t>(&value.held)) {
      statement.bind(index, *whole);
    } else if (const auto* real = std::get_if<double>(&value.held)) {
      statement.bind(index, *real);
    } else if (const auto* text = std::get_if<std::string>(&value.held)) {
      statement.bind(index, *text);
    } else if (const auto* binary = std::get_if<Binary>(&value.held)) {
      statement.bind(index, binary->bytes.data(), static_cast<int>(binary->bytes.size()));
    } else {
      statement.bind(index);
    }
  }
}

Value value_of(const SQLite::Column& column) {
  if (column.isNull()) return {};
  if (column.isInteger()) return column.getInt64();
  if (column.isFloat()) return column.getDouble();
  return column.getString();
}

}  // namespace

const Value& QueryRow::at(std::string_view column) const {
  const auto found = std::ranges::find(*names_, column);
  if (found == names_->end()) throw JudgeError("a query has no column " + std::string(column));
  return values_[found - names_->begin()];
}

bool QueryRow::is_null(std::string_view column) const { return at(column).held.index() == 0; }

std::string QueryRow::text(std::string_view column) const {
  const auto* text = std::get_if<std::string>(&at(column).held);
  if (text != nullptr) return *text;
  return is_null(column) ? "" : fmt::format("{}", real(column));
}

std::int64_t QueryRow::integer(std::string_view column) const {
  const auto* whole = std::get_if<std::int64_t>(&at(column).held);
  return whole != nullptr ? *whole : static_cast<std::int64_t>(real(column));
}

double QueryRow::real(std::string_view column) const {
  const auto& held = at(column).held;
  if (const auto* whole = std::get_if<std::int64_t>(&held)) return static_cast<double>(*whole);
  const auto* real = std::get_if<double>(&held);
  return real != nullptr ? *real : 0;
}

struct Database::Connection {
  Connection(const fs::path& path, const Schema& schema, bool in_memory)
      : file(path),
        is_snapshot(in_memory),
        sqlite(is_snapshot ? ":memory:" : created_private(path), SQLite::OPEN_READWRITE,
               busy_milliseconds),
        queries(named_queries(schema.assets.at(schema.prefix + ".queries.sql"))) {
    if (is_snapshot) copy_snapshot(file, sqlite);
    migrate(schema);
    if (is_snapshot) sqlite.exec("PRAGMA query_only = ON");
  }

  int number(const char* sql) { return sqlite.execAndGet(sql).getInt(); }

  size_t checked_version(const Schema& schema, size_t newest) {
    if (number("SELECT count(*) FROM sqlite_master") == 0) return 0;
    if (number("PRAGMA application_id") != schema.application_id) {
      throw InputError(fmt::format("{} is not Nonet's {} store; choose another folder",
                                   to_text(file), schema.prefix));
    }
    const size_t version = number("PRAGMA user_version");
    if (version > newest) {
      throw InputError(
          fmt::format("{} has format {}, and this Nonet reads up to format {}; "
                      "upgrade Nonet",
                      to_text(file), version, newest));
    }
    return version;
  }

  // Copies course.db to course.db.version-1.backup. The caller holds the write lock, so the copy is
  // made through a connection of its own.
  void back_up(size_t version) const {
    const fs::path backup = fmt::format("{}.version-{}.backup", file.native(), version);
    const fs::path staged = backup.native() + ".part";
    std::error_code ignored;
    fs::remove(staged, ignored);
    SQLite::Database(fs::absolute(file).native(), SQLite::OPEN_READONLY, busy_milliseconds)
        .backup(created_private(staged).c_str(), SQLite::Database::Save);
    checked(::rename(staged.c_str(), backup.c_str()), "write " + to_text(backup));
  }

  // Foreign keys stay off until afterwards, so that a step may rebuild a table.
  void migrate(const Schema& schema) {
    const Words steps = migrations_of(schema);
    if (checked_version(schema, steps.size()) < steps.size()) {
      sqlite.exec("PRAGMA journal_mode = WAL; BEGIN IMMEDIATE");
      const size_t version = checked_version(schema, steps.size());
      if (version > 0 && version < steps.size() && !is_snapshot) back_up(version);
      for (size_t step = version; step < steps.size(); ++step) sqlite.exec(steps[step]);
      sqlite.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT",
                              schema.application_id, steps.size()));
    }
    sqlite.exec("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY");
  }

  // A statement is taken out of `prepared` while it runs, so that `use` may run the same query.
  void run(std::string_view query, const Values& values,
           const std::function<void(SQLite::Statement&)>& use) {
    const auto sql = queries.find(query);
    if (sql == queries.end()) throw JudgeError("there is no query named " + std::string(query));
    guarded([&] {
      auto statement = std::move(prepared[sql->first]);
      if (!statement) statement = std::make_unique<SQLite::Statement>(sqlite, sql->second);
      bind_all(*statement, values);
      use(*statement);
      statement->reset();
      statement->clearBindings();
      prepared[sql->first] = std::move(statement);
    });
  }

  void guarded(const std::function<void()>& work) {
    const std::scoped_lock lock(mutex);
    try {
      work();
    } catch (const SQLite::Exception& error) {
      throw JudgeError(fmt::format("cannot use {}: {}", to_text(file), error.what()));
    }
  }

  fs::path file;
  bool is_snapshot;
  SQLite::Database sqlite;
  std::map<std::string, std::string, std::less<>> queries;
  std::map<std::string, std::unique_ptr<SQLite::Statement>> prepared;
  std::recursive_mutex mutex;
};

Database::Database(const fs::path& file, const Schema& schema, Access access) {
  const bool is_read_only = !can_write_database(file);
  if (is_read_only && access == Access::write) {
    throw InputError("cannot change " + to_text(file) +
                     "; you need the right to write to it and to its folder");
  }
  try {
    connection_ = std::make_unique<Connection>(file, schema, is_read_only);
  } catch (const SQLite::Exception& error) {
    const std::string what = fmt::format("cannot open {}: {}", to_text(file), error.what());
    switch (error.getErrorCode()) {
      case SQLITE_NOTADB:
      case SQLITE_CORRUPT:
        throw InputError(what + "; restore it from a backup, or choose another folder");
      case SQLITE_CANTOPEN:
      case SQLITE_READONLY:
        throw InputError(what + "; you need the right to write to it and to its folder");
      default: throw JudgeError(what);
    }
  }
}

Database::~Database() = default;

bool Database::is_read_only() const { return connection_->is_snapshot; }

void Database::for_each(std::string_view query, const Values& values,
                        const std::function<void(const QueryRow&)>& use) {
  connection_->run(query, values, [&](SQLite::Statement& statement) {
    const int columns = statement.getColumnCount();
    const auto names = std::make_shared<Words>();
    for (int at = 0; at < columns; ++at) names->emplace_back(statement.getColumnName(at));
    while (statement.executeStep()) {
      Values row;
      for (int at = 0; at < columns; ++at) row.push_back(value_of(statement.getColumn(at)));
      use(QueryRow(names, std::move(row)));
    }
  });
}

std::vector<QueryRow> Database::select(std::string_view query, const Values& values) {
  std::vector<QueryRow> rows;
  for_each(query, values, [&](const QueryRow& row) { rows.push_back(row); });
  return rows;
}

std::optional<QueryRow> Database::select_one(std::string_view query, const Values& values) {
  std::vector<QueryRow> rows = select(query, values);
  if (rows.empty()) return std::nullopt;
  return std::move(rows.front());
}

size_t Database::execute(std::string_view query, const Values& values) {
  size_t changed = 0;
  connection_->run(query, values,
                   [&](SQLite::Statement& statement) { changed = statement.exec(); });
  return changed;
}

void Database::transaction(const std::function<void()>& work, Sync sync) {
  connection_->guarded([&] {
    SQLite::Database& sqlite = connection_->sqlite;
    const bool is_inner = sqlite3_get_autocommit(sqlite.getHandle()) == 0;
    const bool skips_sync = !is_inner && sync == Sync::none;
    const auto restore = [&] {
      if (skips_sync) sqlite.tryExec("PRAGMA synchronous = FULL");
    };
    try {
      if (skips_sync) sqlite.exec("PRAGMA synchronous = NORMAL");
      sqlite.exec(is_inner ? "SAVEPOINT part" : "BEGIN IMMEDIATE");
      work();
      sqlite.exec(is_inner ? "RELEASE part" : "COMMIT");
    } catch (...) {
      sqlite.tryExec(is_inner ? "ROLLBACK TO part; RELEASE part" : "ROLLBACK");
      restore();
      throw;
    }
    restore();
  });
}

}  // namespace nonet::store
