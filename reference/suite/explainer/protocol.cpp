#include "reference/suite/explainer/protocol.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "reference/sudoku/input_error.hpp"
#include "reference/suite/cases/inputs.hpp"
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

// Without regard to white space and capitals.
bool says(std::string answer, std::string output) {
  for (std::string* text : {&answer, &output}) {
    std::erase_if(*text, [](unsigned char c) { return std::isspace(c) != 0; });
    std::ranges::transform(*text, text->begin(), [](unsigned char c) { return std::tolower(c); });
  }
  return answer == output;
}

Answer read_answer(const json& item, bool is_valid, const Variant& variant) {
  const std::optional<std::string> verdict = text_field(item, "verdict");
  const std::optional<std::string> answer = text_field(item, "answer");
  if (!verdict) return Answer::not_run;
  if (answer && says(*answer, variant.output_of({true}))) return Answer::yes;
  if (answer && says(*answer, variant.output_of({false}))) return Answer::no;
  if (answer && variant == Variant()) throw InputError(R"("answer" must be "YES", "NO" or null)");
  if (verdict == "AC" || verdict == "PE") return is_valid ? Answer::yes : Answer::no;
  return verdict == "WA" ? Answer::unreadable : Answer::failed;
}

struct Evidence {
  Observations single_grids;
  bool fails_a_sequence = false;
};

void read_case(const json& item, const Variant& variant, Evidence& evidence) {
  const std::optional<std::string> input = text_field(item, "input");
  if (!input) throw InputError(R"(a case must be an object with an "input")");
  const Grids grids = variant.read(*input);
  const Diagnosis diagnosis = diagnose(grids.front());
  if (grids.size() == 1) {
    evidence.single_grids.push_back({grids.front(), diagnosis,
                                     read_answer(item, diagnosis.broken == 0, variant),
                                     flag_field(item, "visible", false)});
  } else if (text_field(item, "verdict") == "WA") {
    evidence.fails_a_sequence = true;
  }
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

Evidence read_cases(const json& request, const Variant& variant) {
  const auto cases = request.find("cases");
  if (cases == request.end() || !cases->is_array()) {
    throw InputError(R"(the request needs "cases", a list)");
  }
  Evidence evidence;
  for (const json& item : *cases) {
    try {
      read_case(item, variant, evidence);
    } catch (const InputError& error) {
      throw InputError(fmt::format("case {}: {}", &item - &cases->front() + 1, error.what()));
    }
  }
  return evidence;
}

json counterexamples_of(const Finding& finding, const Variant& variant) {
  json list = json::array();
  for (const sudoku::Grid& grid : finding.counterexamples) {
    list.push_back({{"input", variant.input_of({grid})},
                    {"expected", variant.right_output({grid})},
                    {"note", variant.reworded(explain_grid(grid, finding.units))},
                    {"text", draw_text(grid)},
                    {"svg", draw_svg(grid, finding.units)}});
  }
  return list;
}

json sequence_finding(const Variant& variant, bool with_counterexamples) {
  Random random(1, "counterexamples");
  json list = json::array();
  for (const auto& [name, grids] :
       with_counterexamples ? grid_sequences(random) : std::vector<NamedInput>())
    list.push_back({{"input", variant.input_of(grids)}, {"expected", variant.right_output(grids)}});
  return {{"code", code::several_grids},
          {"message",
           "Your program is right when the input has one grid, and wrong when it has several. "
           "Before each grid, set your result and your counts back to their first values. Also "
           "read the whole of each grid, even after you have found a mistake in it."},
          {"counterexamples", list}};
}

}  // namespace

std::string answer_request(std::string_view request, const Variant& variant) {
  const json parsed = parse_request(request);
  const bool with_counterexamples = flag_field(parsed, "counterexamples", true);
  json findings = json::array();
  const Evidence evidence = read_cases(parsed, variant);
  for (const Finding& finding : explain(evidence.single_grids)) {
    findings.push_back(
        {{"code", finding.code},
         {"message", variant.reworded(finding.message)},
         {"counterexamples",
          with_counterexamples ? counterexamples_of(finding, variant) : json::array()}});
  }
  if (findings.empty() && evidence.fails_a_sequence)
    findings.push_back(sequence_finding(variant, with_counterexamples));
  return json{{"format", protocol_format}, {"findings", findings}}.dump() + "\n";
}

}  // namespace nonet::suite
