#pragma once

#include <cstdint>
#include <string>

namespace nonet::lms {

// What a word in a written date stands for.
struct DateWord {
  enum class Kind : std::uint8_t {
    unknown,
    month,
    filler,  // a day of the week, or a word such as "at"
    am,
    pm,
  };

  Kind kind = Kind::unknown;
  int month = 0;  // from 1
};

// `word` is as `folded` gives it. "am" and "pm" are looked for only beside the time of day, since
// short words mean other things in other languages.
DateWord date_word(const std::string& word, bool is_beside_time);

}  // namespace nonet::lms
