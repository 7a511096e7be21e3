#include "judge/course/decisions/decision_text.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/report/result_set.hpp"

namespace nonet::course {
namespace {

std::string action_of(const Decision& decision, const Zone& zone) {
  switch (decision.kind) {
    case Decision::Kind::add: return report::signed_points(decision.points);
    case Decision::Kind::set: return "set to " + points_text(decision.points);
    case Decision::Kind::extend: return "extended until " + to_text(decision.until, zone);
    case Decision::Kind::pick: return "picked " + decision.files;
    case Decision::Kind::drop: return "dropped";
    case Decision::Kind::undo: return fmt::format("undid {}", decision.target);
    case Decision::Kind::mark:
      return fmt::format("marked {} {} of {}", decision.criterion, points_text(decision.points),
                         points_text(decision.max_score));
    case Decision::Kind::comment: return "commented " + in_quotes(decision.comment);
  }
  return "";
}

}  // namespace

std::string decision_text(const Decision& decision, const Zone& zone) {
  return printable_line(fmt::format("{} by {} on {}{}", action_of(decision, zone), decision.who,
                                    format_time("%Y-%m-%d %H:%M", decision.when, zone),
                                    decision.why.empty() ? "" : " (" + decision.why + ")"));
}

}  // namespace nonet::course
