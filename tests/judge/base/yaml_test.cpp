#include <gtest/gtest.h>

#include "judge/base/formats/yaml.hpp"
#include "judge/base/formats/yaml_parser.hpp"
#include "judge/base/text/text.hpp"
#include "tests/judge/support.hpp"

namespace nonet {
namespace {

yaml::Node document(std::string_view text) { return yaml::parse(text, "f.yaml"); }

TEST(Yaml, AScalarIsTheTextThatWasTyped) {
  for (const auto& [source, text] : std::vector<test::Row>{
           {"a: NO", "NO"},
           {"a: 010", "010"},
           {"a: 1.50", "1.50"},
           {"a: null", "null"},
           {"a: NULL # note: text", "NULL"},
           {"{a: ~, b: 1}", "~"},
           {"a: !!str 7", "7"},
           {"a: x # 1st", "x"},
           {"a: 'it''s'", "it's"},
           {"a: \"one\n  two\"", "one two"},
           {R"(a: "\_\N\xe9")", "\xC2\xA0\xC2\x85é"},
           {"a: |\n  1\n  2", "1\n2\n"},
           {"---\na: x\n...\n", "x"},
           {"a: x\n---\n", "x"},
           {"b: &b {a: x}\n<<: *b", "x"},
           {"b: &b {a: x}\n<<: *b\na: own", "own"},
           {"b: &b {a: x}\n<<: *b\n<<: {c: y}", "x"},
       }) {
    EXPECT_EQ(document(source).at("a").text(), text) << source;
  }
}

TEST(Yaml, AnEmptyValueIsNeverTheWordNull) {
  for (const char* source : {"a:", "a:\nb: 1", "a:\nnullable: [1, 2]", "{a: , b: 1}"}) {
    EXPECT_TRUE(document(source).at("a").is_null()) << source;
  }
}

TEST(Yaml, AFileSavedOnWindowsReadsAsACleanOne) {
  for (const std::string& bytes : std::vector<std::string>{
           "\xEF\xBB\xBF# é\r\na: |\r\n  é\r\n  2\r\n", "# \xE9\ra: |\r  \xE9\r  2",
           test::utf16(u"\uFEFF# é\r\na: |\r\n  é\r\n  2\r\n"),
           test::utf16(u"# é\na: |\n  é\n  2\n", true)}) {
    EXPECT_EQ(document(bytes).at("a").text(), "é\n2\n");
    EXPECT_EQ(document(bytes).at("a").place(), "f.yaml:2");
  }
}

TEST(Yaml, AMistakeInTheFileIsNamedWithItsLineAndARemedy) {
  for (const auto& row : std::vector<test::Row>{
           {"a: 1\nb: 2\na: 3", "3: duplicate key \"a\", first used on line 1; keep one"},
           {"a: 1\n---\nb: 2", "3: a second document"},
           {"a: 1\nb: \"open\nc: 3\n", "2: the quote that opens on this line is not closed"},
           {"a: 1\nb: \"open\nc: \"3\"\n", "2: the quote that opens"},
           {"a: 1\nb: 'open\nc: 3 # don't\n", "2: the quote that opens"},
           {"- a: \"open\n  b: 1\n- a: \"YES\"\n", "1: the quote that opens"},
           {"a: \"one\n  two\"\nb:\n\tc: 1", "4: this is not valid YAML"},
           {"a: 1\nb: c: d", "2: this is not valid YAML"},
           {"a: *missing", "1: this is not valid YAML"},
           {"a: 1\nb: &b [*b]", "2: this alias is inside the value that it names"},
           {"a: 1\nb: Case #1: 5", "2: \" #\" starts a comment"},
           {"a: !x y", "1: a value that starts with \"!\""},
           {"a: ! y", "1: a value that starts with \"!\""},
           {"a: 1\n\4\nb: 2", "2: this is not a text file"},
           {std::string("a: 1\n\0", 6), "2: this is not a text file"},
           {"a: “YES”", "1: these quotes are curly"},
           {"a: YES\u00a0", "1: there is a non-breaking space"},
           {"[a]: 1", "1: a key is missing here"},
           {",", "1: this is not valid YAML"},
           {std::string(600, '[') + std::string(600, ']'), "1: values are nested more than 64"},
       }) {
    const std::string message = test::complaint([&] { document(row.given); });
    EXPECT_TRUE(message.starts_with("f.yaml:" + row.wanted)) << row.given << "\n" << message;
    EXPECT_TRUE(has_text(message, "; ")) << message;
  }
}

TEST(Yaml, TextPastedFromAWebPageIsRefusedWithItsCause) {
  for (const auto& row : std::vector<test::Row>{{"a:\u00a0x\nb: 2", "non-breaking space"},
                                                {"```yaml\na: 1\n```", "start with ```"}}) {
    const std::string message = test::complaint([&] { document(row.given); });
    EXPECT_TRUE(has_text(message, row.wanted)) << message;
  }
}

TEST(Yaml, AnAliasBombIsRefused) {
  std::string source = "- &0 [x, x]\n";
  for (int level = 1; level < 64; ++level) {
    const std::string below = "*" + std::to_string(level - 1);
    source += join({"- &", std::to_string(level), " [", below, ", ", below, "]\n"}, "");
  }
  EXPECT_TRUE(has_text(test::complaint([&] { document(source); }), "use fewer aliases"));
}

TEST(Yaml, AValueOfTheWrongKindIsRefusedAndNeverReplacedByADefault) {
  const yaml::Node root = document("# note\nword: soon\nempty:\nnumber: 010");
  EXPECT_EQ(root.at("number").whole_number(0, 10), 10);
  EXPECT_EQ(test::complaint([&] { root.at("word").boolean(); }),
            "f.yaml:2: \"word\" is \"soon\"; write true or false");
  EXPECT_EQ(test::complaint([&] { root.at("other"); }),
            "f.yaml:2: the key \"other\" is missing here; add it");
  EXPECT_THROW(root.at("empty").text(), InputError);
  EXPECT_THROW(root.at("word").number(), InputError);
  EXPECT_THROW(root.at("word").items(), InputError);
  EXPECT_THROW(root.at("number").duration(), InputError);
  EXPECT_THROW(root.at("number").percentage(), InputError);
  EXPECT_THROW(root.at("number").whole_number(0, 9), InputError);
}

TEST(Yaml, WrittenTextReadsBackUnchanged) {
  for (const std::string& text : std::vector<std::string>{
           "", "null", "a: b #1", "\"\\'", "1\n2\n", "1\n\n  2\n", " 1\n2\n", "1 \n2\n", "1\n2\n\n",
           "1\n2", "---\n...\n", "\t\r\n\n", "é\xC2\x85\xE2\x80\xA8\uFEFF😀\n\n",
           std::string("\0\4\x1b\x7f", 4)}) {
    EXPECT_EQ(document("a: " + yaml::scalar(text, 2) + "b: 1").at("a").text(), text);
  }
  EXPECT_EQ(yaml::scalar("NO", 2), "\"NO\"\n");
  EXPECT_EQ(yaml::scalar("1\n2\n", 2), "|\n  1\n  2\n");
}

}  // namespace
}  // namespace nonet
