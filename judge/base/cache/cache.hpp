#pragma once

#include <atomic>

#include "judge/base/cache/hash.hpp"

namespace nonet {

// A size-limited disk cache of values that can be computed again. The key is a hash of their
// inputs. Several threads and processes may share it. It never fails: an entry that is damaged or
// can't be written is simply absent.
class Cache {
 public:
  Cache() = default;  // keeps nothing

  // Entries written under another `version` are not seen.
  Cache(fs::path folder, Bytes limit, std::string version);
  ~Cache();

  static fs::path default_folder();  // follows XDG_CACHE_HOME; empty if there is no home

  std::optional<std::string> get(const Digest& key) const;
  void put(const Digest& key, std::string_view value);

  template <class T>
  std::optional<T> get_value(const Digest& key) const {
    const auto bytes = get(key);
    if (!bytes) return std::nullopt;
    return wire::decode<T>(*bytes);
  }

  template <class T>
  void put_value(const Digest& key, const T& value) {
    if (!folder_.empty()) put(key, wire::encode(value));
  }

  // The same for a folder of files too large to hold in memory. They can be used in place.
  std::optional<fs::path> get_folder(const Digest& key) const;
  std::optional<fs::path> put_folder(const Digest& key, const std::vector<NamedBlob>& files);

  bool enabled() const { return !folder_.empty(); }

 private:
  fs::path path_of(const Digest& key) const;
  void note_written(std::uint64_t size);
  void drop_least_used() const;

  fs::path folder_;
  Bytes limit_;
  std::string version_;
  std::atomic<std::uint64_t> written_ = 0;
};

}  // namespace nonet
