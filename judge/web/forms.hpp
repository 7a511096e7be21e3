#pragma once

#include "judge/web/http.hpp"

// How forms travel in HTTP.
namespace nonet::web {

Fields parse_query(std::string_view text);  // of a repeated name, the last value counts

struct FormFile {
  std::string field;
  std::string name;  // as the client gave it: it may be anything but empty
  std::string contents;
};

struct Form {
  Fields fields;
  std::vector<FormFile> files;
};

constexpr size_t form_part_limit = 200;

// Reads a URL-encoded or multipart body; one of any other type is an empty form. Throws HttpError.
Form parse_form(std::string_view content_type, std::string_view body);

}  // namespace nonet::web
