#include "judge/marking/frame.hpp"

#include <nlohmann/json.hpp>

#include "judge/page/page.hpp"

namespace nonet::embedded {
const Assets& course_assets();
const Assets& marking_assets();
}  // namespace nonet::embedded

namespace nonet::marking {

Assets assets_with(const Assets& more) {
  Assets all = more;
  for (const Assets* part : {&embedded::marking_assets(), &embedded::course_assets()})
    all.insert(part->begin(), part->end());
  all.emplace("static/report.css", all.at("report.css"));
  return all;
}

web::Response render_in(const Frame& frame, const Assets& assets,
                        const web::RequestContext& context, std::string_view name,
                        const std::string& title, Json values) {
  Json menu = Json::array();
  for (const auto& [path, text] : frame.menu) {
    menu.push_back({{"href", path},
                    {"text", text},
                    {"is_here", path == cut(context.request.target, "?").first}});
  }
  values["page"] = {{"title", title},
                    {"site", frame.site},
                    {"who", frame.who},
                    {"user", context.user ? context.user->name : ""},
                    {"has_logins", frame.has_logins},
                    {"csrf", context.csrf},
                    {"menu", std::move(menu)}};
  return web::html(page::render(assets, name, values));
}

}  // namespace nonet::marking
