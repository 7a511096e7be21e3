#include <gmock/gmock.h>

#include "judge/base/formats/yaml_parser.hpp"
#include "judge/input/generate.hpp"
#include "judge/input/parse.hpp"
#include "judge/input/read_description.hpp"
#include "judge/input/text_changes.hpp"
#include "tests/judge/support.hpp"

namespace nonet::input {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr std::string_view counted_list = "[{n: 1..100}, {a: {count: n, each: -1000..1000}}]";
constexpr std::string_view a_tree = "[{n: 1..50}, {e: {tree: n}}]";

Description described(std::string_view lines, std::string_view bounds = "") {
  const yaml::Node tighter = yaml::parse(bounds.empty() ? "{}" : bounds, "problem.yaml");
  return read_description(yaml::parse(lines, "problem.yaml"), bounds.empty() ? nullptr : &tighter);
}

Words texts_from(const Description& description, size_t count, std::uint64_t seed = 1) {
  return mapped(generate_inputs(description, seed, count, 2000), &GeneratedInput::text);
}

std::vector<std::int64_t> numbers_after_the_first(const std::string& text) {
  auto numbers = mapped(split_blanks(text),
                        [](auto word) -> std::int64_t { return std::stoll(std::string(word)); });
  numbers.erase(numbers.begin());
  return numbers;
}

// A description, a valid input, and the simplest one.
struct Form {
  std::string_view lines;
  std::string_view valid;
  std::string_view simplest;
};

const std::vector<Form> forms{
    {"[{n: 1..100, k: 1..n}]", "5 5\n", "1 1\n"},
    {counted_list, "2\n-4 7\n", "1\n0\n"},
    {"[{n: 0..9, a: {count: n, each: 1..n}}]", "2 1 2\n", "0\n"},
    {"[{a: {count: 2..9, each: 5..9}}]", "5 6 7\n", "5 5\n"},
    {"[{word: {letters: a-z, length: 1..20}}]", "hello\n", "a\n"},
    {"[{op: [add, remove], x: -2.50..2.50}]", "remove -1.257\n", "add 0.00\n"},
    {"[{low: 0.0..9.0, high: low..9}]", "2.5 2.5\n", "0.0 0.0\n"},
    {"[{n: 1..2*10^5, big: -1e18..1_000}]", "200000 -1000000000000000000\n", "1 0\n"},
    {"[{line: {letters: \"a-cé \", length: 3..40}}]", "a é b\n", "aaa\n"},
    {"[{r: 1..9, c: 2..9}, {g: {rows: r, columns: c, letters: \".#\"}}]", "2 2\n.#\n#.\n",
     "1 2\n..\n"},
    {"[{g: {rows: 2, columns: 3, each: 1..9}}]", "1 2 3\n4 5 6\n", "1 1 1\n1 1 1\n"},
    {"[{a: {count: 3, each: 0..99, sorted: descending, distinct: true}}]", "9 4 0\n", "2 1 0\n"},
    {"[{a: {count: 2, each: {letters: a-c, length: 1..3}, sorted: true}}]", "ab b\n", "a a\n"},
    {"[{n: 1..30}, {p: {permutation: n}}]", "3\n2 3 1\n", "1\n1\n"},
    {a_tree, "3\n1 2\n3 1\n", "1\n"},
    {"[{n: 2..9, m: \"n-1..min(12, n*(n-1)/2)\"}, {e: {graph: n, edges: m, connected: true, "
     "weight: 1..5}}]",
     "3 2\n1 2 5\n2 3 1\n", ""},
    {"[{n: 1..9, m: 0..20}, {e: {graph: n, edges: m, directed: true, acyclic: true, from: 0}}]",
     "2 1\n1 0\n", "1 0\n"},
    {"[{t: 1..9}, {repeat: t, lines: [{n: 1..9}, {a: {count: n, each: 0..9}}]}]",
     "2\n1\n3\n2\n4 5\n", "1\n1\n0\n"},
    {"[{repeat: 0..9, lines: [{x: 0..3}], until: \"0\"}, {y: 1..9}]", "3\n1\n0\n4\n", "0\n1\n"},
    {"[{repeat: 1..9, lines: [{x: 1..9, y: 1..9}]}]", "1 2\n3 4\n", "1 1\n"},
};

TEST(InputDescription, WhatItGeneratesAndShrinksIsValid) {
  for (const auto& [lines, valid, simplest] : forms) {
    const Description description = described(lines);
    EXPECT_EQ(parse_input(description, valid).fault, "") << lines;
    const Words texts = texts_from(description, 30);
    EXPECT_EQ(std::set(texts.begin(), texts.end()).size(), 30U) << lines;
    for (const std::string& text : texts) {
      const Parsed parsed = parse_input(description, text);
      ASSERT_EQ(parsed.fault, "") << lines << "\n" << text;
      EXPECT_EQ(text_of(description.root, parsed.value), text);
    }
    const auto is_valid = [&](const std::string& text) {
      EXPECT_EQ(parse_input(description, text).fault, "") << text;
      return true;
    };
    const std::string small = shrink(texts[1], &description, is_valid, 300);
    if (!simplest.empty()) {
      EXPECT_EQ(small, simplest) << lines;
    }
  }
}

TEST(InputDescription, TheValidatorNamesTheLineAndTheRule) {
  for (const auto& [lines, text, fault] : std::vector<std::array<std::string_view, 3>>{
           {counted_list, "2\n5 1001\n", "line 2: a is 1001, and must be from -1000 to 1000"},
           {counted_list, "2\n5\n", "line 2: a has 1 item, and must have 2"},
           {counted_list, "1\n5 6\n", "line 2: \"6\" stands where the line should end"},
           {counted_list, "1\n5\n6\n", "line 3: the input goes on, where it should end"},
           {counted_list, "1.0\n5\n", "line 1: n is \"1.0\", which is not a whole number"},
           {counted_list, "", "line 1: n is missing"},
           {counted_list, " 1 \r\n5  \r\n\r\n", ""},
           {"[{x: 0.0..1.0}]", "1.001\n", "line 1: x is 1.001, and must be from 0.0 to 1.0"},
           {"[{w: {letters: a-c, length: 1..2}}]", "ad\n",
            "line 1: w has \"d\", which is not one of its letters"},
           {"[{op: [add, remove]}]", "sub\n", "line 1: op is \"sub\", and must be add or remove"},
           {"[{a: {count: 2, each: 1..9, sorted: true}}]", "2 1\n", "line 1: a is not sorted"},
           {"[{p: {permutation: 2}}]", "1 1\n", "line 1: p has \"1\" twice"},
           {a_tree, "4\n1 2\n2 3\n3 1\n", "line 4: e has a cycle"},
           {a_tree, "3\n1 2\n2 1\n", "line 3: e has the edge 2 1 twice"},
           {"[{e: {graph: 3, edges: 1, connected: true, loops: true}}]", "", "no input fits"},
           {"[{e: {graph: 2, edges: 1..2, directed: true, acyclic: true}}]", "1 2\n2 1\n",
            "line 2: e has a cycle"},
           {"[{e: {graph: 3, edges: 1..2, connected: true}}]", "1 2\n",
            "line 1: e is not connected"}}) {
    try {
      EXPECT_EQ(parse_input(described(lines), text).fault, fault) << text;
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), HasSubstr(fault.empty() ? "no error" : std::string(fault)));
    }
  }
}

