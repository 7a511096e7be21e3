#include "judge/base/text/escape.hpp"

#include <charconv>

#include <fmt/format.h>
#include <sodium.h>

#include "judge/base/text/text.hpp"

namespace nonet {

std::string url_encode(std::string_view text) {
  std::string encoded;
  for (const char c : text) {
    const bool is_plain = is_letter(c) || is_digit(c) || has_text("-._~", {&c, 1});
    encoded += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return encoded;
}

std::string url_decode(std::string_view text) {
  std::string decoded;
  for (size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = 0;
    const char* digits = text.data() + at + 1;
    if (text[at] == '%' && at + 2 < text.size() &&
        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      decoded += static_cast<char>(byte);
      at += 2;
    } else {
      decoded += text[at];
    }
  }
  return decoded;
}

std::string base64_encode(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                    bytes.size(), sodium_base64_VARIANT_ORIGINAL);
  text.pop_back();
  return text;
}

std::optional<std::string> base64_decode(std::string_view text) {
  if (text.empty()) return "";
  std::string bytes(text.size(), '\0');
  size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                        text.size(), "\r\n", &size, nullptr, sodium_base64_VARIANT_ORIGINAL) != 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

std::string escape_markup(std::string text) {
  for (const auto& [from, to] :
       {std::pair("&", "&amp;"), {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}}) {
    text = replace_all(std::move(text), from, to);
  }
  return text;
}

std::string shell_words(const Words& words) {
  Words quoted;
  for (const std::string& word : words) {
    const bool is_bare = !word.empty() && std::ranges::all_of(word, [](char c) {
      return is_letter(c) || is_digit(c) || has_text("_-./+:,=", {&c, 1});
    });
    quoted.push_back(is_bare ? word : "'" + replace_all(word, "'", R"('\'')") + "'");
  }
  return join(quoted, " ");
}

}  // namespace nonet
