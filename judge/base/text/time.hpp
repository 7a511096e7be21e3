#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace nonet {

using Instant = std::chrono::sys_time<std::chrono::milliseconds>;

inline Instant now() {
  return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

// A zone of the tz database, such as Europe/Oslo, or a fixed distance from UTC, such as +01:00.
// AoE, "anywhere on Earth", is -12:00.
class Zone {
 public:
  Zone() = default;  // UTC
  static Zone local();
  static std::optional<Zone> named(std::string_view name);

  const std::string& name() const { return name_; }
  std::chrono::seconds offset_at(Instant instant) const;  // how far its clocks are ahead of UTC

 private:
  explicit Zone(std::string name) : name_(std::move(name)) {}

  std::string name_ = "UTC";
};

// A date and a time of day as someone wrote them, which is an instant only once its zone is known.
struct WrittenTime {
  std::chrono::local_time<std::chrono::milliseconds> clock;
  std::optional<Zone> zone;
  bool has_time_of_day = true;  // if not, `clock` is the last second of the day

  // Uses `otherwise` if no zone was written. If the time occurs twice because summer time ends,
  // `later` picks the second.
  Instant in(const Zone& otherwise, bool later = false) const;
};

// Reads year-first times: "2027-01-15T18:00:00+01:00", "2027-01-15 18:00", "2027/1/15 6:00 pm UTC",
// "2027-01-15". "01/02/2027" is ambiguous, so it gives nullopt.
std::optional<WrittenTime> parse_time(std::string_view text);

// Why parse_time refuses `text`, and the remedy: "February 2027 has 28 days, so ...".
std::string time_fault(std::string_view text);

// The cause and the remedy for a name that Zone::named refuses.
std::string zone_fault(std::string_view name);

// With strftime's fields. %Ez is the offset as +01:00, and %E3S the seconds with three decimals.
std::string format_time(const std::string& pattern, Instant instant, const Zone& zone = {});
std::string iso_text(Instant instant, const Zone& zone = {});  // "2027-01-15T18:00:00+01:00"
std::string to_text(Instant instant, const Zone& zone);        // "2027-01-15 18:00:00 +01:00"

}  // namespace nonet
