#include <gtest/gtest.h>

#include "judge/base/cache/cache.hpp"
#include "judge/base/os/parallel.hpp"
#include "tests/judge/support.hpp"

namespace nonet {
namespace {

struct CacheTest : testing::Test {
  static Digest key(size_t number) { return Hasher().add(number).finish(); }
  Cache open(Bytes limit = mebibytes(8), const char* version = "1") const {
    return {folder.path(), limit, version};
  }
  std::vector<fs::path> entries() const { return list_folder(folder.path()); }

  test::Folder folder;
};

TEST_F(CacheTest, AnEntryIsSeenOnlyUnderItsOwnKeyAndVersion) {
  open().put(key(1), "one");
  EXPECT_EQ(open().get(key(1)), "one");
  EXPECT_FALSE(open().get(key(2)));
  EXPECT_FALSE(open(mebibytes(8), "2").get(key(1)));
}

TEST_F(CacheTest, ADamagedEntryIsAbsentUntilItIsWrittenAgain) {
  open().put(key(1), "one");
  const fs::path entry = entries().at(0);
  const std::string whole = read_file(entry, kibibytes(1));
  for (const std::string& damaged :
       {std::string(), whole.substr(0, 5), whole + "x", "x" + whole.substr(1)}) {
    folder.write(entry, damaged);
    EXPECT_FALSE(open().get(key(1)));
  }
  open().put(key(1), "one");
  EXPECT_EQ(open().get(key(1)), "one");
}

TEST_F(CacheTest, AnEntryUnderAnotherEntrysNameIsAbsent) {
  open().put(key(1), "one");
  open().put(key(2), "two");
  const std::vector<fs::path> both = entries();
  fs::rename(both.at(0), both.at(1));
  EXPECT_FALSE(open().get(key(1)));
  EXPECT_FALSE(open().get(key(2)));
}

TEST_F(CacheTest, PastItsLimitItDropsWhatWasUsedLongestAgo) {
  const std::string value = [] {
    std::string noise;  // which no file system can compress
    for (size_t number = 0; number < 5000; ++number) noise += wire::encode(key(number));
    return noise;
  }();
  for (size_t number = 0; number < 4; ++number) open().put(key(number), value);
  for (const fs::path& entry : entries()) {
    fs::last_write_time(entry, fs::last_write_time(entry) - std::chrono::hours(1));
  }
  ASSERT_TRUE(open().get(key(0)));
  open(kibibytes(250)).put(key(4), value);
  EXPECT_EQ(entries().size(), 2U);
  EXPECT_TRUE(open().get(key(0)));
  EXPECT_TRUE(open().get(key(4)));
}

TEST_F(CacheTest, TwoUsersAtOnceAlwaysReadAWholeValue) {
  const std::array values{std::string(20'000, 'a'), std::string(30'000, 'b')};
  std::atomic<int> whole = 0;
  parallel_for(2, 2, [&](size_t user) {
    Cache cache = open();
    for (int round = 0; round < 50; ++round) {
      cache.put(key(1), values.at(user));
      const auto value = cache.get(key(1));
      whole += value == values[0] || value == values[1] ? 1 : 0;
    }
  });
  EXPECT_EQ(whole, 100);
  EXPECT_EQ(entries().size(), 1U);
}

TEST_F(CacheTest, AFolderIsAbsentOnceOneOfItsFilesChanges) {
  const fs::path kept = open().put_folder(key(1), {{"sub/a.h", Blob("text")}}).value();
  EXPECT_EQ(open().get_folder(key(1)), kept);
  EXPECT_EQ(read_file(kept / "sub/a.h", kibibytes(1)), "text");
  folder.write(kept / "sub/a.h", "cut");
  EXPECT_FALSE(open().get_folder(key(1)));
}

TEST_F(CacheTest, WhereItCannotBeMadeItKeepsNothing) {
  Cache cache(folder.write("file", "") / "cache", mebibytes(1), "1");
  cache.put(key(1), "one");
  EXPECT_FALSE(cache.get(key(1)));
}

}  // namespace
}  // namespace nonet
