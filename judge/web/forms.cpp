#include "judge/web/forms.hpp"

#include <fmt/format.h>

#include "judge/base/text/escape.hpp"
#include "judge/base/text/text.hpp"

namespace nonet::web {
namespace {

// From a header such as: form-data; name="source"; filename="a;b.c"
std::optional<std::string> header_parameter(std::string_view header, std::string_view wanted) {
  for (std::string_view rest = cut(header, ";").second; !rest.empty();) {
    const auto [name, after] = cut(rest, "=");
    const bool is_quoted = after.starts_with('"');
    const auto [value, next] = is_quoted ? cut(after.substr(1), "\"") : cut(after, ";");
    if (lower(trim(name)) == wanted) return std::string(is_quoted ? value : trim(value));
    rest = is_quoted ? cut(next, ";").second : next;
  }
  return std::nullopt;
}

void require_whole_form(bool holds) {
  if (!holds) throw HttpError(400, "The form arrived damaged. Send it again.");
}

void require_few_parts(size_t count) {
  if (count > form_part_limit) {
    throw HttpError(413, fmt::format("A form may have {} fields and files.", form_part_limit));
  }
}

void add_part(Form& form, std::string_view part) {
  require_whole_form(has_text(part, "\r\n\r\n"));
  const auto [head, contents] = cut(part, "\r\n\r\n");
  for (const std::string_view line : split_lines(head)) {
    if (lower(cut(line, ":").first) != "content-disposition") continue;
    const std::string field = header_parameter(line, "name").value_or("");
    const auto file_name = header_parameter(line, "filename");
    if (!file_name) {
      form.fields[field] = contents;
    } else if (!file_name->empty()) {  // an empty file input sends a file with no name
      form.files.push_back({field, *file_name, std::string(contents)});
    }
    return;
  }
}

Form parse_multipart(std::string_view content_type, std::string_view body) {
  const std::string boundary = header_parameter(content_type, "boundary").value_or("");
  require_whole_form(!boundary.empty() && boundary.size() <= 70);
  const std::string divider = "\r\n--" + boundary;
  Form form;
  std::string_view rest = cut(body, std::string_view(divider).substr(2)).second;
  for (size_t count = 1; !rest.starts_with("--"); ++count) {
    require_few_parts(count);
    require_whole_form(has_text(rest, divider));
    const auto [part, next] = cut(rest, divider);
    add_part(form, part);
    rest = next;
  }
  return form;
}

}  // namespace

Fields parse_query(std::string_view text) {
  require_few_parts(std::ranges::count(text, '&') + 1);
  std::string spaced(text);
  std::ranges::replace(spaced, '+', ' ');
  Fields fields;
  for (const std::string_view pair : split(spaced, '&')) {
    const auto [name, value] = cut(pair, "=");
    fields[url_decode(name)] = url_decode(value);
  }
  return fields;
}

Form parse_form(std::string_view content_type, std::string_view body) {
  const std::string type = lower(trim(cut(content_type, ";").first));
  if (type == "multipart/form-data") return parse_multipart(content_type, body);
  // curl gives JSON this type unless it is told otherwise.
  if (type == "application/x-www-form-urlencoded" && !body.starts_with('{')) {
    return {parse_query(body)};
  }
  return {};
}

}  // namespace nonet::web
