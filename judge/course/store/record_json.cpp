#include "judge/course/store/record_json.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/text/unicode.hpp"
#include "judge/report/results_json.hpp"

namespace nonet::course {
namespace {

constexpr char32_t first_stand_in = 0x10FE00;

bool is_stand_in(char32_t character) { return (character & ~0xFFU) == first_stand_in; }

std::string with_stand_ins(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view before = text;
    const auto character = take_character(text);
    const std::string_view bytes = before.substr(0, before.size() - text.size());
    if (character && !is_stand_in(*character)) {
      result += bytes;
      continue;
    }
    for (const unsigned char byte : bytes) {
      result += {'\xF4', '\x8F', static_cast<char>(0xB8 | byte >> 6),
                 static_cast<char>(0x80 | (byte & 0x3F))};
    }
  }
  return result;
}

std::string without_stand_ins(std::string_view text) {
  if (!has_text(text, "\xF4")) return std::string(text);
  std::string result;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t character = take_character(text).value_or(0);
    if (is_stand_in(character)) {
      result += static_cast<char>(character & 0xFF);
    } else {
      result += before.substr(0, before.size() - text.size());
    }
  }
  return result;
}

void change_strings(Json& json, std::string (*change)(std::string_view)) {
  if (json.is_string()) json = change(json.get_ref<const std::string&>());
  if (!json.is_structured()) return;
  for (Json& item : json) change_strings(item, change);
}

}  // namespace

std::string stored_text(Json json) {
  change_strings(json, with_stand_ins);
  return json.dump();
}

Json stored_json(std::string_view text) {
  Json json = Json::parse(text, nullptr, false);
  if (!json.is_object()) throw JudgeError("a record in the store is damaged; restore a backup");
  change_strings(json, without_stand_ins);
  return json;
}

}  // namespace nonet::course
