#include <gtest/gtest.h>

#include "judge/base/formats/yaml_parser.hpp"
#include "judge/problem/yaml/cases.hpp"
#include "judge/problem/yaml/write_case.hpp"
#include "tests/judge/support.hpp"

namespace nonet::problem {
namespace {

std::string expected_from_file(const std::string& bytes, const std::string& more_keys = "") {
  const test::Folder folder;
  folder.write("data/1.ans", bytes);
  const yaml::Node list = yaml::parse("- expected_file: data\\1.ans\n" + more_keys, "cases.yaml");
  return read_cases(list, folder.path()).at(0).expected.value().text();
}

TEST(DataFiles, ReadTheSameHoweverTheyWereSaved) {
  for (const std::string& bytes :
       std::vector<std::string>{"1 é\n2", "1 é\r\n2\r\n", "1 é\r2\r", "\xEF\xBB\xBF\x31 é\r\n2",
                                test::utf16(u"\uFEFF1 é\r\n2\r\n"), test::utf16(u"1 é\n2\n")}) {
    EXPECT_EQ(expected_from_file(bytes), "1 é\n2\n");
  }
}

TEST(DataFiles, LoseALineEndThatLiesAcrossTwoPiecesOfALargeFile) {
  const std::string line((128 << 10) - 1, 'x');
  EXPECT_TRUE(expected_from_file(line + "\r\ny\r\n") == line + "\ny\n");
  EXPECT_TRUE(expected_from_file("\xEF\xBB\xBF" + line) == line + "\n");
}

TEST(DataFiles, ThatAreBinaryOrVerbatimStayAsTheyAre) {
  for (const std::string& bytes : {std::string("\0\0\r\n\1", 5), std::string("\1\0\2\0\n\0", 6)}) {
    EXPECT_EQ(expected_from_file(bytes), bytes);
  }
  EXPECT_EQ(expected_from_file("a\r\nb", "  verbatim: true"), "a\r\nb");
}

TEST(Cases, WhoseLinesYamlWouldJoinAreRefused) {
  const auto input_of = [](const char* item) {
    return read_cases(yaml::parse(item, "cases.yaml"), ".").at(0).input.text();
  };
  EXPECT_EQ(test::complaint([&] { input_of("- input:\n    1 2\n    3 4"); }),
            "cases.yaml:1: these lines would be joined into one; write \"input: |\"");
  EXPECT_EQ(input_of("- input:\n    1 2"), "1 2\n");
  EXPECT_EQ(input_of("- input: 1 2\n    3 4"), "1 2 3 4\n");  // as YAML writers wrap a long line
}

TEST(Cases, ReadBackAsTheyWereWritten) {
  const test::Folder folder;
  for (const std::string& data : std::vector<std::string>{
           "", "\n", "NO\n", "no newline", "1\n2\n", "a\r\n", "\xFF\n", std::string(70'000, 'x')}) {
    std::vector<NamedBlob> files;
    const std::string item = write_case({{"n: 1", "", Blob(data)}, Blob("YES\n")}, "data/", files);
    for (const NamedBlob& file : files) folder.write(file.name, file.contents.text());
    const CaseSpec one = read_cases(yaml::parse(item, "cases.yaml"), folder.path()).at(0);
    EXPECT_EQ(one.name, "n: 1");
    EXPECT_TRUE(one.input.text() == data) << item;
    EXPECT_EQ(one.expected.value().text(), "YES\n");
  }
}

}  // namespace
}  // namespace nonet::problem