TEST(InputDescription, AMistakeInItGivesItsLineAndARemedy) {
  for (const auto& [second_line, remedy] : std::vector<test::Row>{
           {"{k: 1..m}", "\"m\" is not a number that comes earlier in the input; "},
           {"{k: 1-100}", "a range has two dots; write it as 1..100"},
           {"{k: 1...9}", "write a range such as 1..100"},
           {"{k: 9..1}", "write the lower bound first"},
           {"{k: [1..9]}", "for a range, leave the brackets out"},
           {"{k: 1..min(n, 5)}", "put it in quotes if it has a comma"},
           {"{k:1..9}", "with a space after the colon"},
           {"{n: 1..9}", "rename one of them"},
           {"{k: 1..10^30}", "describe them as words"},
           {"{a: {cuont: n, each: 1..9}}", "did you mean \"count\"?"},
           {"{a: {count: 1..3, each: 1..9}, b: 1..9}", "put it last on its line"},
           {"{w: {letters: a..z, length: 3}}", "write it as a-z"},
           {"{k: 1..9, e: {tree: n}}", "give it an entry of its own"},
           {"{k: n+9..5}", "no input fits this description, because k has a lower bound above"},
           {"{a: {count: 20, each: 1..9, distinct: true}}", "a has too few distinct values"},
           {"1..9", "write it as {n: 1..100}"}}) {
    try {
      described("- {n: 1..9}\n- " + std::string(second_line));
      ADD_FAILURE() << second_line;
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(),
                  testing::AllOf(testing::StartsWith("problem.yaml:2: "), HasSubstr(remedy)));
    }
  }
}

