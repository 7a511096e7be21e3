#pragma once

#include <array>
#include <cstdint>
#include <optional>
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

// The commit of a git clone that is graded.
struct Commit {
  std::string hash;
  std::string cutoff;   // it is the last commit up to this time; empty if it is simply the last
  bool is_last = true;  // no later commit was passed over

  static void json_fields(auto& self, auto field) {
    field("hash", self.hash);
    field("cutoff", self.cutoff);
    field("is_last", self.is_last);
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
  std::string time_fault;  // why the time that it has can't be read, and the remedy
  std::optional<Commit> commit;
};

}  // namespace nonet::submission
