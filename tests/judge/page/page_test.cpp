#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "judge/page/page.hpp"

namespace nonet::page {
namespace {

std::string filled(std::string_view text, const Json& values) {
  return render({{"page.html", text}, {"part.html", "[{{a}}]"}}, "page", values);
}

TEST(Page, AValueStaysText) {
  EXPECT_EQ(filled("{{a}}", {{"a", "<b a=\"'\">&{{a}}\xff"}}),
            "&lt;b a=&quot;&#39;&quot;&gt;&amp;{{a}}\uFFFD");
}

TEST(Page, NumbersKeepTheirDigits) {
  EXPECT_EQ(filled("{{a}} {{b}} {{c}}", {{"a", 12345678901}, {"b", 1234.5678}, {"c", 0}}),
            "12345678901 1234.5678 0");
}

TEST(Page, WhatIsEmptyIsFalse) {
  for (const Json& value : {Json(), Json(false), Json(0), Json(""), Json::array()}) {
    EXPECT_EQ(filled("{{#a}}yes{{/a}}{{^a}}no{{/a}}", {{"a", value}}), "no") << value;
  }
}

TEST(Page, OtherTemplatesAreItsPartials) { EXPECT_EQ(filled("{{> part}}", {{"a", "x"}}), "[x]"); }

}  // namespace
}  // namespace nonet::page
