#pragma once

#include <clocale>

namespace nonet::archive {

// Sets this thread's locale to UTF-8 until it is destroyed. libarchive converts names with the
// locale, and loses those that it can't convert.
class Utf8Locale {
 public:
  Utf8Locale() {
    static const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    previous_ = ::uselocale(utf8);
  }
  Utf8Locale(const Utf8Locale&) = delete;
  ~Utf8Locale() { ::uselocale(previous_); }

 private:
  locale_t previous_;
};

}  // namespace nonet::archive
