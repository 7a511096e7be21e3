#include "reference/walkthrough/json.hpp"

#include <nlohmann/json.hpp>

namespace nonet::walkthrough {
namespace {

using Json = nlohmann::ordered_json;

Json cell_json(int cell) {
  return Json::array({sudoku::row_of(cell) + 1, sudoku::column_of(cell) + 1});
}

Json marks_json(const techniques::Marks& marks) {
  Json list = Json::array();
  for (const techniques::Mark mark : marks) {
    list.push_back(cell_json(mark.cell));
    list.back().push_back(mark.digit);
  }
  return list;
}

}  // namespace

Json step_json(const techniques::Step& step) {
  Json json;
  json["technique"] = step.technique->name;
  if (!step.variant.empty()) json["variant"] = step.variant;
  json["title"] = step.technique->title;
  json["place"] = marks_json(step.place);
  json["remove"] = marks_json(step.remove);
  json["reason"] = step.reason;
  json["conclusion"] = step.conclusion();
  for (const char* list : {"cells", "groups", "units"}) json[list] = Json::array();
  for (const int cell : step.cells()) json["cells"].push_back(cell_json(cell));
  for (const techniques::Marks& group : step.groups) json["groups"].push_back(marks_json(group));
  for (const int unit : step.units) json["units"].push_back(sudoku::unit_name(unit));
  return json;
}

std::string as_json(const Walkthrough& walk) {
  Json json;
  json["format"] = 1;
  json["line"] = walk.line;
  json["puzzle"] = sudoku::format_line(walk.puzzle);
  json["solutions"] = solutions_name(walk.solutions);
  json["solved"] = walk.path.solved;
  json["level"] = nullptr;
  if (walk.solutions == sudoku::Solutions::one) json["level"] = level_name(walk.path.level());
  json["grid"] = sudoku::format_line(walk.reached);
  json["outcome"] = outcome(walk);
  Json& steps = json["steps"] = Json::array();
  for (const techniques::Step& step : walk.path.steps) steps.push_back(step_json(step));
  return json.dump() + '\n';
}

}  // namespace nonet::walkthrough
