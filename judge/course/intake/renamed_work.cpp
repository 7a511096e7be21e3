#include "judge/course/intake/renamed_work.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::course {
namespace {

const char* const encoding_reason = "its name was read in another encoding";

}  // namespace

void drop_misread_ids(CourseStore& store, const Words& before, const Words& after) {
  Words misread;
  for (const StoredSubmission& work : store.latest_work()) {
    if (contains(before, work.id) && !contains(after, work.id)) misread.push_back(work.id);
  }
  std::vector<Decision> changes;
  for (const Decision& old : store.decisions()) {
    if (old.is_undone || old.kind == Decision::Kind::undo) continue;
    if (old.why == encoding_reason) {
      std::erase(misread, old.id);
      if (!contains(after, old.id)) continue;
      changes.push_back({.id = old.id, .kind = Decision::Kind::undo, .target = old.number});
    } else if (contains(misread, old.id)) {
      throw InputError(
          fmt::format("the new encoding gives {} another id, and decision {} is about the old one; "
                      "`nonet undo` it, and make it again after grading",
                      in_quotes(old.id), old.number));
    }
  }
  for (const std::string& id : misread) changes.push_back({.id = id, .kind = Decision::Kind::drop});
  for (Decision& change : changes) {
    change.who = "nonet";
    change.when = now();
    change.why = encoding_reason;
    store.add(change);
  }
}

}  // namespace nonet::course
