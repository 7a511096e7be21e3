#include <gtest/gtest.h>

#include "judge/base/text/text.hpp"
#include "judge/language/headers.hpp"
#include "judge/source/scanner.hpp"
#include "tests/judge/support.hpp"

namespace nonet::language {
namespace {

// The headers on offer, shortened to "<a><b>|<a>".
std::string headers_for(const Words& sources) {
  static const Languages languages = load_languages({});
  Recipe recipe{language_of(languages, "a.cpp")};
  for (const std::string& source : sources) {
    recipe.sources.push_back(std::to_string(recipe.files.size()) + ".cpp");
    recipe.files.push_back({recipe.sources.back(), Blob(source)});
  }
  return replace_all(replace_all(join(usable_headers(recipe), "|"), "#include ", ""), "\n", "");
}

TEST(Headers, ArePrecompiledOnlyWhereNothingBeforeThemCouldChangeTheirMeaning) {
  for (const auto& [source, headers] : std::vector<test::Row>{
           {"// Ada\n#include<iostream>\nint x;", "<iostream>"},
           {"#include <vector>\n#include <iostream>\n", "<iostream><vector>|<iostream>"},
           {"#include <set>\n#include <bits/stdc++.h>\n", "<bits/stdc++.h>"},
           {"#define _GLIBCXX_DEBUG\n#include <iostream>\n", ""},
           {"#pragma GCC optimize(\"O3\")\n#include <bits/stdc++.h>\n", ""},
           {"#include \"mine.h\"\n#include <iostream>\n", ""},
           {"#include <mine.h>\n#include <iostream>\n", ""},
           {"#include <cstdio>\n", ""},
       }) {
    EXPECT_EQ(headers_for({source}), headers) << source;
  }
}

TEST(Headers, ArePrecompiledOnlyIfEverySourceIncludesThem) {
  EXPECT_EQ(headers_for({"#include <iostream>\n#include <map>\n", "#include <iostream>\n"}),
            "<iostream>");
  EXPECT_EQ(headers_for({"#include <iostream>\n", "int cout;"}), "");
}

}  // namespace
}  // namespace nonet::language
