#include "judge/term/pages/student_pages.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/archive/writer.hpp"
#include "judge/base/text/escape.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/course/report/grade_text.hpp"
#include "judge/course/report/student_pages.hpp"
#include "judge/course/report/student_text.hpp"
#include "judge/term/pages/student_work.hpp"

namespace nonet::term {
namespace {

constexpr size_t listed_hand_in_limit = 100;
constexpr size_t requests_for_each_student = 10;

std::string path_of(const Assignment& assignment) { return "/assignments/" + assignment.config.id; }

std::string score_text(const grading::Result& result) {
  return result.score ? points_text(*result.score) + " of " + points_text(result.max_score) : "";
}

std::string late_text(const StudentWork& work) {
  if (!work.lateness.is_late) return "";
  const int free = work.free_days_used();
  return course::lateness_text(work.lateness.by) + " late" +
         (free > 0 ? ", " + count_of(free, "free day") + " used" : "");
}

Json work_values(const TermPage& page, const StudentWork& work) {
  const AssignmentConfig& config = work.assignment.config;
  const Zone& zone = config.policy.zone;
  return {{"id", config.id},
          {"title", work.assignment.problem()->title},
          {"zone", zone.name()},
          {"opens", has_opened(config, page.time) ? "" : short_time(config.opens, zone)},
          {"due", short_time(work.lateness.due, zone)},
          {"is_extended", work.lateness.due != config.policy.deadline},
          {"handed_in", short_time(work.lateness.handed_in, zone)},
          {"late", late_text(work)},
          {"is_dropped", work.is_dropped()}};
}

web::Response home_page(const TermPage& page) {
  if (page.is_staff()) return web::redirect("/staff");
  Json values{{"assignments", Json::array()}};
  int bank = 0;
  int spent = 0;
  for (const StudentWork& work : work_in_term(page.service, page.user())) {
    Json row = work_values(page, work);
    const auto grade = work.rules().sees_release(page.time) ? work.grade() : std::nullopt;
    if (grade) row["grade"] = score_text(grade->sheet.results.front());
    bank = std::max(bank, work.assignment.config.policy.late.free_days);
    spent += work.free_days_used();
    if (!values.contains("main_zone")) values["main_zone"] = row["zone"];
    if (values["main_zone"] == row["zone"]) row["zone"] = "";
    values["assignments"].push_back(std::move(row));
  }
  if (bank > 0)
    values["free_days"] =
        fmt::format("{} of your {}", bank - spent, count_of(bank, "free late day"));
  return page.render("home", "Assignments", std::move(values));
}

// What it costs to hand in now, if the deadline has passed.
std::string late_warning(const TermPage& page, const StudentWork& work) {
  const course::Policy& policy = work.assignment.config.policy;
  course::StudentRecord next = work.entry;
  next.work.version = 1;
  next.time = iso_text(page.time);
  const course::Lateness lateness = course::lateness_of(next, policy);
  if (!lateness.is_late) return "";
  const auto problem = work.assignment.problem();
  const double penalty = course::late_penalty(
      lateness, policy.late,
      problem->model.max_score() + problem::total_points(problem->model.rubric));
  Words costs;
  if (lateness.free_days > 0) costs.push_back(count_of(lateness.free_days, "free day"));
  if (penalty > 0) costs.push_back(points_text(penalty) + " points");
  return fmt::format("The deadline has passed. Work that you hand in now is {} late{}.{}",
                     course::lateness_text(lateness.by),
                     costs.empty() ? "" : ", which costs " + list_of(costs) + " in all",
                     work.hand_ins > 0 ? " It replaces your earlier work." : "");
}

Json form_values(const TermPage& page, const StudentWork& work) {
  if (const auto why = work.rules().why_closed(page.time)) return {{"closed", for_sender(*why)}};
  const size_t tries = work.assignment.config.tries;
  return {{"is_open", true},
          {"warning", late_warning(page, work)},
          {"size_limit", to_text(page.service.config.size_limit)},
          {"tries",
           tries > 0 ? fmt::format("Tries left: {} of {}.", tries - work.hand_ins, tries) : ""},
          {"code", page.context.field("code")},
          {"name", page.context.field("name")}};
}

Json history_values(const StudentWork& work,
                    const std::vector<course::StoredSubmission>& versions) {
  const Zone& zone = work.assignment.config.policy.zone;
  Json rows = Json::array();
  for (size_t left = versions.size(); left > 0 && rows.size() < listed_hand_in_limit; --left) {
    const course::StoredSubmission& one = versions[left - 1];
    const auto time = parse_time(one.receipt.time);
    rows.push_back({{"number", one.version},
                    {"at", time ? to_text(time->in(zone), zone) : ""},
                    {"counts", one.version == work.entry.work.version && !work.is_dropped()}});
  }
  return rows;
}

void add_released(Json& values, const TermPage& page, const StudentWork& work) {
  if (!work.rules().sees_release(page.time)) return;
  if (const auto grade = work.grade()) {
    values["final"] = course::grade_values(*grade, 0, course::for_student(*grade, 0));
    values["final"]["times"] = course::times_for_student(*grade, 0);
  }
  const auto requests = page.service.store.requests(work.assignment.config.id, page.user());
  values["is_released"] = true;
  values["may_ask"] = requests.empty() || !requests.back().answer.empty();
  for (const RegradeRequest& one : requests)
    values["requests"].push_back({{"text", one.text}, {"answer", one.answer}});
}

web::Response assignment_page(const TermPage& page) {
  Assignment& assignment = page.assignment();
  const auto problem = assignment.problem();
  const StudentWork work = work_on(page.service, assignment, page.user());
  Json values = work_values(page, work);
  values["statement"] = problem->statement.html;
  values["samples"] = problem->samples_html;
  values["streams"] = problem->model.streams_in_words();
  values["limits"] =
      to_text(problem->model.limits.time) + " · " + to_text(problem->model.limits.memory);
  for (const NamedBlob& file : problem->downloads)
    values["downloads"].push_back({{"name", file.name}, {"link", url_encode(file.name)}});
  for (const problem::Criterion& one : problem->model.rubric)
    values["rubric"].push_back(one.title + " (" + points_text(one.points) + " points)");
  values["by_hand"] = list_of(values.value("rubric", Words()));
  if (!page.is_staff()) {
    values["form"] = form_values(page, work);
    values["history"] = history_values(work, assignment.reader.versions(page.user()));
    values["has_history"] = work.hand_ins > 0;
    add_released(values, page, work);
  }
  return page.render("assignment", problem->title, std::move(values));
}

web::Response assignment_file(const TermPage& page) {
  const auto problem = page.assignment().problem();
  const std::string& name = page.context.part("name");
  const auto found = std::ranges::find(problem->downloads, name, &NamedBlob::name);
  if (found == problem->downloads.end()) throw web::HttpError(404, "There is no such file.");
  return web::download(name, "application/octet-stream", found->contents.text());
}

std::vector<NamedBlob> files_in_form(const web::RequestContext& context) {
  const auto base_name = [](const std::string& name) {
    return name.substr(name.find_last_of("/\\") + 1);
  };
  const std::vector<web::FormFile>& chosen = context.form.files;
  if (trim(context.field("code")).empty() == chosen.empty()) {
    throw Refused(Refusal::Code::invalid, chosen.empty()
                                              ? "choose your files, or paste your code"
                                              : "either choose files or paste code, but not both");
  }
  if (chosen.empty()) {
    return {{base_name(std::string(trim(context.field("name")))),
             Blob(unix_line_ends(context.field("code")))}};
  }
  return mapped(chosen, [&](const web::FormFile& file) {
    return NamedBlob{base_name(file.name), Blob(file.contents)};
  });
}

web::Response hand_in_form(const TermPage& page) {
  Assignment& assignment = page.assignment();
  try {
    const size_t number = page.service.hand_in(
        assignment, page.user(), {files_in_form(page.context), page.context.request.received});
    return web::redirect(fmt::format("{}/hand-ins/{}", path_of(assignment), number));
  } catch (const InputError& error) {
    const web::HttpError refusal(refusal_of(error));
    const Json form = form_values(page, work_on(page.service, assignment, page.user()));
    if (!form.contains("is_open")) throw;
    return web::refused(
        refusal,
        page.render("not_handed_in", "Not handed in",
                    {{"id", assignment.config.id}, {"error", refusal.what()}, {"form", form}}));
  }
}

course::StoredSubmission hand_in_of_path(const TermPage& page, Assignment& assignment) {
  const auto number = parse_whole(page.context.part("number"));
  auto found = assignment.reader.version(page.user(), number.value_or(0));
  if (!found) throw web::HttpError(404, "You have no such hand-in.");
  return std::move(*found);
}

web::Response receipt_page(const TermPage& page) {
  Assignment& assignment = page.assignment();
  const course::StoredSubmission version = hand_in_of_path(page, assignment);
  const bool may_change = page.service.queue.has(assignment, page.user());
  const StudentWork work = work_on(page.service, assignment, page.user());
  Json values = work_values(page, work);
  values.update(history_values(work, {version}).front());
  values["is_replaced"] = version.version < work.hand_ins && !values["counts"].get<bool>();
  values["file_names"] = printable_line(join(assignment.reader.file_names(version.bundle), ", "));
  values["other_files"] = printable_line(join(version.other_files, ", "));
  values["receipt"] = version.bundle.substr(0, 12);
  values["is_released"] = work.rules().sees_release(page.time);
  const auto result = work.visible_result(version);
  if (result) {
    values["visible"] = course::result_values(*result);
    values["visible"]["has_verdict"] =
        result->cases_run > 0 || result->verdict != grading::Verdict::ac;
  }
  const bool awaits_findings = assignment.config.has_early_findings && may_change;
  values["is_waiting"] = values["counts"].get<bool>() && (!result || awaits_findings);
  return page.render("receipt", fmt::format("Hand-in {}", version.version), std::move(values));
}

web::Response hand_in_files(const TermPage& page) {
  Assignment& assignment = page.assignment();
  const course::StoredSubmission version = hand_in_of_path(page, assignment);
  const auto entries = mapped(assignment.reader.files(version.bundle), [](const NamedBlob& file) {
    return archive::ZipEntry{file.name, file.contents};
  });
  return web::download(fmt::format("{}-{}.zip", assignment.config.id, version.version),
                       "application/zip", archive::zip_bytes(entries));
}

web::Response ask_for_regrade(const TermPage& page) {
  Assignment& assignment = page.assignment();
  if (!StudentWork(page.service, assignment, page.user(), 0).rules().sees_release(page.time))
    throw web::HttpError(409, "You can ask for a regrade once the results are out.");
  const std::string text = typed_text(page.context);
  const std::scoped_lock lock(page.service.staff_mutex);
  const auto earlier = page.service.store.requests(assignment.config.id, page.user());
  if (earlier.empty() || !earlier.back().answer.empty()) {
    if (earlier.size() >= requests_for_each_student)
      throw web::HttpError(409,
                           "You have asked ten times about this assignment. Talk to the staff.");
    page.service.store.add_request(assignment.config.id, {0, page.user(), text, page.time});
  } else if (earlier.back().text != text) {
    throw web::HttpError(409,
                         "Your last request has no answer yet. Wait for it, and then ask again.");
  }
  return web::redirect(path_of(assignment) + "#regrade");
}

}  // namespace

void add_student_pages(web::Site& site, TermService& service) {
  const auto handler = [&](TermHandler of) { return with_term_page(service, of); };
  const web::Access students = web::only(student_role);
  const std::string base = "/assignments/{id}";
  site.get("/", web::members, handler(home_page));
  site.get(base, web::members, handler(assignment_page));
  site.get(base + "/files/{name...}", web::members, handler(assignment_file));
  site.post(base + "/hand-ins", students, handler(hand_in_form));
  site.get(base + "/hand-ins/{number}", students, handler(receipt_page));
  site.get(base + "/hand-ins/{number}/files.zip", students, handler(hand_in_files));
  site.post(base + "/requests", students, handler(ask_for_regrade));
}

}  // namespace nonet::term
