#include <gtest/gtest.h>

#include "judge/base/cache/hash.hpp"
#include "judge/base/formats/wire.hpp"

namespace nonet {
namespace {

struct Parcel {
  std::vector<std::string> words;
  std::optional<double> weight;
  bool fragile = false;
  bool operator==(const Parcel&) const = default;
};

TEST(Wire, AValueComesBackAsItWent) {
  for (const Parcel& parcel : {Parcel{}, Parcel{{"", std::string("a\0b", 3)}, 2.5, true}}) {
    EXPECT_TRUE(wire::decode<Parcel>(wire::encode(parcel)) == parcel);
  }
}

TEST(Wire, AMessageThatIsCutPaddedOrClaimsAHugeSizeIsRefused) {
  const std::string bytes = wire::encode(Parcel{{"one", "two"}, 2.5, true});
  for (size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_THROW(wire::decode<Parcel>(bytes.substr(0, size)), JudgeError) << size;
  }
  EXPECT_THROW(wire::decode<Parcel>(bytes + "x"), JudgeError);
  EXPECT_THROW(wire::decode<Parcel>(std::string(64, '\xFF')), JudgeError);
}

TEST(Hash, TakesInEveryFieldOfAStruct) {
  const auto hash = [](const Parcel& parcel) { return Hasher().add(parcel).finish(); };
  for (const Parcel& other :
       {Parcel{.words = {""}}, Parcel{.weight = 0}, Parcel{.fragile = true}}) {
    EXPECT_NE(hash(other), hash({}));
  }
}

TEST(Hash, OfFilesIsAsReleasedStoresHaveIt) {
  const std::vector<NamedBlob> files{{"test.py", Blob("print(7)\n")}};
  EXPECT_EQ(to_text(Hasher().add(files).finish()), "e0feaa2db9ed809ea5214aefd85044bf8a513d2f");
}

TEST(Hash, DependsOnWhereValuesEndAndNotOnWhereTheyAreKept) {
  EXPECT_NE(to_text(Hasher().add("ab").add("c").finish()),
            to_text(Hasher().add("a").add("bc").finish()));
  EXPECT_EQ(to_text(Hasher().add("abc").finish()), to_text(Hasher().add(Blob("abc")).finish()));
}

}  // namespace
}  // namespace nonet
