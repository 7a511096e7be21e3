#include "judge/course/store/course_store.hpp"

#include "judge/base/formats/json_fields.hpp"
#include "judge/course/store/record_json.hpp"
#include "judge/report/output_folder.hpp"

namespace nonet::embedded {
const Assets& course_assets();
}

namespace nonet::course {
namespace {

constexpr std::int32_t course_application_id = 0x4E4E4352;  // "NNCR"
constexpr std::string_view store_name = "course.db";
constexpr std::array<std::string_view, 8> decision_names{"add",  "set",  "extend", "pick",
                                                         "drop", "undo", "mark",   "comment"};

void require_empty_report_folders(const fs::path& folder) {
  for (const char* name : {"report", "feedback", "sources"}) {
    std::error_code absent;
    if (fs::is_empty(folder / name, absent) || absent) continue;
    throw InputError(to_text(folder / name) + " is already there, and Nonet would write its own " +
                     "files over it; move it, or choose another --out");
  }
}

std::optional<store::FolderLock> check_and_lock(const fs::path& folder, CourseStore::Use use) {
  if (!CourseStore::is_in(folder)) {
    if (use != CourseStore::Use::create) {
      throw InputError(to_text(folder) + " holds no grades; name the folder that `nonet grade` " +
                       "wrote, which is its --out (by default, results)");
    }
    require_empty_report_folders(folder);
  }
  if (use == CourseStore::Use::read) return std::nullopt;
  if (CourseStore::is_in(folder) && ::access(folder.c_str(), W_OK) != 0) {
    throw InputError(to_text(folder) + " is read-only, so its grades can't be changed; get the " +
                     "right to write in it, or work on a copy");
  }
  if (use == CourseStore::Use::append) return std::nullopt;
  report::prepare_output_folder(folder);
  return store::FolderLock(folder, "another nonet", "wait until it has finished");
}

store::Schema course_schema() {
  return {embedded::course_assets(), "course", course_application_id};
}

std::optional<GradingSetup> setup_of(store::Database& database) {
  const auto row = database.select_one("setup");
  if (!row) return std::nullopt;
  GradingSetup setup;
  read_json(stored_json(row->text("json")), setup);
  return setup;
}

StoredSubmission work_of(const store::QueryRow& row) {
  StoredSubmission work{row.text("id"), static_cast<size_t>(row.integer("version")),
                        row.text("bundle")};
  read_json(stored_json(row.text("json")), work);
  return work;
}

Decision decision_of(const store::QueryRow& row) {
  const auto* kind = std::ranges::find(decision_names, row.text("kind"));
  if (kind == decision_names.end()) throw JudgeError("a decision in the store is damaged");
  return {.id = row.text("id"),
          .kind = static_cast<Decision::Kind>(kind - decision_names.begin()),
          .points = row.real("points"),
          .until = Instant(std::chrono::milliseconds(row.integer("until"))),
          .picked = row.text("picked"),
          .files = row.text("files"),
          .target = static_cast<size_t>(row.integer("target")),
          .who = row.text("who"),
          .when = Instant(std::chrono::milliseconds(row.integer("made"))),
          .why = row.text("why"),
          .bundle = row.text("bundle"),
          .max_score = row.real("max_score"),
          .criterion = row.text("criterion"),
          .comment = row.text("comment"),
          .file = row.text("file"),
          .line = static_cast<size_t>(row.integer("line")),
          .saved = static_cast<size_t>(row.integer("saved")),
          .number = static_cast<size_t>(row.integer("number")),
          .is_undone = row.integer("is_undone") != 0};
}

}  // namespace

std::string to_text(Decision::Kind kind) {
  return std::string(decision_names.at(static_cast<size_t>(kind)));
}

CourseStore::CourseStore(const fs::path& folder, Use use)
    : folder_(folder),
      lock_(check_and_lock(folder, use)),
      database_(folder / store_name, course_schema(),
                use == Use::read ? store::Database::Access::read : store::Database::Access::write) {
  if (setup()) return;
  // A store gets its setup before any result is written, so this one has lost its contents.
  if (is_file(folder / "results.json")) {
    throw InputError(to_text(folder / store_name) +
                     " is empty, but the folder has results; restore the file from a backup, or "
                     "grade into another --out");
  }
  if (use != Use::create)
    throw InputError(to_text(folder) + " holds no grades yet; run `nonet grade` again");
  require_empty_report_folders(folder);
}

bool CourseStore::is_in(const fs::path& folder) { return is_file(folder / store_name); }

std::optional<GradingSetup> CourseStore::setup_in(const fs::path& folder) {
  if (!is_in(folder)) return std::nullopt;
  store::Database database(folder / store_name, course_schema(), store::Database::Access::read);
  return setup_of(database);
}

Digest CourseStore::contents_hash() {
  Hasher hasher;
  database_.for_each("contents", {}, [&](const auto& row) { hasher.add(row.text("text")); });
  return hasher.finish();
}

std::int64_t CourseStore::outside_changes() {
  return database_.select_one("outside_changes").value().integer("data_version");
}

std::optional<GradingSetup> CourseStore::setup() { return setup_of(database_); }

void CourseStore::save(const GradingSetup& setup) {
  database_.execute("save_setup", {stored_text(as_json(setup))});
}

std::vector<StoredSubmission> CourseStore::latest_work() {
  std::vector<StoredSubmission> all;
  database_.for_each("latest_work", {}, [&](const auto& row) { all.push_back(work_of(row)); });
  return all;
}

std::optional<StoredSubmission> CourseStore::latest_version(const std::string& id) {
  const auto row = database_.select_one("latest_version", {id});
  return row ? std::optional(work_of(*row)) : std::nullopt;
}

std::optional<StoredSubmission> CourseStore::version(const std::string& id, size_t number) {
  const auto row = database_.select_one("version", {id, number});
  return row ? std::optional(work_of(*row)) : std::nullopt;
}

size_t CourseStore::count_with_work() {
  return database_.select_one("count_with_work").value().integer("count");
}

std::vector<StoredSubmission> CourseStore::versions(const std::string& id) {
  std::vector<StoredSubmission> all;
  database_.for_each("versions", {id}, [&](const auto& row) { all.push_back(work_of(row)); });
  return all;
}

void CourseStore::save(const StoredSubmission& work) {
  database_.execute("save_work", {work.id, work.version, work.bundle, stored_text(as_json(work))});
}

std::vector<NamedBlob> CourseStore::files(const std::string& bundle) {
  std::vector<NamedBlob> all;
  database_.for_each("files", {bundle}, [&](const store::QueryRow& row) {
    all.push_back({row.text("name"), Blob(row.text("contents"))});
  });
  return all;
}

Words CourseStore::file_names(const std::string& bundle) {
  return mapped(database_.select("file_names", {bundle}),
                [](const store::QueryRow& row) { return row.text("name"); });
}

void CourseStore::add_files(const std::string& bundle, const std::vector<NamedBlob>& files) {
  for (size_t at = 0; at < files.size(); ++at) {
    database_.execute("add_file", {bundle, at, store::Binary{files[at].name},
                                   store::Binary{files[at].contents.text()}});
  }
}

submission::Submission CourseStore::submission_of(const StoredSubmission& work) {
  return {.id = work.id,
          .files = files(work.bundle),
          .other_files = work.other_files,
          .repairs = work.repairs,
          .held = work.held.empty() ? std::nullopt : std::optional(Refusal{.cause = work.held})};
}

std::optional<StoredResult> CourseStore::outcome(const StoredSubmission& work) {
  const auto row = database_.select_one("outcome", {work.id, work.bundle});
  if (!row) return std::nullopt;
  StoredResult outcome{work.bundle, row->text("terms"), row->text("key")};
  read_json(stored_json(row->text("json")), outcome);
  return outcome;
}

std::optional<std::string> CourseStore::outcome_key(const StoredSubmission& work,
                                                    const std::string& fingerprint) {
  const auto row = database_.select_one("outcome_key", {work.id, work.bundle});
  if (!row || row->text("terms") != fingerprint) return std::nullopt;
  return row->text("key");
}

// A lost result can be computed again, so don't wait for the disk to sync.
void CourseStore::save(const StoredResult& outcome) {
  const store::Values values{outcome.result.id, outcome.bundle, outcome.fingerprint, outcome.key,
                             stored_text(as_json(outcome))};
  database_.transaction([&] { database_.execute("save_outcome", values); },
                        store::Database::Sync::none);
}

void CourseStore::invalidate_results() { database_.execute("distrust_outcomes"); }

void CourseStore::replace_fingerprint(const std::string& old, const std::string& next) {
  database_.execute("replace_fingerprint", {next, old});
}

std::vector<Decision> CourseStore::decisions() {
  std::vector<Decision> all;
  database_.for_each("decisions", {}, [&](const auto& row) { all.push_back(decision_of(row)); });
  return all;
}

std::vector<Decision> CourseStore::decisions_about(const std::string& id) {
  return mapped(database_.select("decisions_about", {id}), decision_of);
}

size_t CourseStore::add(const Decision& decision) {
  const store::Values values{decision.id,
                             to_text(decision.kind),
                             decision.points,
                             decision.until.time_since_epoch().count(),
                             decision.picked,
                             decision.files,
                             decision.target,
                             decision.who,
                             decision.when.time_since_epoch().count(),
                             decision.why,
                             decision.bundle,
                             decision.max_score,
                             decision.criterion,
                             decision.comment,
                             store::Binary{decision.file},
                             decision.line,
                             decision.saved};
  return database_.select_one("add_decision", values).value().integer("number");
}

std::vector<SavedComment> CourseStore::saved_comments() {
  return mapped(database_.select("saved_comments"), [](const store::QueryRow& row) {
    return SavedComment{static_cast<size_t>(row.integer("id")),
                        static_cast<size_t>(row.integer("revision")),
                        row.text("criterion"),
                        row.text("text"),
                        row.real("deduction"),
                        row.text("who"),
                        Instant(std::chrono::milliseconds(row.integer("made")))};
  });
}

size_t CourseStore::save(const SavedComment& comment) {
  const store::Values values{comment.id,   comment.criterion,
                             comment.text, comment.deduction,
                             comment.who,  comment.when.time_since_epoch().count()};
  return database_.select_one("save_comment", values).value().integer("id");
}

Scores CourseStore::shown() {
  Scores scores;
  database_.for_each("shown", {}, [&](const store::QueryRow& row) {
    std::optional<double>& score = scores[row.text("id")];
    if (!row.is_null("score")) score = row.real("score");
  });
  return scores;
}

void CourseStore::save_shown(const Scores& changed) {
  in_transaction([&] {
    for (const auto& [id, score] : changed) database_.execute("save_shown", {id, score});
  });
}

std::set<std::string> CourseStore::written() {
  std::set<std::string> paths;
  database_.for_each("written", {}, [&](const auto& row) { paths.insert(row.text("path")); });
  return paths;
}

void CourseStore::note_written(const std::set<std::string>& added,
                               const std::set<std::string>& removed) {
  in_transaction([&] {
    for (const auto& path : added) database_.execute("add_written", {store::Binary{path}});
    for (const auto& path : removed) database_.execute("remove_written", {store::Binary{path}});
  });
}

}  // namespace nonet::course
