#pragma once

#include "judge/base/formats/wire.hpp"
#include "judge/base/os/blob.hpp"

namespace nonet {

using Digest = std::array<std::uint8_t, 20>;

std::string to_text(const Digest& digest);

// BLAKE2b of a list of values. The length of each counts too, so ("ab", "c") is not ("a", "bc").
// Hashes of text and of files are saved in databases, so the way they are hashed must never change.
class Hasher {
 public:
  Hasher();
  ~Hasher();

  // Takes text, numbers and blobs, and any lists and plain structs that are made of them.
  template <class... Values>
  Hasher& add(const Values&... values) {
    (add_one(values), ...);
    return *this;
  }

  Digest finish();

 private:
  template <class T>
  void add_one(const T& value) {
    if constexpr (std::is_convertible_v<const T&, std::string_view>) {
      add_text(value);
    } else if constexpr (std::is_same_v<T, fs::path>) {
      add_text(value.native());
    } else if constexpr (std::is_same_v<T, Blob>) {
      add_blob(value);
    } else if constexpr (wire::PlainStruct<T>) {
      std::apply([this](const auto&... field) { this->add(field...); }, fields_of(value));
    } else if constexpr (requires { value.second; }) {
      add(value.first, value.second);
    } else if constexpr (wire::Optional<T>) {
      value ? add(true, *value) : add(false);
    } else if constexpr (requires(T list) { list.clear(); }) {
      add(value.size());
      for (const auto& item : value) add(item);
    } else {
      add_text(wire::encode(value));
    }
  }
  void add_text(std::string_view bytes);
  void add_blob(const Blob& blob);
  void absorb(std::string_view bytes);

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace nonet
