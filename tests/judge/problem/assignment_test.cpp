#include <gmock/gmock.h>

#include "judge/base/formats/yaml_parser.hpp"
#include "judge/problem/load.hpp"
#include "judge/problem/yaml/case_folder.hpp"
#include "judge/problem/yaml/cases.hpp"
#include "judge/problem/yaml/write_case.hpp"
#include "tests/judge/support.hpp"

namespace nonet::problem {
namespace {

TEST(Assignment, AWrittenCaseReadsBackWithAllItsParts) {
  const test::Folder folder;
  for (const std::string& text :
       {std::string("a\nb\n"), std::string("no end"), std::string("\xFF\0", 2)}) {
    const Case one{{.name = "a",
                    .arguments = {"-n", "", "a: b"},
                    .files = {{"d/x: y", Blob(text)}},
                    .exit_status = 3,
                    .checks_output = false,
                    .hint = "Look",
                    .points = 2.5},
                   Blob(),
                   {{"out", Blob(text)}}};
    std::vector<NamedBlob> data;
    const std::string item = write_case(one, "data/", data);
    for (const NamedBlob& file : data) folder.write(file.name, file.contents.text());
    const CaseSpec read = read_cases(yaml::parse(item, "f"), folder.path()).at(0);
    EXPECT_EQ(std::tie(read.arguments, read.exit_status, read.hint, read.points),
              std::tie(one.arguments, one.exit_status, one.hint, one.points));
    EXPECT_EQ(read.files.at(0).name, "d/x: y");
    EXPECT_EQ(read.files[0].contents.text(), text);
    EXPECT_EQ(read.expected_files.at(0).contents.value().text(), text);
    EXPECT_FALSE(read.expected);
  }
}

TEST(Assignment, AFolderOfPairsIsReadInTheOrderOfItsNumbers) {
  const test::Folder folder;
  for (const char* name : {"t10.in", "t10.ANS", "t2.in", "t2.out", "._t2.in", "notes.txt"})
    folder.write(name, "1\r\n");
  const std::vector<CaseSpec> cases = read_case_folder(folder.path());
  ASSERT_EQ(cases.size(), 2);
  EXPECT_EQ(cases[0].name, "t2");
  EXPECT_EQ(cases[1].expected.value().text(), "1\n");
  folder.write("t2.ans", "");
  EXPECT_THAT(test::complaint([&] { read_case_folder(folder.path()); }),
              testing::HasSubstr("keep one"));
}

TEST(Assignment, MistakesAreNamed) {
  const std::string plain = "\ngroups: [{name: a, cases: [{expected: 1}]}]";
  const auto with_case = [](const std::string& keys, const std::string& group = "") {
    return "groups: [{name: a, " + group + "cases: [{expected: 1, " + keys + "}]}]";
  };
  const std::vector<test::Row> rows{
      {"tolerance: -1" + plain, "a number from 0 up"},
      {"tolerance: {abs: 1}" + plain, "unknown key"},
      {"checker: {program: a.py, convention: ejudge}" + plain, "unknown value"},
      {"checker: a.py\ninteractor: a.py" + plain, "remove the checker"},
      {"sources: [.]" + plain, "the whole problem"},
      {"time_factors: {java: 0}" + plain, "from 0.1 to 100"},
      {"student_file: a/b.py" + plain, "no folder"},
      {with_case("files: {../x: a}"), "not a name within"},
      {with_case("files: {/x: a}"), "not a name within"},
      {with_case("files: {x: a, x/y: b}"), "both a file and a folder"},
      {with_case("arguments: -n 3"), "as a list"},
      {with_case("exit_status: 256"), "from 0 to 255"},
      {with_case("expected_files: [out]"), "supplies the expected file"},
      {with_case("points: 3", "points: 2, "), "come to 3"},
      {with_case("points: 3", "scoring: all-or-nothing, "), "write per-case"}};
  for (const test::Row& row : rows) {
    const test::Folder folder;
    folder.write("a.py", "");
    EXPECT_THAT(
        test::complaint([&] { load(folder.write("problem.yaml", row.given)); }),
        testing::AllOf(testing::HasSubstr("problem.yaml:"), testing::HasSubstr(row.wanted)));
  }
}

}  // namespace
}  // namespace nonet::problem
