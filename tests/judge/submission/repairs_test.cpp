#include <gtest/gtest.h>

#include "tests/judge/submission/sent.hpp"

namespace nonet::submission {
namespace {

using test::files_of;
using test::Format;
using test::Members;
using test::sent;
using test::zip_of;

TEST(Repairs, GiveTheSameFilesHoweverTheWorkWasWrapped) {
  const Members plain{{"main.c", "m"}, {"lib/grid.h", "g"}};
  const Members wrapped{{"hw/final/lib/grid.h", "g"}, {"hw/final/main.c", "m"},
                        {"hw/.DS_Store", "x"},        {"__MACOSX/hw/._main.c", "x"},
                        {"hw/report.pdf", "%PDF-1"},  {"hw/final/.git/config", "x"}};
  for (const Members& members : std::vector<Members>{
           plain,
           wrapped,
           {{"hw.zip", zip_of(plain)}},
           {{"main.c", zip_of(wrapped)}},
           {{"x/hw.dat", test::made(Format::seven_zip, wrapped)}},
           {{"a.zip", zip_of({{"in/b.tgz", test::made(Format::gzip, wrapped)}})}},
           {{"main.c", "m"}, {"hw.zip", zip_of(wrapped)}},
           {{"hw\\main.c.txt", "m"}, {"hw\\lib\\grid.h.TXT", "\xFF\xFE" + test::utf16(u"g")}}}) {
    EXPECT_EQ(files_of(sent(members)), "lib/grid.h=g main.c=m") << members.back().name;
  }
}

TEST(Repairs, AreEachRecorded) {
  const Submission work =
      sent({{"hw.zip", zip_of({{"hw/main.c.txt", "m"}, {"hw/Thumbs.db", ""}})}});
  EXPECT_EQ(join(work.repairs, "|"),
            "unpacked hw.zip, and took the files out of hw/|renamed main.c.txt to main.c|"
            "left out junk files: Thumbs.db");
}

TEST(Repairs, KeepAFolderThatTheSourcesAskFor) {
  EXPECT_EQ(sent({{"hw/app/cli.py", "from app.util import x"}}).files[0].name, "app/cli.py");
  EXPECT_EQ(sent({{"src/a.c", "#include \"../src/a.h\""}}).files[0].name, "src/a.c");
  EXPECT_EQ(sent({{"src/a.js", "require('../src/b')"}}).files[0].name, "src/a.js");
  EXPECT_EQ(sent({{"app/a.py", "import app"}, {"app/app.py", ""}}).files[0].name, "a.py");
}

TEST(Repairs, LeaveATextFileBesideAWholeProgramAlone) {
  EXPECT_EQ(files_of(sent({{"a.c", "main()"}, {"old.c.txt", "main()"}, {"plot.py.txt", ""}})),
            "a.c=main() old.c.txt=main() plot.py.txt=");
  EXPECT_EQ(files_of(sent({{"a.c.txt", "main()"}, {"grid.c", "g"}})), "a.c=main() grid.c=g");
}

TEST(Repairs, UndoABrowsersNumberWhereTheNameIsAskedFor) {
  EXPECT_EQ(sent({{"main.py", "import grid"}, {"grid (1).py", ""}}).files[0].name, "grid.py");
}

TEST(Repairs, KeepBothVersionsWhenAnArchiveDiffersFromTheFileBesideIt) {
  EXPECT_EQ(files_of(sent({{"main.c", "new"}, {"hw.zip", zip_of({{"main.c", "old"}})}})),
            "hw.zip/main.c=old main.c=new");
}

TEST(Repairs, DoNotOpenDocumentsOrLibraries) {
  const Submission work =
      sent({{"a.c", "m"},
            {"b.c", zip_of({{"[Content_Types].xml", "x"}})},
            {"c.jar", zip_of({{"META-INF/MANIFEST.MF", "x"}, {"A.class", "x"}})},
            {"d.c", "{\\rtf1 int main}"}});
  EXPECT_EQ(files_of(work), "a.c=m");
  EXPECT_EQ(join(work.other_files, " "), "b.c c.jar d.c");
}

TEST(Repairs, DoNotCountAPythonEnvironmentTowardsTheLimits) {
  Members members{{"hw/main.py", "m"}, {"hw/pyvenv.cfg", ""}};
  for (size_t n = 0; n < file_count_limit; ++n) members.push_back({"hw/lib/" + std::to_string(n)});
  EXPECT_EQ(files_of(sent({{"hw.tar", test::made(Format::tar, members)}})), "main.py=m");
}

TEST(Holding, SaysWhyAndKeepsWhatCouldBeRead) {
  std::string nested = zip_of({{"main.c", "m"}});
  for (size_t depth = 1; depth < archive_depth_limit; ++depth) nested = zip_of({{"a.zip", nested}});
  EXPECT_EQ(files_of(sent({{"a.zip", nested}})), "main.c=m");
  Members many;
  for (size_t n = 0; n <= file_count_limit; ++n) many.push_back({std::to_string(n)});
  // A size is believed before anything is unpacked.
  std::string bomb = test::made(Format::stored_zip, {{"big", "1234"}});
  bomb.replace(bomb.find("PK\1\2") + 24, 4, "\1\1\1\x20");
  bomb.replace(22, 4, "\1\1\1\x20");
  for (const test::Row& row : std::vector<test::Row>{
           {zip_of({{"a.zip", nested}}), "nested more than 4 deep"},
           {zip_of({{"../../main.c", "m"}}), "\"../../main.c\" leads outside"},
           {zip_of({{"/main.c", "m"}}), "leads outside"},
           {zip_of({{"main.c", "../bo/main.c", true}}), "main.c is a link"},
           {zip_of({{"main.c", "1"}, {"main.c", "2"}}), "two different files"},
           {zip_of({{"a", "1"}, {"a/main.c", "2"}}), "two different files"},
           {zip_of({{std::string(300, 'a'), ""}}), "too long"},
           {zip_of({{join(std::vector<std::string>(200, "a"), "/"), ""}}), "nested more than 20"},
           {test::made(Format::locked_zip, {{"main.c", "m"}}), "hw.zip: the archive is encrypted"},
           {nested.substr(0, 100), "hw.zip: the archive is damaged"},
           {test::made(Format::tar, many), "more than 2,000 files"},
           {bomb, "unpacks to more than 256 MiB"}}) {
    const Submission work = sent({{"first.c", "m"}, {"hw.zip", row.given}});
    const std::string why = for_staff(work.held.value_or(Refusal()));
    EXPECT_TRUE(has_text(why, row.wanted)) << why << " / " << row.wanted;
    EXPECT_TRUE(has_text(files_of({.files = work.files}), "first.c=m"));
  }
}

}  // namespace
}  // namespace nonet::submission
