#include "judge/course/review/review_text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/text/unicode.hpp"
#include "judge/report/results_json.hpp"

namespace nonet::course {
namespace {

constexpr size_t named_student_limit = 12;

constexpr std::array<std::pair<const char*, const char*>, 12> review_kind_names{{
    {"class-failure", "Nearly the whole class fails in the same way: the problem may be wrong"},
    {"held", "Held: no grade until you decide"},
    {"judge-error", "Judge errors: fix the cause, then grade again"},
    {"changed", "Changed after your decision"},
    {"unmarked", "Not marked yet"},
    {"roster", "Not matched with the roster"},
    {"lateness", "Perhaps late"},
    {"banned", "Penalised for using what is banned"},
    {"unfair-zero", "Zeros that may be unfair"},
    {"flaky", "Flaky programs"},
    {"suspect-case", "Cases that may be wrong"},
    {"identical", "Identical submissions"},
}};

}  // namespace

std::string code_of(ReviewItem::Kind kind) {
  return review_kind_names.at(static_cast<size_t>(kind)).first;
}

std::string heading_of(ReviewItem::Kind kind) {
  return review_kind_names.at(static_cast<size_t>(kind)).second;
}

std::string subject_of(const ReviewItem& item, const ClassResults& grades) {
  if (!item.subject.empty()) return printable_line(item.subject);
  Words names;
  for (const size_t index : item.entries) {
    if (names.size() == named_student_limit) {
      names.push_back(fmt::format("{} more", item.entries.size() - names.size()));
      break;
    }
    names.push_back(title_of(grades.entries[index]));
  }
  return list_of(names);
}

std::string review_text(const std::vector<ReviewItem>& items, const ClassResults& grades,
                        const report::Style& style) {
  if (items.empty()) return "Nothing needs a look.\n";
  std::string text;
  for (const ReviewItem& item : items) {
    if (&item == items.data() || (&item)[-1].kind != item.kind) {
      text += (text.empty() ? "" : "\n") + style.bold(heading_of(item.kind)) + "\n";
    }
    text += report::wrapped(subject_of(item, grades) + ": " + printable(item.what), 2);
    for (const std::string& command : item.commands) text += "      " + command + "\n";
  }
  return text;
}

std::string review_json(const std::vector<ReviewItem>& items, const ClassResults& grades) {
  Json list = Json::array();
  for (const ReviewItem& item : items) {
    Words ids;
    for (const size_t index : item.entries) ids.push_back(grades.entries[index].work.id);
    list.push_back({{"kind", code_of(item.kind)},
                    {"ids", ids},
                    {"subject", subject_of(item, grades)},
                    {"message", item.what},
                    {"commands", item.commands}});
  }
  return json_text({{"format", report::results_format}, {"items", std::move(list)}});
}

}  // namespace nonet::course
