#include <gmock/gmock.h>

#include "judge/base/text/escape.hpp"
#include "judge/base/text/text.hpp"
#include "judge/web/site.hpp"
#include "tests/judge/support.hpp"

namespace nonet::web {
namespace {

using testing::HasSubstr;
using namespace std::chrono_literals;

struct SiteTest : testing::Test {
  SiteTest() {
    site.post("/login", anyone, [&](const RequestContext& context) {
      return site.log_in(context, site.check_login(context), "/");
    });
    site.post("/logout", members,
              [&](const RequestContext& context) { return site.log_out(context, "/"); });
    const Handler token = [](const RequestContext& context) { return html(context.csrf); };
    site.get("/token", members, token);
    site.post("/api/note", members, token);
    site.get("/staff", only("staff"), token);
  }

  Response log_in(const std::string& password, const std::string& address = "here") {
    return site.answer({"POST",
                        "/login",
                        {{"content-type", "application/x-www-form-urlencoded"}},
                        "user=+ADA&password=" + password,
                        address});
  }

  std::string session() {
    return std::string(cut(log_in("open-sesame").headers.at("Set-Cookie"), ";").first);
  }

  Response get(const std::string& path, const std::string& cookie = "") {
    return site.answer({"GET", path, {{"cookie", "other=1; " + cookie}}});
  }

  test::Folder folder;
  Instant time{1'000'000s};
  Accounts accounts{folder.path() / "accounts.db", 1h, [this] { return time; }};
  User ada = accounts.add("ada", "open-sesame", "player");
  Assets assets{{"static/a.js", "let a;"}, {"page.html", "private"}};
  Site site{accounts, "id", assets};
};

TEST_F(SiteTest, ASessionLastsUntilItExpiresOrIsClosedOrThePasswordChanges) {
  EXPECT_THAT(log_in("open-sesame").headers.at("Set-Cookie"), HasSubstr("HttpOnly; SameSite=Lax"));
  EXPECT_EQ(get("/token").headers.at("Location"), "/login");
  std::string cookie = session();
  time += 59min;
  EXPECT_EQ(get("/token", cookie).status, 200);
  EXPECT_EQ(get("/staff", cookie).status, 403);
  time += 1min;
  EXPECT_EQ(get("/token", cookie).status, 303);

  cookie = session();
  site.answer(
      {"POST", "/logout", {{"cookie", cookie}, {"x-csrf-token", get("/token", cookie).body}}});
  EXPECT_EQ(get("/token", cookie).status, 303);

  cookie = session();
  accounts.set_password(ada, "something-new");
  EXPECT_EQ(get("/token", cookie).status, 303);
  EXPECT_EQ(log_in("open-sesame").status, 401);
}

TEST_F(SiteTest, NeitherPasswordsNorTokensAreStored) {
  const std::string token = session().substr(3);
  std::string stored;
  for (const fs::path& file : list_folder(folder.path())) stored += read_file(file, mebibytes(8));
  EXPECT_THAT(stored, HasSubstr("$argon2id$"));
  EXPECT_THAT(stored, Not(AnyOf(HasSubstr("open-sesame"), HasSubstr(token))));
}

TEST_F(SiteTest, APostNeedsItsOwnSessionsTokenAndOurOwnOrigin) {
  const std::string cookie = session();
  const auto status = [&](Fields headers) {
    headers.insert({{"cookie", cookie}, {"host", "us:80"}});
    return site.answer({"POST", "/api/note", headers}).status;
  };
  const Fields::value_type own{"x-csrf-token", get("/token", cookie).body};
  EXPECT_EQ(status({own, {"origin", "http://us:80"}}), 200);
  EXPECT_EQ(status({}), 403);
  EXPECT_EQ(status({{"x-csrf-token", get("/token", session()).body}}), 403);
  EXPECT_EQ(status({own, {"origin", "http://us:81"}}), 403);
  EXPECT_EQ(status({own, {"sec-fetch-site", "same-site"}}), 403);
}

TEST_F(SiteTest, FailedLoginsHoldBackOnlyTheirOwnAddressAndOnlyForAWhile) {
  for (int attempt = 0; attempt < 5; ++attempt) EXPECT_EQ(log_in("guess").status, 401);
  EXPECT_EQ(log_in("open-sesame").headers.at("Retry-After"), "15");
  EXPECT_EQ(log_in("open-sesame", "elsewhere").status, 303);
  EXPECT_EQ(log_in("open-sesame").status, 429);
  time += 15s;
  EXPECT_EQ(log_in("open-sesame").status, 303);
}

TEST_F(SiteTest, BasicCredentialsAreHashedOnceAndInTheirOwnLane) {
  const Request call{
      "POST", "/api/note", {{"authorization", "Basic " + base64_encode("ada:open-sesame")}}};
  EXPECT_EQ(site.pool_of(call), HandlerPool::password);
  EXPECT_EQ(site.answer(call).status, 200);
  EXPECT_EQ(site.pool_of(call), HandlerPool::write);
  accounts.remove(ada);
  EXPECT_THAT(site.answer(call).body, HasSubstr(R"({"code":401,)"));
}

TEST_F(SiteTest, RegistrationRefusesTakenNamesOddNamesAndShortPasswords) {
  const auto status = [&](const std::string& name, const std::string& password) {
    try {
      accounts.register_from("here", name, password, "player");
      return 200;
    } catch (const HttpError& refusal) {
      return refusal.status;
    }
  };
  EXPECT_EQ(status("bo", "12345678"), 200);
  EXPECT_EQ(status("Ada", "12345678"), 409);
  EXPECT_EQ(status("<b>", "12345678"), 400);
  for (int attempt = 3; attempt < 40; ++attempt) EXPECT_EQ(status("cy", "1234567"), 400);
  EXPECT_EQ(status("cy", "12345678"), 429);
}

TEST_F(SiteTest, OnlyStaticAssetsAreServedAndEveryAnswerHasAPolicy) {
  const Response script = get("/static/a.js");
  EXPECT_EQ(script.body, "let a;");
  EXPECT_EQ(
      site.answer({"GET", "/static/a.js", {{"if-none-match", script.headers.at("ETag")}}}).status,
      304);
  for (const char* path : {"/static/page.html", "/static/../page.html", "/static", "/nothing"}) {
    EXPECT_EQ(get(path).status, 404) << path;
    EXPECT_THAT(get(path).headers.at("Content-Security-Policy"), HasSubstr("default-src 'self'"));
  }
  EXPECT_EQ(get("/logout").headers.at("Allow"), "POST");
}

}  // namespace
}  // namespace nonet::web
