#pragma once

#include "judge/web/http.hpp"

// Reads a request whose body is JSON. Each function throws HttpError.
namespace nonet::web {

Json json_object_in(const Request& request);
std::string required_text(const Json& object, const char* key);

// The bytes of the one archive in "files": [{"data": BASE64}].
std::string posted_zip(const Json& body);

}  // namespace nonet::web
