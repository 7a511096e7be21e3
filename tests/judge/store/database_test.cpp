#include <gmock/gmock.h>

#include "judge/store/database.hpp"
#include "judge/store/lock.hpp"
#include "tests/judge/support.hpp"

namespace nonet::store {
namespace {

using ::testing::HasSubstr;

Assets notes_up_to(int version, std::string_view second = "ALTER TABLE note ADD size DEFAULT 7") {
  Assets assets{{"notes.1.sql", "CREATE TABLE note (words)"},
                {"notes.queries.sql",
                 "-- name: add\nINSERT INTO note (words) VALUES (?);\n"
                 "-- name: all\nSELECT * FROM note;\n"}};
  if (version > 1) assets.emplace("notes.2.sql", second);
  return assets;
}

struct Notes : ::testing::Test {
  test::Folder folder;
  fs::path file = folder.path() / "notes.db";

  Database open(const Assets& assets, int application = 5) const {
    return {file, {assets, "notes", application}};
  }
};

TEST_F(Notes, AnOlderStoreIsMigratedWithAllThatItHolds) {
  const std::string bytes("a\0\xff'", 4);
  open(notes_up_to(1)).execute("add", {Binary{bytes}});
  const QueryRow row = open(notes_up_to(2)).select("all").at(0);
  EXPECT_EQ(row.text("words"), bytes);
  EXPECT_EQ(row.integer("size"), 7);
}

TEST_F(Notes, AMigrationFirstMakesAPrivateBackupThatTheOlderBuildCanOpen) {
  const fs::path backup = folder.path() / "notes.db.version-1.backup";
  open(notes_up_to(1)).execute("add", {"kept"});
  open(notes_up_to(1));
  EXPECT_FALSE(is_file(backup));
  EXPECT_TRUE(open(notes_up_to(2, "DELETE FROM note")).select("all").empty());
  EXPECT_EQ(fs::status(backup).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  fs::rename(backup, file);
  EXPECT_EQ(open(notes_up_to(1)).select("all").at(0).text("words"), "kept");
}

TEST_F(Notes, AMigrationThatFailsChangesNothing) {
  open(notes_up_to(1)).execute("add", {"kept"});
  EXPECT_THROW(open(notes_up_to(2, "DELETE FROM note; NONSENSE")), JudgeError);
  EXPECT_EQ(open(notes_up_to(1)).select("all").size(), 1U);
}

TEST_F(Notes, ANewerStoreAnotherKindAndAnyOtherFileAreRefused) {
  open(notes_up_to(2));
  EXPECT_THAT(test::complaint([&] { open(notes_up_to(1)); }), HasSubstr("format 2"));
  EXPECT_THAT(test::complaint([&] { open(notes_up_to(2), 6); }), HasSubstr("is not Nonet's"));
  folder.write("notes.db", std::string(200, 'x'));
  EXPECT_THAT(test::complaint([&] { open(notes_up_to(1)); }), HasSubstr("restore it"));
}

TEST_F(Notes, AnInnerTransactionFailsAlone) {
  Database database = open(notes_up_to(1));
  const auto fail = [&] {
    database.execute("add", {"inner"});
    throw InputError("no");
  };
  database.transaction([&] {
    database.execute("add", {"outer"});
    EXPECT_THROW(database.transaction(fail), InputError);
  });
  EXPECT_THROW(database.transaction(fail), InputError);
  ASSERT_EQ(database.select("all").size(), 1U);
  EXPECT_EQ(database.select("all")[0].text("words"), "outer");
}

TEST_F(Notes, OnlyItsOwnerCanReadIt) {
  open(notes_up_to(1));
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Notes, AFolderHasOneUserAtATime) {
  const auto take = [&] { const FolderLock lock(folder.path(), "another", "wait"); };
  {
    const FolderLock first(folder.path(), "another", "wait");
    EXPECT_THAT(test::complaint(take), HasSubstr("is in use by another; wait"));
  }
  EXPECT_EQ(test::complaint(take), "no complaint");
}

TEST_F(Notes, ARepairNeverTakesAFolderThatIsInUse) {
  {
    const FolderLock user(folder.path(), "another", "wait");
    EXPECT_FALSE(FolderLock::for_repair(folder.path()));
  }
  EXPECT_TRUE(FolderLock::for_repair(folder.path()));
}

TEST_F(Notes, AStagedFileIsAbandonedOnlyOnceItsWriterIsGone) {
  StagedFile staged(file, "new");
  folder.write(".nonet-0123abcd.part", "half");
  folder.write(".nonet-0123abcd.part.txt", "mine");
  const std::vector<fs::path> found = StagedFile::found_in(folder.path());
  EXPECT_EQ(found.size(), 2U);
  for (const fs::path& path : found) StagedFile::remove_if_abandoned(path);
  staged.commit();
  EXPECT_EQ(read_file(file, {10}), "new");
  EXPECT_TRUE(StagedFile::found_in(folder.path()).empty());
}

}  // namespace
}  // namespace nonet::store
