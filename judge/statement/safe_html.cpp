// No tag of the input is copied. Each that is allowed is written again from its parts, and every
// other
// "<" is escaped. So it does not matter if a browser would read the input in another way.

#include "judge/statement/safe_html.hpp"

#include <map>

#include <re2/re2.h>

#include "judge/base/text/text.hpp"

namespace nonet::statement {
namespace {

using Attributes = std::map<std::string, std::string>;

constexpr size_t open_tag_limit = 200;

bool is_listed(std::string_view list, std::string_view word) {
  return contains(split_blanks(list), word);
}

bool is_allowed_tag(std::string_view name) {
  return is_listed(
      "a abbr b blockquote br caption center cite code dd del details div dl dt em figcaption "
      "figure "
      "h1 h2 h3 h4 h5 h6 hr i img embed ins kbd li mark ol p pre q s samp section small span "
      "strong "
      "sub summary sup table tbody td tfoot th thead tr tt u ul var colgroup col "
      "math semantics mrow mi mn mo ms mtext mspace msub msup msubsup mfrac msqrt mroot mstyle "
      "mover "
      "munder munderover mtable mtr mtd mpadded mphantom menclose",
      name);
}

Attributes attributes_in(re2::StringPiece text) {
  static const RE2 attribute(R"re(([\w:-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+)))?)re");
  Attributes found;
  std::string name;
  std::array<std::string, 3> value;
  while (RE2::FindAndConsume(&text, attribute, &name, &value[0], &value[1], &value[2]))
    found.emplace(lower(name), value[0] + value[1] + value[2]);
  return found;
}

// The content security policy forbids styles, so the two that matter become attributes.
std::string safe_attributes(const std::string& tag, Attributes given) {
  static const RE2 alignment(R"(text-align:\s*(left|center|right))");
  static const RE2 width(R"((?:^|[; ])width:\s*([\d.]+%))");
  static const RE2 link("(?i)(https?://|mailto:|#).*");
  if (std::string value; RE2::PartialMatch(given["style"], alignment, &value))
    given["align"] = value;
  if (std::string value; RE2::PartialMatch(given["style"], width, &value)) given["width"] = value;
  std::string written;
  for (const auto& [name, value] : given) {
    const bool is_kept =
        is_listed(
            "align alt title width colspan rowspan start type display mathvariant stretchy "
            "form accent linethickness columnalign displaystyle minsize maxsize notation",
            name) ||
        (name == "src" && tag == "img") ||
        (name == "href" && tag == "a" && RE2::FullMatch(value, link)) ||
        (name == "class" && value == "missing") || (name == "id" && value.starts_with("fn"));
    if (is_kept)
      written +=
          " " + name + "=\"" + replace_all(replace_all(value, "\"", "&quot;"), "<", "&lt;") + "\"";
  }
  return written;
}

class HtmlWriter {
 public:
  explicit HtmlWriter(const std::function<PictureLink(const std::string&)>& picture_of)
      : picture_of_(picture_of) {}

  void add_text(std::string_view text) { html_ += replace_all(std::string(text), "<", "&lt;"); }

  // Each of these gives false if the tag must be shown as text.
  bool open(const std::string& tag, Attributes attributes, bool closes_itself) {
    if (!is_allowed_tag(tag) || open_.size() == open_tag_limit) return false;
    if (tag == "img" || tag == "embed") return add_picture(std::move(attributes));
    html_ += "<" + tag + safe_attributes(tag, std::move(attributes)) + ">";
    if (is_listed("br hr col", tag)) return true;
    open_.push_back(tag);
    return !closes_itself || close(tag);
  }

  bool close(const std::string& tag) {
    if (!contains(open_, tag)) return false;
    for (bool is_closed = false; !is_closed; open_.pop_back()) {
      html_ += "</" + open_.back() + ">";
      is_closed = open_.back() == tag;
    }
    return true;
  }

  std::string finish() {
    while (!open_.empty()) close(std::string(open_.back()));
    return std::move(html_);
  }

 private:
  bool add_picture(Attributes attributes) {
    if (!attributes.contains("src")) return false;
    const PictureLink picture = picture_of_(replace_all(attributes["src"], "&amp;", "&"));
    attributes["src"] = picture.address;
    html_ += picture.address.empty() ? picture.marker
                                     : "<img" + safe_attributes("img", std::move(attributes)) + ">";
    return true;
  }

  const std::function<PictureLink(const std::string&)>& picture_of_;
  std::string html_;
  Words open_;
};

}  // namespace

std::string safe_html(std::string_view html,
                      const std::function<PictureLink(const std::string& link)>& picture_of) {
  static const RE2 tag(
      R"re((<(/?)([a-zA-Z][\w-]*)((?:\s+[\w:-]+(?:\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+))?)*)\s*(/?)>))re");
  // A comment is the author's own note. An annotation repeats a formula's source.
  static const RE2 hidden(R"((?s)<!--.*?-->|<annotation encoding[^<]*</annotation>)");
  std::string visible(html);
  RE2::GlobalReplace(&visible, hidden, "");
  HtmlWriter writer(picture_of);
  for (re2::StringPiece rest = visible; !rest.empty();) {
    std::string whole;
    std::string slash;
    std::string name;
    std::string attributes;
    std::string last_slash;
    if (RE2::Consume(&rest, tag, &whole, &slash, &name, &attributes, &last_slash)) {
      const bool is_kept =
          slash.empty() ? writer.open(lower(name), attributes_in(attributes), !last_slash.empty())
                        : writer.close(lower(name));
      // An end tag that closes nothing says nothing.
      if (!is_kept && (slash.empty() || !is_allowed_tag(lower(name)))) writer.add_text(whole);
    } else {
      const size_t size = std::min(rest.find('<', 1), rest.size());
      writer.add_text({rest.data(), size});
      rest.remove_prefix(size);
    }
  }
  return writer.finish();
}

}  // namespace nonet::statement
