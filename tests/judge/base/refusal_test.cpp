#include <gtest/gtest.h>

#include "judge/base/text/refusal.hpp"

namespace nonet {
namespace {

TEST(Refusal, IsWordedForItsReader) {
  const Refusal empty{Refusal::Code::no_source, "it is empty"};
  EXPECT_EQ(for_staff(empty), "it is empty; ask the student for the source code");
  EXPECT_EQ(for_sender(empty), "It is empty. Send the source code.");
  const Refusal twice{Refusal::Code::ambiguous, "two files are named a.c", "keep one"};
  EXPECT_EQ(for_staff(twice), "two files are named a.c; keep one");
  EXPECT_EQ(for_sender(twice), "Two files are named a.c. Keep one.");
}

TEST(Refusal, KeepsItsCodeWhenItIsThrown) {
  EXPECT_EQ(refusal_of(Refused(Refusal::Code::too_large, "it is large")).code,
            Refusal::Code::too_large);
  EXPECT_EQ(for_staff(refusal_of(InputError("a.zip is damaged"))), "a.zip is damaged");
}

}  // namespace
}  // namespace nonet
