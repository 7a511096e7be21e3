// 3D Medusa: six rules on a colouring. Three show that a whole colour is false, and three that an
// uncoloured mark is false whichever colour is true.

#include "reference/techniques/rules/medusa.hpp"

#include <fmt/format.h>

#include "reference/techniques/board/wording.hpp"
#include "reference/techniques/rules/colouring.hpp"

namespace nonet::techniques {
namespace {

// The page styles give the first two groups of a step these colours.
constexpr std::array<std::string_view, 2> colour_names = {"blue", "amber"};

Step false_colour(const Colouring& colouring, int colour, const std::string& why) {
  return {.remove = colouring[colour].marks(),
          .reason = fmt::format("{}, so {} is the false colour.", why, colour_names[colour])};
}

Cells uncoloured(const Board& board, const Colouring& colouring, int digit) {
  return board.places(digit) - colouring[0].places[digit] - colouring[1].places[digit];
}

// The uncoloured marks that lie in `cells_for(digit)`.
template <class CellsFor>
Found false_marks(const Board& board, const Colouring& colouring, const CellsFor& cells_for) {
  Step step;
  for (const int digit : all_digits) {
    for (const int cell : uncoloured(board, colouring, digit) & cells_for(digit)) {
      step.remove.push_back({cell, digit});
    }
  }
  return step.remove.empty() ? std::nullopt : Found(step);
}

Found twice_in_a_cell(const Board& board, const Colouring& colouring) {
  for (const int colour : {0, 1}) {
    for (const int cell : colouring[colour].cells) {
      Digits digits;
      for (const int digit : board.marks(cell)) {
        if (colouring[colour].has({cell, digit})) digits.add(digit);
      }
      if (digits.size() < 2) continue;
      return false_colour(colouring, colour,
                          fmt::format("{} would have to be {} at once, as they are {} there",
                                      say_cell(cell), say(digits), colour_names[colour]));
    }
  }
  return std::nullopt;
}

Found twice_in_a_unit(const Board& /*board*/, const Colouring& colouring) {
  for (const int colour : {0, 1}) {
    for (const int digit : all_digits) {
      for (int unit = 0; unit < unit_count; ++unit) {
        const Cells cells = colouring[colour].places[digit] & cells_in[unit];
        if (cells.size() < 2) continue;
        Step step = false_colour(colouring, colour,
                                 fmt::format("In {}, {} is {} in {}", sudoku::unit_name(unit),
                                             digit, colour_names[colour], say(cells)));
        step.units = {unit};
        return step;
      }
    }
  }
  return std::nullopt;
}

Found two_colours_in_a_cell(const Board& board, const Colouring& colouring) {
  Found step = false_marks(board, colouring,
                           [&](int /*digit*/) { return colouring[0].cells & colouring[1].cells; });
  if (step) {
    step->reason = fmt::format(
        "Both colours are marked in {}, which leaves no room there for an uncoloured digit.",
        say(cells_of(step->remove)));
  }
  return step;
}

Found two_colours_elsewhere(const Board& board, const Colouring& colouring) {
  Found step = false_marks(board, colouring, [&](int digit) {
    return colouring[0].seeing[digit] & colouring[1].seeing[digit];
  });
  if (step) step->reason = "A mark that sees its own digit in both colours is false either way.";
  return step;
}

Found two_colours_unit_and_cell(const Board& board, const Colouring& colouring) {
  Found step = false_marks(board, colouring, [&](int digit) {
    return (colouring[0].cells & colouring[1].seeing[digit]) |
           (colouring[1].cells & colouring[0].seeing[digit]);
  });
  if (step) {
    step->reason =
        "A mark that shares its cell with one colour, and sees its own digit in the other, is "
        "false either way.";
  }
  return step;
}

Found cell_emptied_by_colour(const Board& board, const Colouring& colouring) {
  for (const int colour : {0, 1}) {
    Cells emptied = board.open_cells() - colouring[0].cells - colouring[1].cells;
    for (const int digit : all_digits) {
      emptied -= board.places(digit) - colouring[colour].seeing[digit];
    }
    if (emptied.empty()) continue;
    const int cell = emptied.first();
    Step step =
        false_colour(colouring, colour,
                     fmt::format("{} must be {}, but it sees each of those in {}", say_cell(cell),
                                 say(board.marks(cell), "or"), colour_names[colour]));
    step.groups = {board.marks_in({cell})};
    return step;
  }
  return std::nullopt;
}

struct MedusaRule {
  std::string_view name;
  Found (*find)(const Board&, const Colouring&);
};

constexpr std::array<MedusaRule, 6> medusa_rules = {{
    {"twice-in-a-cell", twice_in_a_cell},
    {"twice-in-a-unit", twice_in_a_unit},
    {"two-colours-in-a-cell", two_colours_in_a_cell},
    {"two-colours-elsewhere", two_colours_elsewhere},
    {"two-colours-unit-and-cell", two_colours_unit_and_cell},
    {"cell-emptied-by-colour", cell_emptied_by_colour},
}};

}  // namespace

Found medusa(const Board& board) {
  const std::vector<Colouring> all = colourings(board);
  for (const MedusaRule& rule : medusa_rules) {
    for (const Colouring& colouring : all) {
      Found step = rule.find(board, colouring);
      if (!step) continue;
      step->variant = rule.name;
      step->groups.insert(step->groups.begin(), {colouring[0].marks(), colouring[1].marks()});
      step->reason = fmt::format(
          "Where a cell has two marks, or a digit has two places in a unit, give the two opposite "
          "colours: one colour is then all true, and the other all false. Blue: {}. Amber: {}. {}",
          say(step->groups[0]), say(step->groups[1]), step->reason);
      return step;
    }
  }
  return std::nullopt;
}

}  // namespace nonet::techniques
