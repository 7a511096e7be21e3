// Nothing on the page comes from the input but digits, and the reasons hold no markup characters,
// so there is nothing to escape.

#include "reference/walkthrough/html.hpp"

#include <fmt/format.h>

#include "reference/walkthrough/json.hpp"

namespace nonet::embedded {
std::string_view shared_css();
std::string_view board_css();
std::string_view board_js();
std::string_view walk_css();
std::string_view walk_js();
std::string_view start_html();
std::string_view section_html();
}  // namespace nonet::embedded

namespace nonet::walkthrough {

std::string_view board_style() { return embedded::board_css(); }
std::string_view board_script() { return embedded::board_js(); }

std::string page_start() {
  const std::string style =
      fmt::format("{}{}{}", embedded::shared_css(), board_style(), embedded::walk_css());
  return fmt::format(fmt::runtime(embedded::start_html()), fmt::arg("style", style));
}

std::string as_page_section(const Walkthrough& walk) {
  std::string items;
  for (const techniques::Step& step : walk.path.steps) {
    items += fmt::format("<li><button>{}</button> <span>{}</span> {}</li>\n", step.technique->title,
                         step.reason, step.conclusion());
  }
  return fmt::format(fmt::runtime(embedded::section_html()), fmt::arg("line", walk.line),
                     fmt::arg("tone", walk.path.solved ? "good" : "doubtful"),
                     fmt::arg("outcome", outcome(walk)), fmt::arg("items", items),
                     fmt::arg("json", as_json(walk)));
}

std::string page_end() {
  return fmt::format("</main>\n<script>\n{}{}</script>\n</html>\n", board_script(),
                     embedded::walk_js());
}

}  // namespace nonet::walkthrough
