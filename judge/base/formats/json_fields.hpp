#pragma once

#include <algorithm>

#include "judge/base/error.hpp"
#include "judge/base/fields.hpp"
#include "judge/base/formats/json.hpp"

// Writes and reads the structs that have a json_fields() list (see base/fields.hpp).
#include <nlohmann/json.hpp>

namespace nonet {

template <class T>
Json as_json(const T& value) {
  if constexpr (std::is_enum_v<T>) {
    return enum_names(value).at(static_cast<size_t>(value));
  } else if constexpr (std::is_floating_point_v<T>) {
    return json_number(value);
  } else if constexpr (requires { value.has_value(); }) {
    return value ? as_json(*value) : Json();
  } else if constexpr (std::is_constructible_v<Json, T>) {
    return value;
  } else if constexpr (requires { value.begin(); }) {
    Json list = Json::array();
    for (const auto& item : value) list.push_back(as_json(item));
    return list;
  } else {
    Json object = Json::object();
    T::json_fields(value, [&](const char* key, const auto& field, IfEmpty rule = IfEmpty::write) {
      Json json = as_json(field);
      const bool is_empty =
          rule != IfEmpty::write && (json.empty() || json == Json("") || json == false);
      if (!is_empty || rule == IfEmpty::null) object[key] = is_empty ? Json() : std::move(json);
    });
    return object;
  }
}

// A key that is absent or null leaves its field as it is, so a new key needs no migration.
template <class T>
void read_json(const Json& json, T& value) {
  if constexpr (std::is_enum_v<T>) {
    const auto names = enum_names(value);
    const auto found = std::ranges::find(names, json.get<std::string>());
    if (found == names.end()) throw JudgeError("a stored value is unknown; upgrade Nonet");
    value = static_cast<T>(found - names.begin());
  } else if constexpr (requires { value.has_value(); }) {
    read_json(json, value.emplace());
  } else if constexpr (std::is_constructible_v<Json, T>) {
    json.get_to(value);
  } else if constexpr (requires { value.begin(); }) {
    for (const Json& item : json) read_json(item, value.emplace_back());
  } else {
    T::json_fields(value, [&](const char* key, auto& field, IfEmpty = IfEmpty::write) {
      const auto found = json.find(key);
      if (found != json.end() && !found->is_null()) read_json(*found, field);
    });
  }
}

}  // namespace nonet
