#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace nonet {

using Duration = std::chrono::microseconds;
using Clock = std::chrono::steady_clock;

inline Duration since(Clock::time_point start) {
  return std::chrono::duration_cast<Duration>(Clock::now() - start);
}

inline double seconds(Duration duration) { return std::chrono::duration<double>(duration).count(); }

struct Bytes {
  std::uint64_t count = 0;

  auto operator<=>(const Bytes&) const = default;
  friend constexpr Bytes operator+(Bytes a, Bytes b) { return {a.count + b.count}; }
};

constexpr Bytes kibibytes(std::uint64_t count) { return {count << 10}; }
constexpr Bytes mebibytes(std::uint64_t count) { return {count << 20}; }

// Each reads a non-negative quantity as people type it ("1.5 s", "1h30m", "256MiB", "0,5s",
// "10 %"), or gives nothing. "1,500" could be 1.5 or 1500, so it gives nothing too. KB, MB and GB
// mean KiB, MiB and GiB, as they do on other judges.
std::optional<double> parse_number(std::string_view text);
std::optional<Duration> parse_duration(std::string_view text);
std::optional<Bytes> parse_bytes(std::string_view text);
std::optional<double> parse_percentage(std::string_view text);  // "10%" is 0.1

// A number as programs print it: a sign, decimal digits with or without a point, and an exponent.
// Nothing else is one: not "inf", "nan" or "0x10", nor what is too large for a double.
std::optional<double> parse_float(std::string_view text);

std::string to_text(Duration duration);  // "250 ms", "1.5 s", "10 min"
std::string to_text(Bytes size);         // "256 MiB"
double round_points(double points);      // to two decimals
std::string points_text(double points);  // "92.5": at most two decimals

}  // namespace nonet
