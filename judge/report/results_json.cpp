#include "judge/report/results_json.hpp"

#include "judge/base/formats/json_fields.hpp"
#include "judge/sandbox/guarantees.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace nonet::report {

std::string results_json(const ResultSet& result_set) {
  return results_json(result_set, Json::object(), [](size_t, Json&) {});
}

// Writes one submission at a time: one JSON tree for all of them would take several times the
// memory.
std::string results_json(const ResultSet& result_set, const Json& more,
                         const std::function<void(size_t, Json&)>& add_keys) {
  Json head;
  head["format"] = results_format;
  head["problem"] = result_set.problem;
  head["sandbox"] = sandbox::to_text(result_set.sandbox);
  head["not_enforced"] =
      sandbox::guarantees(result_set.sandbox, result_set.has_listener).not_enforced;
  head["ignored"] = result_set.ignored;
  head.update(more);
  std::string text = json_text(head);
  text.erase(text.rfind("\n}"));
  text += ",\n  \"submissions\": [";
  for (const grading::Result& result : result_set.results) {
    text += &result == result_set.results.data() ? "\n" : ",\n";
    Json json = as_json(result);
    add_keys(&result - result_set.results.data(), json);
    text += indented(json_text(json), 4);
    text.pop_back();
  }
  text += "\n  ]\n}\n";
  return text;
}

}  // namespace nonet::report
