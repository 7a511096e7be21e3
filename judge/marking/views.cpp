#include "judge/marking/views.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/text/unicode.hpp"
#include "judge/course/report/bug_groups.hpp"
#include "judge/course/report/mark_text.hpp"
#include "judge/course/report/page_values.hpp"
#include "judge/course/report/student_pages.hpp"
#include "judge/marking/frame.hpp"
#include "judge/marking/highlight.hpp"
#include "judge/page/page.hpp"

namespace nonet::marking {
namespace {

constexpr size_t marked_source_limit = 300 << 10;

Json criteria_choices(const problem::Rubric& rubric, const std::string& chosen) {
  Json choices = Json::array();
  for (const problem::Criterion& one : rubric)
    choices.push_back({{"id", one.id}, {"title", one.title}, {"is_chosen", one.id == chosen}});
  return choices;
}

Json saved_values(const MarkedFolder& folder, const MarkedClass& all) {
  std::map<size_t, size_t> uses;
  for (const course::Marks& marks : all.marks) {
    for (const course::Comment& comment : marks.comments) ++uses[comment.decision.saved];
  }
  Json list = Json::array();
  for (const course::SavedComment& one : folder.reader.saved_comments()) {
    const course::Decision as_used{.kind = course::Decision::Kind::comment,
                                   .points = one.deduction,
                                   .criterion = one.criterion};
    list.push_back({{"id", one.id},
                    {"seen", one.revision},
                    {"text", one.text},
                    {"heading", course::comment_text_of({as_used}, all.setup.rubric).heading},
                    {"deduction", one.deduction > 0 ? points_text(one.deduction) : ""},
                    {"uses", count_of(uses[one.id], "time")},
                    {"is_used", uses[one.id] > 0},
                    {"choices", criteria_choices(all.setup.rubric, one.criterion)}});
  }
  return list;
}

Json common_values(const MarkedFolder& folder, const MarkedClass& all) {
  const problem::Rubric& rubric = all.setup.rubric;
  return {{"base", folder.path},
          {"assignment", all.setup.title},
          {"is_marking", true},
          {"hides_names", all.hides_names},
          {"has_rubric", !rubric.empty()},
          {"marked", std::to_string(all.marked())},
          {"class_size", std::to_string(all.entries.size())},
          {"choices", criteria_choices(rubric, rubric.empty() ? "" : rubric.front().id)}};
}

Words names_to_hide(const MarkedClass& all, const course::StudentRecord& entry) {
  if (!all.hides_names) return {};
  Words names{entry.work.id};
  const std::string name = replace_all(entry.name, ",", " ");
  for (const std::string_view word : split_blanks(name))
    if (word.size() > 1) names.emplace_back(word);
  for (const submission::Person& person : entry.work.receipt.people) {
    names.insert(names.begin(), {person.email, person.student_id});
  }
  std::erase(names, "");
  return names;
}

Json mark_values(const course::CriterionMark& one, const course::StudentRecord& entry,
                 const course::GradingSetup& setup) {
  Json values{{"id", one.criterion.id},
              {"title", one.criterion.title},
              {"most", points_text(one.criterion.points)},
              {"text", one.comment},
              {"given", one.mark ? points_text(one.mark->points) : ""},
              {"seen", std::to_string(one.mark ? one.mark->number : 0)},
              {"deduction", one.deduction > 0 ? points_text(one.deduction) : ""},
              {"net", points_text(one.points())}};
  if (!one.mark) return values;
  values["who"] = one.mark->who;
  values["change"] = course::changed_since_marked(
      *course::mark_in_force(entry.decisions, one.criterion.id), entry, setup.rubric);
  return values;
}

// A student's files as HTML, with each comment below its line.
class SourceView {
 public:
  SourceView(Json common, const course::StudentRecord& entry, const course::Marks& marks,
             const problem::Rubric& rubric, Words hidden)
      : common_(std::move(common)), hidden_(std::move(hidden)) {
    for (const course::Comment& comment : marks.comments) {
      const course::Decision& decision = comment.decision;
      const bool is_current = decision.bundle == entry.work.bundle;
      course::Comment shown = comment;
      if (is_current) shown.decision.line = 0;
      const course::CommentText text = course::comment_text_of(shown, rubric);
      Json values = common_;
      values.update(Json{{"heading", without_names(text.heading, hidden_)},
                         {"text", text.text},
                         {"who", decision.who},
                         {"is_old", !is_current},
                         {"is_saved", decision.saved > 0},
                         {"number", decision.number}});
      static const Assets assets = assets_with({});
      const bool is_on_a_line = is_current && decision.line > 0;
      notes_[{is_on_a_line ? decision.file : "", is_on_a_line ? decision.line : 0}] +=
          page::render(assets, "note", values);
    }
  }

