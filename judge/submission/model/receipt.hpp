#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace nonet::submission {

enum class Lms : std::uint8_t { none, canvas, moodle, blackboard, brightspace, gradescope };

constexpr std::array<std::string_view, 6> enum_names(Lms /*unused*/) {
  return {"", "canvas", "moodle", "blackboard", "brightspace", "gradescope"};
}

// One of those who handed the work in. What the download does not say is empty.
struct Person {
  std::string name;
  std::string student_id;
  std::string email;

  static void json_fields(auto& self, auto field) {
    field("name", self.name);
    field("student_id", self.student_id);
    field("email", self.email);
  }
};

// What a download says about one submission, besides its files.
struct Receipt {
  Lms lms = Lms::none;
  std::vector<Person> people;
  std::string time;          // as parse_time reads it, with or without a zone; empty if not known
  bool marked_late = false;  // Canvas gives this, and no time
  size_t attempts = 1;       // in the download; the latest is taken
  // Its files or its folder, as the LMS named them. Feedback is routed back by these names.
  std::vector<std::string> entries;
};

}  // namespace nonet::submission
