#include <gtest/gtest.h>

#include "judge/base/text/text.hpp"
#include "judge/lms/download/uploads.hpp"
#include "judge/submission/model/submission.hpp"
#include "judge/submission/unpack/read.hpp"
#include "tests/judge/support.hpp"

namespace nonet::submission {
namespace {

TEST(Uploads, EveryEntryOfAClassHasItsOwnIdOrIsListedAsIgnored) {
  const test::Folder folder;
  for (const char* name : {"ada.c", "ada.py", "bo/main.c", "-cy é.c", ".DS_Store", "out/x.csv"}) {
    folder.write(name, "text");
  }
  const lms::Uploads found = lms::find_uploads({folder.path()}, {folder.path() / "out"});
  std::vector<std::string> ids;
  for (const Upload& upload : found.uploads) ids.push_back(upload.id);
  EXPECT_EQ(join(ids, "|"), "-cy é|ada.c|ada.py|bo");
  EXPECT_EQ(join(found.ignored, "|"), ".DS_Store");
}

TEST(Submission, HoldsItsTextFilesAsUtf8AndNamesTheRest) {
  const test::Folder folder;
  folder.write("lib/grid.c", test::utf16(u"\uFEFFint é;"));
  folder.write("lib/grid.c~", "backup");
  folder.write("program", std::string("\177ELF\0\0\0", 7));
  const Submission work = read({"ada", {folder.path()}});
  ASSERT_EQ(work.files.size(), 1U);
  EXPECT_EQ(work.files[0].name, "grid.c");
  EXPECT_EQ(work.files[0].contents.text(), "int é;");
  EXPECT_EQ(join(work.other_files, "|"), "program");
  EXPECT_EQ(join(work.repairs, "|"),
            "took the files out of lib/|left out junk files: grid.c~|"
            "left out what is not text or is over 4 MiB: program|converted grid.c from UTF-16");
}

TEST(Submission, WithALinkToAClassmatesWorkIsHeld) {
  const test::Folder folder;
  const fs::path own = folder.write("ada/notes.txt", "text").parent_path();
  fs::create_symlink(folder.write("bo/main.c", "int main() {}"), own / "main.c");
  EXPECT_TRUE(has_text(for_staff(read({"ada", {own}}).held.value()), "main.c is a link"));
}

TEST(Submission, NamesAFileOverTheSizeLimitWithoutReadingIt) {
  const test::Folder folder;
  const std::string text(source_file_limit.count, ' ');
  folder.write("fits.txt", text);
  folder.write("over.txt", text + " ");
  const Submission work = read({"ada", {folder.path()}});
  EXPECT_EQ(work.files.size(), 1U);
  EXPECT_EQ(join(work.other_files, "|"), "over.txt");
}

}  // namespace
}  // namespace nonet::submission
