#include "reference/suite/explainer/protocol.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "reference/sudoku/check.hpp"
#include "reference/sudoku/input_error.hpp"
#include "reference/sudoku/parse.hpp"
#include "reference/suite/explainer/drawing.hpp"
#include "reference/suite/explainer/explain.hpp"

namespace nonet::suite {
namespace {

using nlohmann::json;
using sudoku::InputError;

constexpr int protocol_format = 1;

// These two functions treat a missing key as null.
std::optional<std::string> text_field(const json& object, const char* key) {
  const auto field = object.find(key);
  if (field == object.end() || field->is_null()) return std::nullopt;
  if (!field->is_string()) throw InputError(fmt::format(R"("{}" must be a string)", key));
  return field->get<std::string>();
}

bool flag_field(const json& object, const char* key, bool fallback) {
  const auto field = object.find(key);
  if (field == object.end() || field->is_null()) return fallback;
  if (!field->is_boolean()) throw InputError(fmt::format(R"("{}" must be true or false)", key));
  return field->get<bool>();
}

Answer read_answer(const json& item) {
  const std::optional<std::string> verdict = text_field(item, "verdict");
  const std::optional<std::string> answer = text_field(item, "answer");
  if (!verdict) return Answer::not_run;
  if (answer == "YES") return Answer::yes;
  if (answer == "NO") return Answer::no;
  if (answer) throw InputError(R"("answer" must be "YES", "NO" or null)");
  return verdict == "WA" ? Answer::unreadable : Answer::failed;
}

Observation read_case(const json& item) {
  const std::optional<std::string> input = text_field(item, "input");
  if (!input) throw InputError(R"(a case must be an object with an "input")");
  const sudoku::Grid grid = sudoku::parse_pasted(*input);
  return {grid, diagnose(grid), read_answer(item), flag_field(item, "visible", false)};
}

json parse_request(std::string_view text) {
  try {
    json request = json::parse(text);
    const auto format = request.find("format");
    if (format == request.end() || !format->is_number() || *format != protocol_format) {
      throw InputError(R"(the request must be a JSON object with "format": 1)");
    }
    return request;
  } catch (const json::parse_error& error) {
    throw InputError(fmt::format("the request is not JSON: it goes wrong at byte {}", error.byte));
  } catch (const json::out_of_range&) {
    throw InputError("the request holds a number that is too large");
  }
}

Observations read_cases(const json& request) {
  const auto cases = request.find("cases");
  if (cases == request.end() || !cases->is_array()) {
    throw InputError(R"(the request needs "cases", a list)");
  }
  Observations observations;
  for (const json& item : *cases) {
    try {
      observations.push_back(read_case(item));
    } catch (const InputError& error) {
      throw InputError(fmt::format("case {}: {}", observations.size() + 1, error.what()));
    }
  }
  return observations;
}

json counterexamples_of(const Finding& finding) {
  json list = json::array();
  for (const sudoku::Grid& grid : finding.counterexamples) {
    list.push_back({{"input", sudoku::format_grid(grid)},
                    {"expected", sudoku::is_valid(grid) ? "YES\n" : "NO\n"},
                    {"note", explain_grid(grid, finding.units)},
                    {"text", draw_text(grid)},
                    {"svg", draw_svg(grid, finding.units)}});
  }
  return list;
}

}  // namespace

std::string answer_request(std::string_view request) {
  const json parsed = parse_request(request);
  const bool with_counterexamples = flag_field(parsed, "counterexamples", true);
  json findings = json::array();
  for (const Finding& finding : explain(read_cases(parsed))) {
    findings.push_back(
        {{"code", finding.code},
         {"message", finding.message},
         {"counterexamples", with_counterexamples ? counterexamples_of(finding) : json::array()}});
  }
  return json{{"format", protocol_format}, {"findings", findings}}.dump() + "\n";
}

}  // namespace nonet::suite