TEST(InputDescription, AGroupsBoundsAreAddedToTheProblems) {
  const Description tight = described(counted_list, "{n: 2..500, a: -5..-1}");
  for (const std::string& text : texts_from(tight, 40)) {
    const auto numbers = numbers_after_the_first(text);
    EXPECT_TRUE(numbers.size() >= 2 && numbers.size() <= 100 && std::ranges::max(numbers) < 0)
        << text;
  }
  EXPECT_THROW(described(counted_list, "{m: 1..2}"), InputError);
  EXPECT_THROW(described(counted_list, "{n: 200..300}"), InputError);
}

TEST(InputGeneration, TwelveInputsHaveWhatBreaksPrograms) {
  const Description description = described(counted_list);
  const Words texts = texts_from(description, 12);
  EXPECT_EQ(texts, texts_from(description, 12));
  EXPECT_NE(texts, texts_from(description, 12, 2));
  EXPECT_THAT(texts, testing::IsSupersetOf({"1\n-1000\n", "1\n1000\n"}));
  Words traits;
  for (const auto& numbers : mapped(texts, numbers_after_the_first)) {
    const size_t distinct = std::set(numbers.begin(), numbers.end()).size();
    if (numbers.size() > 1 && distinct == 1) traits.emplace_back("equal");
    if (numbers.size() == 100 && distinct > 50 && std::ranges::is_sorted(numbers))
      traits.emplace_back("sorted");
    if (numbers.size() == 100 && distinct > 50 && std::ranges::is_sorted(numbers, std::greater()))
      traits.emplace_back("reversed");
  }
  EXPECT_THAT(traits, testing::IsSupersetOf({"equal", "sorted", "reversed"}));
}

TEST(InputGeneration, SizesThatMultiplyStayWithinTheLimitAndFewInputsAreAllFound) {
  const Description grid =
      described("[{r: 1..1e9, c: 1..1e9}, {g: {rows: r, columns: c, letters: ab}}]");
  EXPECT_LT(std::ranges::max(mapped(texts_from(grid, 12), &std::string::size)), 10'000U);
  EXPECT_THAT(texts_from(described("[{n: 1..3}]"), 50),
              testing::UnorderedElementsAre("1\n", "2\n", "3\n"));
}

TEST(InputShrinking, ItKeepsWhatMakesAProgramFailWithOrWithoutADescription) {
  const Description description = described(counted_list);
  const auto has_a_negative_tie = [&](const std::string& text) {
    if (!parse_input(description, text).fault.empty()) return false;
    const auto numbers = numbers_after_the_first(text);
    return std::ranges::any_of(
        numbers, [&](auto one) { return one < 0 && std::ranges::count(numbers, one) > 1; });
  };
  const std::string start = "9\n5 800 -371 12 -4 99 -371 0 64\n";
  EXPECT_EQ(shrink(start, &description, has_a_negative_tie, 200), "2\n-1 -1\n");
  EXPECT_EQ(shrink(start, nullptr, has_a_negative_tie, 200), "2\n-1 -1\n");
  size_t calls = 0;
  shrink(
      start, &description, [&](const std::string&) { return ++calls == 0; }, 7);
  EXPECT_EQ(calls, 7U);
}

TEST(InputShrinking, ATreeLosesLeaves) {
  const Description description = described(a_tree);
  const auto has_a_fork = [](const std::string& text) {
    const auto ends = numbers_after_the_first(text);
    return std::ranges::any_of(ends, [&](auto one) { return std::ranges::count(ends, one) > 2; });
  };
  EXPECT_THAT(shrink("7\n1 2\n2 3\n3 4\n3 5\n5 6\n6 7\n", &description, has_a_fork, 300),
              testing::StartsWith("4\n"));
}

TEST(TextChanges, ACountFollowsItsList) {
  const Description description = described(counted_list);
  Random random(1);
  Words valid;
  for (int turn = 0; turn < 200; ++turn) {
    const std::string text = changed_text("3\n4 9 2\n", random);
    if (parse_input(description, text).fault.empty()) valid.push_back(text);
  }
  EXPECT_GT(valid.size(), 50U);
  EXPECT_THAT(valid, Contains(testing::StartsWith("2\n")));
  EXPECT_THAT(valid, Contains(testing::StartsWith("4\n")));
}

}  // namespace
}  // namespace nonet::input
