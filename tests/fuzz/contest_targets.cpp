// What reaches a contest from the network, and from its organiser.

#include "judge/base/text/escape.hpp"
#include "judge/base/text/text.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/contest/model/config.hpp"
#include "judge/statement/safe_html.hpp"
#include "judge/web/accounts.hpp"
#include "judge/web/forms.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/judge/support.hpp"

namespace nonet::fuzz {

// The first line is the content type.
void web_form(std::string_view bytes) {
  require(url_decode(url_encode(bytes)) == bytes, "a value reads back from a URL");
  require(base64_decode(base64_encode(bytes)) == bytes, "and from base64");
  const auto [type, body] = cut(bytes, "\n");
  try {
    for (const web::FormFile& file : web::parse_form(type, body).files) {
      require(!file.name.empty() && has_text(body, file.contents), "a file is a part of the body");
    }
  } catch (const web::HttpError& refusal) {
    require(refusal.status == 400 || refusal.status == 413, "a faulty form is the client's fault");
  }
}

void contest_teams(std::string_view bytes) {
  static const test::Folder folder;
  folder.write("teams.csv", bytes);
  const fs::path file = folder.write("c.yaml", "{duration: 1h, problems: [a], teams: teams.csv}");
  try {
    for (const contest::Team& team : contest::load_config(file).teams) {
      require(web::user_name_fault(team.id).empty(), "every team can log in");
      require(!team.name.empty() && printable_line(team.name) == team.name, "a name can be shown");
    }
  } catch (const InputError& error) {
    require(has_text(error.what(), "teams.csv"), "an error has a place");
  }
}

void statement_html(std::string_view bytes) {
  const auto picture = [](const std::string&) { return statement::PictureLink{"a.png"}; };
  const std::string html = lower(statement::safe_html(bytes, picture));
  require(!has_text(html, "<script") && !has_text(html, "<style"), "a statement runs nothing");
  require(lower(statement::safe_html(html, picture)) == html, "safe HTML is kept as it is");
}

}  // namespace nonet::fuzz
