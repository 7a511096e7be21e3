#include <gtest/gtest.h>

#include "judge/base/text/text.hpp"
#include "judge/language/language.hpp"
#include "tests/judge/support.hpp"

namespace nonet::language {
namespace {

Languages with_override(const std::string& text) {
  const test::Folder folder;
  return load_languages({folder.write("mine.yaml", "languages:\n  " + text)});
}

TEST(Languages, AnOverrideChangesOnlyTheKeysThatItHas) {
  const Languages languages = with_override("c: {flags: [-std=c99]}");
  const Language* c = language_of(languages, "MAIN.C");
  ASSERT_NE(c, nullptr);
  EXPECT_EQ(join(c->flags, " "), "-std=c99");
  EXPECT_EQ(c->compile.at(0), "gcc");
  EXPECT_EQ(language_of(languages, "notes.txt"), nullptr);
}

TEST(Languages, AMistakeInAnOverrideIsNamedWithItsLine) {
  for (const auto& row : std::vector<test::Row>{
           {"c: {flag: [-O0]}", "unknown key \"flag\"; did you mean \"flags\"?"},
           {"c: {run: ['{progam}']}", "unknown placeholder {progam}"},
           {"ruby: {extensions: [rb]}", "a language needs"},
       }) {
    const std::string message = test::complaint([&] { with_override(row.given); });
    EXPECT_TRUE(has_text(message, "mine.yaml:2: " + row.wanted)) << message;
  }
}

TEST(Languages, AFileNameThatLooksLikeAPlaceholderStaysAName) {
  const Words words =
      expand({"{sources}", "-o{out}/a", "{}"}, {{"sources", {"a b.c", "{out}"}}, {"out", {"tmp"}}});
  EXPECT_EQ(join(words, "|"), "a b.c|{out}|-otmp/a|{}");
}

}  // namespace
}  // namespace nonet::language
