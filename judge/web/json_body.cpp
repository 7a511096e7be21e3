#include "judge/web/json_body.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/text/escape.hpp"

namespace nonet::web {
namespace {

constexpr int json_depth_limit = 16;

}  // namespace

Json json_object_in(const Request& request) {
  const auto is_shallow = [](int depth, Json::parse_event_t, Json&) {
    return depth < json_depth_limit ? true : throw HttpError(400, "The JSON is nested too deeply.");
  };
  Json body = Json::parse(request.body, is_shallow, false);
  if (!body.is_object()) throw HttpError(400, "The request's body must be a JSON object.");
  return body;
}

std::string required_text(const Json& object, const char* key) {
  if (!object.is_object() || !object.contains(key) || !object[key].is_string() ||
      object[key].get_ref<const std::string&>().empty()) {
    throw HttpError(400, fmt::format("The property \"{}\" is required, as a string.", key));
  }
  return object[key];
}

std::string posted_zip(const Json& body) {
  if (!body.contains("files") || !body["files"].is_array() || body["files"].size() != 1) {
    throw HttpError(400, R"("files" must be a list of one zip archive, as [{"data": BASE64}].)");
  }
  const Json& file = body["files"][0];
  const auto bytes = base64_decode(required_text(file, "data"));
  const Json mime = file.value("mime", Json());
  if (!bytes || !bytes->starts_with("PK") || (!mime.is_null() && mime != "application/zip")) {
    throw HttpError(400, R"("data" must be a zip archive (application/zip), in base64.)");
  }
  return *bytes;
}

}  // namespace nonet::web
