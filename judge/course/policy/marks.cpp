#include "judge/course/policy/marks.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::course {
namespace {

constexpr size_t quoted_line_limit = 200;

// A mark's comment gives way to that of a later mark for the same criterion and place.
void add_comment_of_mark(Marks& marks, const Decision& mark) {
  std::erase_if(marks.comments, [&](const Comment& one) {
    const Decision& old = one.decision;
    return old.kind == Decision::Kind::mark && old.criterion == mark.criterion &&
           old.file == mark.file && old.line == mark.line;
  });
  marks.comments.push_back({mark});
}

}  // namespace

double CriterionMark::points() const {
  return mark ? round_points(std::max(0.0, mark->points - deduction)) : 0;
}

const Decision* mark_in_force(const std::vector<Decision>& decisions,
                              const std::string& criterion) {
  const auto found = std::find_if(decisions.rbegin(), decisions.rend(), [&](const auto& one) {
    return one.kind == Decision::Kind::mark && one.criterion == criterion && !one.is_undone;
  });
  return found == decisions.rend() ? nullptr : &*found;
}

Marks marks_of(const StudentRecord& entry, const problem::Rubric& rubric) {
  Marks marks;
  for (const problem::Criterion& criterion : rubric) marks.criteria.push_back({criterion});
  for (const Decision& decision : entry.decisions) {
    if (decision.is_undone || !decision.is_marking()) continue;
    const auto own = std::ranges::find(marks.criteria, decision.criterion,
                                       [](const CriterionMark& one) { return one.criterion.id; });
    const bool is_in_rubric = own != marks.criteria.end();
    if (decision.kind == Decision::Kind::comment) {
      marks.comments.push_back({decision});
      if (is_in_rubric) own->deduction += decision.points;
      if (decision.criterion.empty()) marks.deduction += decision.points;
    } else if (is_in_rubric) {
      own->mark = decision;
      if (decision.line == 0) own->comment = decision.comment;
      if (decision.line > 0) add_comment_of_mark(marks, decision);
    }
  }
  std::ranges::stable_sort(marks.comments, {}, [](const Comment& one) {
    return std::tie(one.decision.file, one.decision.line);
  });
  if (in_force(entry.decisions, Decision::Kind::set) != nullptr) return marks;
  for (const CriterionMark& one : marks.criteria) {
    if (!one.mark) marks.unmarked.push_back(one.criterion.id);
    if (one.mark && !changed_since_marked(*one.mark, entry, rubric).empty())
      marks.has_changed = true;
  }
  return marks;
}

std::string changed_since_marked(const Decision& decision, const StudentRecord& entry,
                                 const problem::Rubric& rubric) {
  const bool is_mark = decision.kind == Decision::Kind::mark;
  if (is_mark && &decision != mark_in_force(entry.decisions, decision.criterion)) return "";
  const auto criterion = std::ranges::find(rubric, decision.criterion, &problem::Criterion::id);
  if (criterion == rubric.end() && !decision.criterion.empty())
    return "the rubric has lost the criterion " + in_quotes(decision.criterion);
  if (decision.bundle != entry.work.bundle) return "the submission has changed";
  if (!is_mark || criterion->points == decision.max_score) return "";
  return fmt::format("the criterion's maximum has changed from {} to {}",
                     points_text(decision.max_score), points_text(criterion->points));
}

void quote_lines(Marks& marks, const StudentRecord& entry, const std::vector<NamedBlob>& files) {
  for (Comment& comment : marks.comments) {
    const Decision& decision = comment.decision;
    const auto file = std::ranges::find(files, decision.file, &NamedBlob::name);
    if (decision.line == 0 || decision.bundle != entry.work.bundle || file == files.end()) continue;
    const std::string text = unix_line_ends(to_utf8(file->contents.text()));
    const auto lines = split_lines(text);
    if (decision.line <= lines.size())
      comment.code = clip(trim(lines[decision.line - 1]), quoted_line_limit);
  }
}

}  // namespace nonet::course
