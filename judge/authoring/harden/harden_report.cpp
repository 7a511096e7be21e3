#include "judge/authoring/harden/harden_report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/formats/json.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/report/feedback.hpp"

namespace nonet::authoring {
namespace {

constexpr size_t survivors_listed = 15;

std::string start_of(const Blob& data) { return data.head(grading::excerpt_limit); }

size_t survivor_count(const Hardening& found) {
  return std::ranges::count_if(found.missed,
                               [](const MissedMutant& one) { return !one.caught_by; });
}

std::string mutant_lines(const Hardening& found) {
  std::vector<report::TableRow> caught;
  std::vector<report::TableRow> survivors;
  for (const auto& [mutant, input] : found.missed) {
    const std::string place =
        printable_line(fmt::format("{}:{}", mutant.place.file, mutant.place.line));
    if (input) caught.push_back({place, fmt::format("input {}", *input + 1), mutant.edit});
    if (!input) survivors.push_back({place, mutant.edit});
  }
  std::string text;
  if (!caught.empty())
    text += "These mutants pass the cases, and a new input catches them:\n" +
            report::indented(report::table(caught, ""), 2) + "\n";
  if (survivors.empty()) return text;
  const size_t more = survivors.size() - std::min(survivors.size(), survivors_listed);
  survivors.resize(survivors.size() - more);
  return text + "Nothing catches these mutants. Many such mutants are right programs too:\n" +
         report::indented(report::table(survivors, ""), 2) +
         (more == 0 ? "" : fmt::format("  ... and {} more; --json lists them all\n", more)) + "\n";
}

std::string input_and_answer(const Case& one) {
  return report::excerpt("Input", start_of(one.input), printable) +
         report::excerpt("Expected", start_of(one.expected), printable);
}

std::string new_case_text(const NewCase& one, size_t number, const report::Style& style) {
  Words effects;
  if (!one.exposed.empty()) effects.push_back("exposes " + printable_line(first_few(one.exposed)));
  if (one.mutants > 0) effects.push_back("catches " + count_of(one.mutants, "mutant"));
  return report::wrapped(
             style.bold(fmt::format("Input {}", number)) + " " + join(effects, ", and ") + ".", 0) +
         input_and_answer(one.answered) + "\n";
}

std::string warnings_about_reference(const Hardening& found, const report::Style& style) {
  std::string text;
  if (const auto& dispute = found.dispute) {
    text += report::wrapped(
                style.doubtful("warning: ") +
                    fmt::format("the reference may be wrong. On this input, {} of {} agree on "
                                "another answer. {}",
                                dispute->answer.agreeing,
                                count_of(dispute->answer.submissions, "accepted program"),
                                dispute->is_left_out ? "Such inputs are left out. If the reference "
                                                       "is right, add --trust-reference."
                                                     : "Check it before you use the new inputs."),
                0) +
            input_and_answer(dispute->answered) +
            report::excerpt("They print", dispute->answer.answer, printable) + "\n";
  }
  if (found.bad_for_reference) {
    text +=
        report::wrapped(style.doubtful("warning: ") +
                            "on some valid inputs the reference crashes, passes a limit, shows "
                            "undefined behaviour, or gives an answer that can't be relied on. They "
                            "are left out. Fix the reference, or tighten the rules for the input.",
                        0) +
        report::excerpt("For example", clip(*found.bad_for_reference, grading::excerpt_limit),
                        printable) +
        "\n";
  }
  return text;
}

std::string summary_of(const Hardening& found, const report::Style& style) {
  std::string text =
      fmt::format("Tried {}, and chose {}.\n", count_of(found.inputs_tried, "new input"),
                  found.cases.empty() ? "none" : std::to_string(found.cases.size()));
  const size_t caught = found.mutants - found.missed.size();
  const size_t after = found.mutants - survivor_count(found);
  if (found.mutants > 0) {
    text += fmt::format(
        "The cases catch {} of {} of the reference.{}\n", caught, count_of(found.mutants, "mutant"),
        after == caught ? "" : fmt::format(" With the new inputs, they catch {}.", after));
  }
  if (found.submissions == 0) return text;
  if (found.accepted == 0)
    return text + "The cases accept none of the programs, so none was tried.\n";
  const std::string of_all = " of " + count_of(found.accepted, "accepted program");
  if (found.exposed.empty())
    return text + "0" + of_all + (found.accepted == 1 ? " fails" : " fail") +
           " on the new inputs.\n";
  return text +
         report::wrapped(style.bad(std::to_string(found.exposed.size()) + of_all +
                                   (found.exposed.size() == 1 ? " is wrong" : " are wrong")) +
                             ": " + printable_line(join(found.exposed, ", ")) + ".",
                         0);
}

Json case_json(const Case& one) {
  Json json{{"input", start_of(one.input)}, {"expected", start_of(one.expected)}};
  json["input_size"] = one.input.size();
  return json;
}

}  // namespace

std::string hardening_text(const Hardening& found, const report::Style& style) {
  std::string text = mutant_lines(found);
  for (size_t at = 0; at < found.cases.size(); ++at)
    text += new_case_text(found.cases[at], at + 1, style);
  text += warnings_about_reference(found, style);
  for (const std::string& note : found.notes) text += report::wrapped("note: " + note, 0);
  return text + summary_of(found, style);
}

std::string hardening_json(const Hardening& found, std::uint64_t seed) {
  Json json{{"format", 1}, {"seed", seed}};
  json["inputs_tried"] = found.inputs_tried;
  json["accepted"] = found.accepted;
  json["exposed"] = found.exposed;
  json["cases"] = found.cases.size();
  json["inputs"] = Json::array();
  for (const NewCase& one : found.cases) {
    Json& entry = json["inputs"].emplace_back(case_json(one.answered));
    entry["exposed"] = one.exposed;
    entry["mutants"] = one.mutants;
  }
  Json mutants{{"total", found.mutants}, {"caught_before", found.mutants - found.missed.size()}};
  mutants["caught_after"] = found.mutants - survivor_count(found);
  mutants["survivors"] = mutants["newly_caught"] = Json::array();
  for (const auto& [mutant, input] : found.missed) {
    mutants[input ? "newly_caught" : "survivors"].push_back(
        {{"file", mutant.place.file}, {"line", mutant.place.line}, {"edit", mutant.edit}});
  }
  json["mutants"] = std::move(mutants);
  Words warnings;
  if (const auto& dispute = found.dispute) {
    Json& entry = json["disputed"] = case_json(dispute->answered);
    entry["answer"] = dispute->answer.answer;
    entry["agreeing"] = dispute->answer.agreeing;
    entry["left_out"] = dispute->is_left_out;
    warnings.emplace_back(
        "the reference may be wrong: most accepted programs agree on another answer");
  }
  if (found.bad_for_reference) {
    json["reference_fails_on"] = clip(*found.bad_for_reference, grading::excerpt_limit);
    warnings.emplace_back(
        "the reference fails or shows undefined behaviour on some valid inputs, which are left "
        "out");
  }
  json["warnings"] = warnings;
  json["notes"] = found.notes;
  return json_text(json);
}

}  // namespace nonet::authoring
