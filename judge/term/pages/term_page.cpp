#include "judge/term/pages/term_page.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/text/unicode.hpp"
#include "judge/term/model/rules.hpp"

namespace nonet::embedded {
const Assets& term_assets();
}

namespace nonet::term {
namespace {

constexpr size_t typed_text_limit = 5000;

}  // namespace

const Assets& site_assets() {
  static const Assets assets = marking::assets_with(embedded::term_assets());
  return assets;
}

web::Response TermPage::render(std::string_view name, const std::string& title, Json values) const {
  marking::Frame frame{service.config.title};
  if (context.user) {
    frame.who = user();
    frame.menu = {{"/", "Assignments"}};
  }
  if (is_staff())
    frame.menu = {
        {"/staff", "Assignments"}, {"/staff/grades", "Grades"}, {"/staff/students", "Students"}};
  return marking::render_in(frame, site_assets(), context, name, title, std::move(values));
}

Assignment& TermPage::assignment() const {
  Assignment& found = service.assignment(context.part("id"));
  if (!is_staff() && !has_opened(found.config, time)) {
    throw web::HttpError(403, "This assignment opens at " +
                                  to_text(*found.config.opens, found.config.policy.zone) + ".");
  }
  return found;
}

web::Handler with_term_page(TermService& service, TermHandler handler) {
  return [&service, handler](const web::RequestContext& context) {
    return handler({service, context});
  };
}

web::PageRenderer renderer_of(TermService& service) {
  return [&service](const web::RequestContext& context, std::string_view name,
                    const std::string& title, Json values) {
    return TermPage{service, context}.render(name, title, std::move(values));
  };
}

std::string staff_path(const Assignment& assignment) {
  return "/staff/assignments/" + assignment.config.id;
}

std::string short_time(std::optional<Instant> time, const Zone& zone) {
  return time ? format_time("%a %Y-%m-%d %H:%M", *time, zone) : "";
}

std::string typed_text(const web::RequestContext& context) {
  std::string text(trim(unix_line_ends(to_utf8(context.field("text")))));
  if (text.empty()) throw web::HttpError(400, "The text is empty. Write it first.");
  if (character_count(text) > typed_text_limit) {
    throw web::HttpError(
        413, "The text may have " + count_of(typed_text_limit, "character") + ". Shorten it.");
  }
  return text;
}

}  // namespace nonet::term
