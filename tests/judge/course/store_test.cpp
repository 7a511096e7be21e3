#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/base/formats/json_fields.hpp"
#include "judge/course/decisions/pick.hpp"
#include "judge/course/intake/import_work.hpp"
#include "judge/course/store/course_store.hpp"
#include "tests/judge/support.hpp"

namespace nonet::course {
namespace {

TEST(CourseStore, AResultComesBackWholeWhateverItsBytes) {
  const std::string odd("\xff\0é\U0010FE41\xf4", 9);
  const grading::FailedCase failure{
      "g",       "n",    true, grading::Verdict::rte, "why", odd, "e", "o", "err", "hint", "says",
      "out.txt", {"-x"}, true};
  const grading::Result result{
      .id = "ada",
      .language = "c",
      .compiler = "gcc",
      .verdict = grading::Verdict::rte,
      .score = 12.5,
      .max_score = 40,
      .penalty = 1,
      .cases_run = 3,
      .cases_passed = 2,
      .message = "m",
      .compiler_output = odd,
      .groups = {{"g", grading::Verdict::wa, 1, 2, 3, 4, 5, {"h"}, true, "hint"}},
      .findings = {{"code", "message", {{"i", "e", "o", "n", "t", "<svg/>"}}}},
      .repairs = {"renamed"},
      .first_failure = failure,
      .visible_failure = failure};
  const test::Folder folder;
  CourseStore store(folder.path(), CourseStore::Use::create);
  store.save(StoredResult{"bundle", "terms", "key", result, {"g/n"}});
  const StoredResult back = store.outcome({"ada", 1, "bundle"}).value();
  EXPECT_TRUE(as_json(back.result) == as_json(result));
  EXPECT_EQ(back.result.compiler_output, odd);
  EXPECT_EQ(back.few_failures, std::vector<std::string>{"g/n"});
}

TEST(CourseStore, KeepsEveryVersionAndAnOlderAttemptReplacesNone) {
  const test::Folder folder;
  CourseStore store(folder.path(), CourseStore::Use::create);
  const auto hand_in = [&](const std::string& text, const std::string& time) {
    const submission::Receipt receipt{.lms = submission::Lms::blackboard, .time = time};
    return import_work(store, {"bo", 0, text, receipt}, {{"a.c", Blob(text)}});
  };
  EXPECT_TRUE(hand_in("first", "2027-01-15 10:00"));
  EXPECT_TRUE(hand_in("first", "2027-01-15 10:00"));
  EXPECT_TRUE(hand_in("second", "2027-01-16 10:00"));
  EXPECT_FALSE(hand_in("first", "2027-01-15 10:00"));
  ASSERT_EQ(store.versions("bo").size(), 2U);
  EXPECT_EQ(store.files(store.latest_work().at(0).bundle).at(0).contents.text(), "second");
  EXPECT_EQ(store.files(store.versions("bo")[0].bundle).at(0).contents.text(), "first");
}

TEST(Shard, EachIdIsInExactlyOneAndTheSharesAreEven) {
  std::array<int, 7> sizes{};
  for (int id = 0; id < 1400; ++id) {
    int homes = 0;
    for (size_t number = 1; number <= sizes.size(); ++number) {
      const int has = Shard{number, sizes.size()}.has(std::to_string(id)) ? 1 : 0;
      homes += has;
      sizes[number - 1] += has;
    }
    ASSERT_EQ(homes, 1);
  }
  EXPECT_THAT(sizes, ::testing::Each(::testing::AllOf(::testing::Gt(150), ::testing::Lt(250))));
}

std::vector<std::string> picked(const std::vector<std::string>& names) {
  const Blob program("int main() {}");
  const std::vector<NamedBlob> files{{"grid.c", Blob("int cell;")},
                                     {"grid.h", {}},
                                     {"new/main.c", program},
                                     {"old/grid.c", Blob("int cell;")},
                                     {"old/main.c", program},
                                     {"one.py", Blob("import units")},
                                     {"two.py", {}},
                                     {"units.py", {}}};
  std::vector<std::string> kept;
  const auto chosen = picked_files(files, names, language::load_languages({}));
  for (const NamedBlob& file : chosen.value_or(std::vector<NamedBlob>())) kept.push_back(file.name);
  return kept;
}

TEST(Pick, TakesWhatTheProgramNeedsAndNoRival) {
  using ::testing::ElementsAre;
  EXPECT_THAT(picked({"new/main.c"}), ElementsAre("grid.c", "grid.h", "new/main.c"));
  EXPECT_THAT(picked({"old/main.c"}), ElementsAre("grid.h", "old/grid.c", "old/main.c"));
  EXPECT_THAT(picked({"old"}), ElementsAre("old/grid.c", "old/main.c"));
  EXPECT_THAT(picked({"one.py"}), ElementsAre("grid.h", "one.py", "units.py"));
  EXPECT_THAT(picked({"three.py"}), ElementsAre());
}

}  // namespace
}  // namespace nonet::course
