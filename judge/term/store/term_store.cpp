#include "judge/term/store/term_store.hpp"

namespace nonet::embedded {
const Assets& term_assets();
}

namespace nonet::term {
namespace {

constexpr std::int32_t term_application_id = 0x4E4E544D;  // "NNTM"
constexpr std::string_view term_store_name = "term.db";

store::Schema term_schema() { return {embedded::term_assets(), "term", term_application_id}; }

Instant instant_in(const store::QueryRow& row, std::string_view column) {
  return Instant(std::chrono::milliseconds(row.integer(column)));
}

RosterStudent student_in(const store::QueryRow& row) {
  return {row.text("id"), row.text("name"), row.text("source") == "added"};
}

RegradeRequest request_in(const store::QueryRow& row) {
  return {row.integer("number"),   row.text("student"), row.text("text"),
          instant_in(row, "made"), row.text("answer"),  row.text("answered_by")};
}

}  // namespace

TermStore::TermStore(const fs::path& folder) : database_(folder / term_store_name, term_schema()) {}

bool TermStore::is_in(const fs::path& folder) { return is_file(folder / term_store_name); }

std::vector<fs::path> TermStore::assignment_folders(const fs::path& folder) {
  store::Database database(folder / term_store_name, term_schema(), store::Database::Access::read);
  return mapped(database.select("listed_assignments"),
                [&](const store::QueryRow& row) { return folder / row.text("id"); });
}

void TermStore::take(TermConfig& config) {
  database_.transaction([&] {
    database_.execute("unlist_assignments");
    size_t position = 0;
    for (AssignmentConfig& one : config.assignments)
      one.id = database_.select_one("list_assignment", {one.id, ++position}).value().text("id");
    database_.execute("forget_roster");
    for (RosterStudent& student : config.roster) student.id = add(student);
  });
}

std::optional<Instant> TermStore::released(const std::string& assignment) {
  const auto row = database_.select_one("released", {assignment});
  if (!row || row->is_null("released")) return std::nullopt;
  return instant_in(*row, "released");
}

void TermStore::set_released(const std::string& assignment, std::optional<Instant> time) {
  database_.execute(
      "set_released",
      {time ? store::Value(time->time_since_epoch().count()) : store::Value(), assignment});
}

std::vector<RosterStudent> TermStore::students() {
  return mapped(database_.select("students"), student_in);
}

std::optional<RosterStudent> TermStore::student(const std::string& id) {
  const auto row = database_.select_one("student", {id});
  return row ? std::optional(student_in(*row)) : std::nullopt;
}

std::string TermStore::add(const RosterStudent& student) {
  const store::Values values{student.id, student.name, student.is_added ? "added" : "roster"};
  return database_.select_one("enrol", values).value().text("id");
}

bool TermStore::remove_added(const std::string& id) {
  return database_.execute("remove_added", {id}) > 0;
}

std::vector<RegradeRequest> TermStore::requests(const std::string& assignment) {
  return mapped(database_.select("requests", {assignment}), request_in);
}

std::vector<RegradeRequest> TermStore::requests(const std::string& assignment,
                                                const std::string& student) {
  return mapped(database_.select("requests_of", {assignment, student}), request_in);
}

void TermStore::add_request(const std::string& assignment, const RegradeRequest& request) {
  database_.execute("add_request", {assignment, request.student, request.text,
                                    request.made.time_since_epoch().count()});
}

void TermStore::save_answer(const RegradeRequest& request) {
  database_.execute("answer_request", {request.answer, request.answered_by, request.number});
}

}  // namespace nonet::term
