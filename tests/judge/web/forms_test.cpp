#include <gmock/gmock.h>

#include "judge/base/text/escape.hpp"
#include "judge/web/client.hpp"
#include "judge/web/forms.hpp"
#include "tests/judge/support.hpp"

namespace nonet::web {
namespace {

const std::string multipart_type = "multipart/form-data; boundary=\"B\"";
const std::string multipart_body =
    "--B\r\nContent-Disposition: form-data; name=\"note\"\r\n\r\none\r\n\r\ntwo --B\r\n"
    "--B\r\ncontent-disposition: form-data; filename=\"a; name=b.c\"; name=source\r\n"
    "Content-Type: text/plain\r\n\r\nint x;\r\n\r\n"
    "--B\r\nContent-Disposition: form-data; name=\"source\"; filename=\"\"\r\n\r\n\r\n--B--";

TEST(Forms, AQueryIsDecodedAndAStrayPercentSignStays) {
  EXPECT_EQ(
      parse_query("a=1+%2B+2&&b&c=100%&d=%zz%4&%C3%A9=x=y&e=%-1"),
      (Fields{
          {"a", "1 + 2"}, {"b", ""}, {"c", "100%"}, {"d", "%zz%4"}, {"é", "x=y"}, {"e", "%-1"}}));
}

TEST(Forms, EveryByteSurvivesEachEncoding) {
  std::string bytes;
  for (int byte = 0; byte < 256; ++byte) {
    bytes += static_cast<char>(byte);
    EXPECT_EQ(parse_query("k=" + url_encode(bytes)).at("k"), bytes);
    EXPECT_EQ(base64_decode(base64_encode(bytes)), bytes);
  }
  EXPECT_EQ(base64_decode("a*=="), std::nullopt);
}

TEST(Forms, AMultipartFormGivesItsFieldsAndItsChosenFiles) {
  const Form form = parse_form(multipart_type, multipart_body);
  EXPECT_EQ(form.fields, (Fields{{"note", "one\r\n\r\ntwo --B"}}));
  ASSERT_EQ(form.files.size(), 1U);
  EXPECT_EQ(form.files[0].field, "source");
  EXPECT_EQ(form.files[0].name, "a; name=b.c");
  EXPECT_EQ(form.files[0].contents, "int x;\r\n");
}

TEST(Forms, AMultipartFormThatIsCutShortAnywhereIsRefused) {
  for (size_t size = 0; size < multipart_body.size(); ++size) {
    EXPECT_THROW(parse_form(multipart_type, multipart_body.substr(0, size)), HttpError) << size;
  }
}

TEST(Forms, TooManyFieldsAreRefused) {
  EXPECT_NO_THROW(parse_query(std::string(form_part_limit - 1, '&')));
  EXPECT_THROW(parse_query(std::string(form_part_limit, '&')), HttpError);
}

TEST(Events, EachLineOfTheDataIsMarked) {
  EXPECT_EQ(event("news", "a\r\n\revent: b"), "event: news\ndata: a\ndata: \ndata: event: b\n\n");
}

TEST(Urls, AreReadAsPeopleTypeThem) {
  for (const auto& [given, wanted] :
       std::vector<test::Row>{{"http://judge.example:8080/", "judge.example 8080 "},
                              {" HTTPS://judge.example/a/b/ ", "judge.example 443 /a/b"},
                              {"127.0.0.1:81", "127.0.0.1 81 "},
                              {"http://[::1]:81", "[::1] 81 "}}) {
    const Url url = parse_url(given);
    EXPECT_EQ(url.host + " " + url.port + " " + url.path, wanted);
  }
  for (const char* faulty : {"", "ftp://a", "http://a:b", "http://a:70000", "http://u@a", "a b"}) {
    EXPECT_THROW(parse_url(faulty), InputError) << faulty;
  }
}

}  // namespace
}  // namespace nonet::web
