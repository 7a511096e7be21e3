#include <gtest/gtest.h>

#include "judge/base/formats/sheet.hpp"
#include "judge/base/text/text.hpp"
#include "tests/judge/support.hpp"

namespace nonet::sheet {
namespace {

std::string cells_of(const std::string& bytes) {
  std::vector<std::string> rows;
  for (const Row& row : parse(bytes, "s.csv").rows) rows.push_back(join(row.cells, "+"));
  return join(rows, "/");
}

TEST(SavedSheet, ReadsTheSameHoweverItWasSaved) {
  for (const std::string& bytes : std::vector<std::string>{
           "id,name\n007,\"Oquill, Zoë\"\n",
           "\xEF\xBB\xBFid,name\r\n007,\"Oquill, Zoë\"",
           "id;name\r007;Oquill, Zo\xEB\r",
           "sep=;\nid;name\n007;Oquill, Zoë\n",
           "\n,\n id , name\u00A0\n\n=\"007\", \"Oquill, Zoë\" \n,\n",
           "\"id\"|\"name\"\n\"007\"|\"Oquill, Zoë\"\n",
           test::utf16(u"\uFEFFid\tname\r\n007\tOquill, Zoë\r\n"),
       }) {
    EXPECT_EQ(cells_of(bytes), "id+name/007+Oquill, Zoë") << bytes;
  }
}

TEST(SavedSheet, IsNotMisledByATitleOrByDecimalCommas) {
  EXPECT_EQ(cells_of("Week 3, autumn\nid;mark\na;9,5\nb;7,5\n"),
            "Week 3, autumn/id+mark/a+9,5/b+7,5");
  EXPECT_EQ(cells_of("a\t\tc\n"), "a++c");
}

TEST(SavedSheet, KnowsTheLineOfARowAfterACellOfSeveralLines) {
  const Sheet sheet = parse("a,\"x\ny \"\"z\"\"\"\n\nb,c\n", "s.csv");
  ASSERT_EQ(sheet.rows.size(), 2U);
  EXPECT_EQ(sheet.rows[0].at(1), "x\ny \"z\"");
  EXPECT_EQ(sheet.place(sheet.rows[1]), "s.csv:4");
}

TEST(SavedSheet, RefusesAQuoteThatWouldSwallowRows) {
  for (const char* bytes : {"id,name\n1,\"Bo\n2,Cy\n", "id,name\n1,\"Bo\n2,\"Cy\"\n3,Di\n"}) {
    EXPECT_TRUE(test::complaint([&] { parse(bytes, "s.csv"); }).starts_with("s.csv:2: a cell"));
  }
}

TEST(SavedSheet, SaysToSaveAWorkbookAsCsv) {
  EXPECT_TRUE(has_text(test::complaint([] { parse("PK\3\4...", "s.xlsx"); }), "save it as CSV"));
}

}  // namespace
}  // namespace nonet::sheet
