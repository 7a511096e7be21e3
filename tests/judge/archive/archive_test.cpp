#include <gtest/gtest.h>

#include "judge/archive/reader.hpp"
#include "judge/archive/unpack.hpp"
#include "judge/archive/writer.hpp"
#include "judge/base/text/text.hpp"
#include "tests/judge/archive/made.hpp"
#include "tests/judge/support.hpp"

namespace nonet::archive {
namespace {

using test::Format;

std::string unpacking_says(const std::string& bytes, const ArchiveLimits& limits = {}) {
  const test::Folder folder;
  fs::create_directory(folder.path() / "out");
  std::string said =
      test::complaint([&] { unpack(folder.write("a.zip", bytes), folder.path() / "out", limits); });
  EXPECT_EQ(list_folder(folder.path()).size(), 2U) << "something was written outside";
  return said;
}

TEST(Archive, OfEachFormatIsKnownByItsContentAndUnpacks) {
  for (const Format format : {Format::zip, Format::tar, Format::gzip, Format::bzip2, Format::xz,
                              Format::zstd, Format::seven_zip}) {
    const std::string bytes = test::made(format, {{"hw/zoë.c", "text"}, {"hw/l", "zoë.c", true}});
    EXPECT_TRUE(is_archive(Blob(bytes)));
    const test::Folder folder;
    const TemporaryFolder out;
    unpack(folder.write("notes.txt", bytes), out.path());
    EXPECT_EQ(read_file(out.path() / "hw/l", kibibytes(1)), "text");
  }
  EXPECT_FALSE(is_archive(Blob("PK is how this text starts")));
}

TEST(Archive, ThatWeWriteIsTheSameEachTimeAndKeepsTheRightToExecute) {
  const std::vector<ZipEntry> entries{{"run", Blob("#!/bin/sh"), true}, {"é/empty", Blob()}};
  const test::Folder folder;
  write_zip(folder.path() / "a.zip", entries);
  EXPECT_EQ(read_file(folder.path() / "a.zip", kibibytes(4)), zip_bytes(entries));
  const TemporaryFolder out;
  unpack(folder.path() / "a.zip", out.path());
  EXPECT_EQ(::access((out.path() / "run").c_str(), X_OK), 0);
  EXPECT_NE(::access((out.path() / "é/empty").c_str(), X_OK), 0);
  EXPECT_TRUE(is_file(out.path() / "é/empty"));
}

TEST(Archive, ThatLeadsOutsideIsRefused) {
  for (const std::vector<test::Member>& members : std::vector<std::vector<test::Member>>{
           {{"../x", "text"}},
           {{"a\\..\\..\\x", "text"}},
           {{"up", "..", true}},
           {{"a/here", "..", true}, {"up", "a/here/..", true}}}) {
    EXPECT_TRUE(has_text(unpacking_says(test::made(Format::tar, members)), "leads outside"));
  }
  const std::string through_link = test::made(Format::tar, {{"up", "..", true}, {"up/x", "text"}});
  EXPECT_TRUE(has_text(unpacking_says(through_link), "cannot unpack \"up\""));
}

TEST(Archive, IsRefusedOnlyPastItsLimits) {
  const std::string bytes =
      test::zip_of({{"a", std::string(600, 'a')}, {"b", std::string(400, 'b')}});
  EXPECT_EQ(unpacking_says(bytes, {Bytes{1000}, 2}), "no complaint");
  EXPECT_TRUE(has_text(unpacking_says(bytes, {Bytes{999}, 2}), "unpacks to more than"));
  EXPECT_TRUE(has_text(unpacking_says(bytes, {Bytes{1000}, 1}), "more than 1 file"));
}

TEST(Archive, ThatIsCutShortOrLockedSaysSo) {
  const std::string bytes = test::zip_of({{"a", "text"}, {"b", "text"}});
  EXPECT_TRUE(has_text(unpacking_says(bytes.substr(0, bytes.find("PK\1\2"))), "cut short"));
  EXPECT_TRUE(
      has_text(unpacking_says(test::made(Format::locked_zip, {{"a", "text"}})), "encrypted"));
}

TEST(Archive, NamesFromWindowsAreRead) {
  const std::string bytes = replace_all(test::zip_of({{"hw_zoX.c", "text"}}), "_zoX", "\\zo\x89");
  EXPECT_EQ(ArchiveReader(Blob(bytes), "a.zip", {}).next()->name, "hw/zoë.c");
  EXPECT_EQ(header_named("\xFF").name, "\u00A0");
}

}  // namespace
}  // namespace nonet::archive
