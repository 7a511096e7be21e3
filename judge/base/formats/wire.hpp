#pragma once

// A compact binary form for messages and cache entries, read only by the build that wrote it.

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "judge/base/error.hpp"
#include "judge/base/fields.hpp"

namespace nonet::wire {

template <class T>
concept PlainStruct = std::is_aggregate_v<T> && !requires(T & value) {
  value.begin();
};
template <class T>
concept Sequence = requires(T& value) {
  value.resize(0);
};
template <class T>
concept Optional = requires(T& value) {
  value.has_value();
};

template <class T>
void put(std::string& out, const T& value) {
  if constexpr (PlainStruct<T>) {
    std::apply([&](const auto&... field) { (put(out, field), ...); }, fields_of(value));
  } else if constexpr (std::is_same_v<T, std::string>) {
    put(out, std::uint64_t{value.size()});
    out += value;
  } else if constexpr (Sequence<T>) {
    put(out, std::uint64_t{value.size()});
    for (const auto& item : value) put(out, item);
  } else if constexpr (Optional<T>) {
    put(out, value.has_value());
    if (value) put(out, *value);
  } else {
    static_assert(std::has_unique_object_representations_v<T> || std::is_floating_point_v<T>);
    out.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
}

inline void require(bool well_formed) {
  if (!well_formed) throw JudgeError("an internal message is damaged");
}

template <class T>
void get(std::string_view& in, T& value) {
  if constexpr (PlainStruct<T>) {
    std::apply([&](auto&... field) { (get(in, field), ...); }, fields_of(value));
  } else if constexpr (Sequence<T>) {
    std::uint64_t size = 0;
    get(in, size);
    require(size <= in.size());
    if constexpr (std::is_same_v<T, std::string>) {
      value = in.substr(0, size);
      in.remove_prefix(size);
    } else {
      value.clear();
      for (; size > 0; --size) get(in, value.emplace_back());
    }
  } else if constexpr (Optional<T>) {
    bool present = false;
    get(in, present);
    value.reset();
    if (present) get(in, value.emplace());
  } else if constexpr (std::is_same_v<T, bool>) {
    std::uint8_t byte = 0;
    get(in, byte);
    value = byte != 0;
  } else {
    require(sizeof value <= in.size());
    std::memcpy(static_cast<void*>(&value), in.data(), sizeof value);
    in.remove_prefix(sizeof value);
  }
}

template <class T>
std::string encode(const T& value) {
  std::string out;
  put(out, value);
  return out;
}

// Throws JudgeError unless `bytes` is exactly one T.
template <class T>
T decode(std::string_view bytes) {
  T value{};
  get(bytes, value);
  require(bytes.empty());
  return value;
}

}  // namespace nonet::wire
