#include "judge/base/text/encoding.hpp"

#include <spdlog/spdlog.h>
#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>

#include "judge/base/error.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet {

std::string encoding_fault(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(name.c_str(), &status));
  if (!name.empty() && converter.isValid()) return "";
  return "unknown encoding " + in_quotes(name) +
         "; write a name such as gbk, big5, shift_jis, euc-kr, cp1251 or cp850";
}

bool needs_encoding(std::string_view bytes) { return !is_utf16(bytes) && !is_utf8(bytes); }

std::string to_utf8(std::string_view bytes, const std::string& encoding) {
  if (encoding.empty() || !needs_encoding(bytes)) return to_utf8(bytes);
  return to_utf8(decode(bytes, encoding.c_str()));
}

// For such a byte, ICU writes U+FFFD or, in some East Asian encodings, Ctrl-Z.
bool has_undecoded_bytes(std::string_view text) {
  if (text.ends_with('\x1a')) text.remove_suffix(1);
  return has_text(text, "\uFFFD") || has_text(text, "\x1a");
}

void warn_of_assumed_encoding(const Words& things, std::string_view assumed) {
  if (things.empty()) return;
  spdlog::warn(
      "{}: this is not UTF-8, so Nonet assumes {}. If that is wrong, name the encoding with "
      "--encoding, such as --encoding gbk, or with \"encoding\" in course.yaml",
      printable_line(first_few(things)), assumed);
}

void warn_unless_unicode(std::string_view bytes, const std::string& name) {
  if (!needs_encoding(bytes)) return;
  spdlog::warn(
      "{}: this is not UTF-8, so Nonet assumes Windows-1252. If that is wrong, save it as UTF-8",
      name);
}

std::string caseless(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = icu::Normalizer2::getNFKCCasefoldInstance(status);
  if (normalizer == nullptr) throw JudgeError("the ICU library lacks its data; install it again");
  std::string result;
  return normalizer->normalize(icu::UnicodeString::fromUTF8(text), status).toUTF8String(result);
}

}  // namespace nonet