  Json file_values(const NamedBlob& file, size_t number) {
    const std::string text = unix_line_ends(to_utf8(file.contents.text()));
    const std::string_view shown = clip(text, bytes_left_);
    bytes_left_ -= shown.size();
    std::string html;
    size_t line = 0;
    for (const std::string& code : highlighted_lines(file.name, shown, hidden_)) {
      html +=
          fmt::format(R"(<div class="line" data-line="{}"><code>{}</code></div>)", ++line, code);
      if (const auto notes = notes_.extract({file.name, line})) html += notes.mapped();
    }
    return {{"name", without_names(printable_line(file.name), hidden_)},
            {"file", std::to_string(number)},
            {"lines", html},
            {"is_cut", shown.size() < text.size()}};
  }

  // Those on no line, and on a line that is not shown.
  std::string other_notes() const {
    std::string html;
    for (const auto& [place, notes] : notes_) html += notes;
    return html;
  }

 private:
  Json common_;
  Words hidden_;
  std::map<std::pair<std::string, size_t>, std::string> notes_;
  size_t bytes_left_ = marked_source_limit;
};

void hide_names_in(Json& values, const Words& hidden) {
  if (values.is_string()) values = without_names(values.get<std::string>(), hidden);
  if (!values.is_structured()) return;
  for (Json& item : values) hide_names_in(item, hidden);
}

Json test_values(course::CourseStore& store, const MarkedClass& all, size_t index,
                 const Words& hidden) {
  const auto outcome = store.outcome(all.entries[index].work);
  if (!outcome || outcome->fingerprint != all.setup.fingerprint) return false;
  Json values = course::result_values(outcome->result);
  hide_names_in(values, hidden);
  return values;
}

}  // namespace

std::string members_hash(const course::ClassResults& grades, const std::vector<size_t>& students) {
  Hasher hasher;
  for (const size_t at : students)
    hasher.add(grades.entries[at].work.id, grades.entries[at].work.bundle);
  return to_text(hasher.finish());
}

Json class_values(const MarkedFolder& folder, const MarkedClass& all) {
  Json values = common_values(folder, all);
  values["saved"] = saved_values(folder, all);
  for (size_t index = 0; index < all.entries.size(); ++index) {
    const course::Marks& marks = all.marks[index];
    double points = 0;
    Words markers;
    for (const course::CriterionMark& one : marks.criteria) {
      points += one.points();
      if (one.mark) add_new(markers, {one.mark->who});
    }
    values["students"].push_back({{"key", all.keys[index]},
                                  {"label", all.label(index)},
                                  {"todo", marks.has_changed        ? "changed"
                                           : marks.unmarked.empty() ? ""
                                                                    : "unmarked"},
                                  {"points", markers.empty() ? "" : points_text(points)},
                                  {"markers", join(markers, ", ")}});
  }
  return values;
}

Json student_values(const MarkedFolder& folder, const MarkedClass& all, size_t index) {
  const course::StudentRecord& entry = all.entries[index];
  const Words hidden = names_to_hide(all, entry);
  Json values = common_values(folder, all);
  values["key"] = all.keys[index];
  values["label"] = all.label(index);
  values["bundle"] = entry.work.bundle;
  values["is_set"] = course::in_force(entry.decisions, course::Decision::Kind::set) != nullptr;
  if (index > 0) values["previous"] = all.keys[index - 1];
  if (index + 1 < all.keys.size()) values["following"] = all.keys[index + 1];
  values["saved"] = saved_values(folder, all);
  values["tests"] = test_values(folder.reader, all, index, hidden);
  for (const course::CriterionMark& one : all.marks[index].criteria)
    values["criteria"].push_back(mark_values(one, entry, all.setup));
  SourceView view({{"base", folder.path}, {"key", all.keys[index]}}, entry, all.marks[index],
                  all.setup.rubric, hidden);
  const std::vector<NamedBlob> files = folder.reader.files(entry.work.bundle);
  for (size_t at = 0; at < files.size(); ++at)
    values["files"].push_back(view.file_values(files[at], at));
  values["has_one_file"] = files.size() <= 1;
  values["other_notes"] = view.other_notes();
  values["other_files"] = without_names(printable_line(join(entry.work.other_files, ", ")), hidden);
  return values;
}

Json bug_values(const MarkedFolder& folder, const MarkedClass& all) {
  const course::ClassResults grades = course::read_class_results(folder.reader);
  Json values = common_values(folder, all);
  for (const course::BugGroup& group : course::bug_groups(grades)) {
    Json bug{{"bug", group.key},
             {"number", values["bugs"].size() + 1},
             {"code", group.code},
             {"gist", group.gist},
             {"count", count_of(group.students.size(), "student")},
             {"seen", members_hash(grades, group.students)},
             {"input", group.smallest != nullptr ? printable(group.smallest->input) : ""}};
    std::map<std::string, size_t> comments;
    for (const size_t at : group.students) {
      const std::string key = key_of(grades.entries[at].work.id);
      if (!contains(all.keys, key)) continue;
      bug["members"].push_back({{"key", key}, {"label", all.label(all.index_of(key))}});
      for (const course::Comment& one : grades.breakdowns[at].marks.comments)
        if (one.decision.saved > 0 && one.decision.line == 0) ++comments[one.decision.comment];
    }
    for (const auto& [text, count] : comments)
      if (count >= group.students.size()) bug["shared"].push_back(text);
    values["bugs"].push_back(std::move(bug));
  }
  return values;
}

}  // namespace nonet::marking
