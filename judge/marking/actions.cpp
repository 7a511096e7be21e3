#include "judge/marking/actions.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/course/decisions/new_marks.hpp"
#include "judge/course/report/bug_groups.hpp"
#include "judge/marking/views.hpp"

namespace nonet::marking {
namespace {

using course::Decision;
using course::SavedComment;
using course::StudentRecord;

void record(const MarkerAction& action, Decision decision) {
  decision.who = action.marker;
  decision.when = now();
  action.store.add(decision);
}

void record_undo(const MarkerAction& action, const Decision& target) {
  if (target.is_undone) return;
  record(action, {.id = target.id, .kind = Decision::Kind::undo, .target = target.number});
}

const StudentRecord& student_in_path(const MarkerAction& action) {
  return action.all.entries[action.all.index_of(action.context.part("key"))];
}

// The student, if their work is still what the page showed.
const StudentRecord& student_as_seen(const MarkerAction& action) {
  const StudentRecord& entry = student_in_path(action);
  if (action.context.field("bundle") != entry.work.bundle) {
    throw web::HttpError(409,
                         "This student's work has changed. Reload the page to see the new work.");
  }
  return entry;
}

std::string student_path(const MarkerAction& action) {
  return "/students/" + action.context.part("key");
}

SavedComment typed_comment(const MarkerAction& action) {
  const web::RequestContext& context = action.context;
  return course::checked_comment(action.all.setup.rubric, context.field("text"),
                                 context.field("criterion"), context.field("deduction"));
}

bool says_the_same(const SavedComment& a, const SavedComment& b) {
  return a.text == b.text && a.criterion == b.criterion && a.deduction == b.deduction;
}

SavedComment saved_with_id(const MarkerAction& action, const std::string& id) {
  for (SavedComment& one : action.store.saved_comments()) {
    if (std::to_string(one.id) == id) return std::move(one);
  }
  throw web::HttpError(404, "There is no such saved comment.");
}

SavedComment saved_by_marker(const MarkerAction& action, SavedComment comment) {
  comment.who = action.marker;
  comment.when = now();
  comment.id = action.store.save(comment);
  return comment;
}

SavedComment found_or_saved(const MarkerAction& action, const SavedComment& comment) {
  for (SavedComment& one : action.store.saved_comments()) {
    if (says_the_same(one, comment)) return std::move(one);
  }
  return saved_by_marker(action, comment);
}

// The form gives a file by its number, since its name may be hidden.
std::string place_in_form(const MarkerAction& action, const StudentRecord& entry) {
  const std::string line(trim(action.context.field("line")));
  if (line.empty()) return "";
  const Words names = action.store.file_names(entry.work.bundle);
  const auto number = static_cast<size_t>(parse_whole(action.context.field("file")).value_or(0));
  if (number >= names.size()) throw web::HttpError(400, "The submission has no such file.");
  return names[number] + ":" + line;
}

void add_unless_there(const MarkerAction& action, const StudentRecord& entry,
                      const SavedComment& comment, const std::string& at) {
  const Decision next = course::comment_decision(action.store, entry, comment, at);
  const auto is_the_same = [&](const Decision& old) {
    return old.kind == next.kind && !old.is_undone && old.file == next.file &&
           old.line == next.line && (old.line == 0 || old.bundle == next.bundle) &&
           says_the_same({0, 0, old.criterion, old.comment, old.points}, comment);
  };
  if (std::ranges::none_of(entry.decisions, is_the_same)) record(action, next);
}

// A mark from the terminal may have its comment on a line. Removing that must leave its points.
Decision without_its_line(const MarkerAction& action, Decision mark) {
  mark.file = mark.comment = "";
  mark.line = 0;
  for (const auto& one :
       action.all.marks[action.all.index_of(action.context.part("key"))].criteria) {
    if (one.criterion.id == mark.criterion) mark.comment = one.comment;
  }
  return mark;
}

}  // namespace

std::string give_mark(const MarkerAction& action) {
  const web::RequestContext& context = action.context;
  const problem::Rubric& rubric = action.all.setup.rubric;
  const StudentRecord& entry = student_as_seen(action);
  const Decision mark = course::mark_decision(
      action.store, rubric, entry,
      {"", context.field("criterion"), context.field("points"), context.field("text")});
  if (course::is_repeat(mark, entry, rubric)) return student_path(action);
  const Decision* old = course::mark_in_force(entry.decisions, mark.criterion);
  if (old != nullptr && std::to_string(old->number) != context.field("seen")) {
    throw web::HttpError(
        409, fmt::format("{} gave {} here since you opened this page{}. Yours is not saved. To "
                         "replace theirs, save yours again.",
                         old->who, points_text(old->points),
                         old->comment.empty() ? "" : ", and wrote " + in_quotes(old->comment)));
  }
  record(action, mark);
  return student_path(action);
}

std::string add_comment(const MarkerAction& action) {
  const StudentRecord& entry = student_as_seen(action);
  const std::string& saved = action.context.field("saved");
  SavedComment comment = saved.empty() ? typed_comment(action) : saved_with_id(action, saved);
  if (saved.empty() && !action.context.field("keep").empty())
    comment = found_or_saved(action, comment);
  add_unless_there(action, entry, comment, place_in_form(action, entry));
  return student_path(action);
}

std::string take_back(const MarkerAction& action) {
  const std::vector<Decision>& decisions = student_in_path(action).decisions;
  for (const Decision& decision : decisions) {
    if (!decision.is_marking() || std::to_string(decision.number) != action.context.field("number"))
      continue;
    record_undo(action, decision);
    if (!action.context.field("keeps_points").empty() &&
        &decision == course::mark_in_force(decisions, decision.criterion))
      record(action, without_its_line(action, decision));
    return student_path(action);
  }
  throw web::HttpError(404, "This student has no such mark or comment.");
}

std::string change_saved_comment(const MarkerAction& action) {
  const SavedComment old = saved_with_id(action, action.context.part("saved"));
  SavedComment next = typed_comment(action);
  if (says_the_same(old, next)) return "";
  if (std::to_string(old.revision) != action.context.field("seen")) {
    throw web::HttpError(
        409, fmt::format("{} changed this comment since you opened this page, to {} with {} off. "
                         "Yours is not saved. To replace theirs, save yours again.",
                         old.who, in_quotes(old.text), points_text(old.deduction)));
  }
  next.id = old.id;
  saved_by_marker(action, next);
  return "";
}

std::string remove_saved_comment(const MarkerAction& action) {
  const size_t id = saved_with_id(action, action.context.part("saved")).id;
  for (const Decision& decision : action.store.decisions()) {
    if (decision.saved == id) record_undo(action, decision);
  }
  return "";
}

std::string comment_on_bug(const MarkerAction& action) {
  const course::ClassResults grades = course::read_class_results(action.reader);
  const std::vector<course::BugGroup> groups = course::bug_groups(grades);
  const auto group = std::ranges::find(groups, action.context.field("bug"), &course::BugGroup::key);
  if (group == groups.end() ||
      members_hash(grades, group->students) != action.context.field("seen")) {
    throw web::HttpError(409,
                         "The students with this bug have changed, so nothing is saved. Look "
                         "at them, and send the comment again.");
  }
  const SavedComment comment = found_or_saved(action, typed_comment(action));
  for (const size_t index : group->students)
    add_unless_there(action, grades.entries[index], comment, "");
  return "/bugs";
}

}  // namespace nonet::marking
