#include "reference/suite/cases/inputs.hpp"

#include "reference/suite/cases/kind_cases.hpp"
#include "reference/suite/model/blueprint.hpp"

namespace nonet::suite {

std::vector<NamedInput> grid_sequences(Random& random) {
  constexpr int long_sequence = 30;
  const auto valid = [&] { return build({}, random); };
  std::vector<NamedInput> sequences = {{"valid-then-valid", {valid()}}};
  sequences.back().grids.push_back(valid());
  Grids many;
  for (const sudoku::Kind kind : sudoku::kinds) {
    const std::vector<Case> wrong = kind_cases(kind, random);
    const std::string name(sudoku::kind_plural(kind));
    sequences.push_back({name + "-then-valid", {wrong[1].grid, valid()}});
    sequences.push_back({"valid-then-" + name, {valid(), wrong[2].grid}});
    for (int index = 0; index < long_sequence / 3; ++index)
      many.push_back(index % 2 == 0 ? valid() : wrong[index].grid);
  }
  random.shuffle(many);
  sequences.push_back({"many-grids", many});
  return sequences;
}

std::vector<NamedInput> inputs_of_group(std::string_view name, std::uint64_t seed,
                                        const Variant& variant) {
  const bool has_several = variant.grids != Variant::Count::one;
  Random random(seed, "inputs");
  std::vector<NamedInput> inputs;
  if (name == "samples") {
    Random fixed(1, name);
    Grids grids(2, build({}, fixed));
    std::swap(grids[1][0], grids[1][1]);
    inputs = {{"example-1", {grids[0]}}, {"example-2", has_several ? grids : Grids{grids[1]}}};
    return inputs;
  }
  for (const Case& item : generate_group(name, seed)) inputs.push_back({item.name, {item.grid}});
  if (name == "complete" && has_several)
    std::ranges::move(grid_sequences(random), std::back_inserter(inputs));
  return inputs;
}

}  // namespace nonet::suite
