#include "judge/base/cache/cache.hpp"

#include <sys/stat.h>

#include <spdlog/spdlog.h>

#include "judge/base/text/text.hpp"

namespace nonet {
namespace {

constexpr Bytes entry_limit = mebibytes(32);

std::string checksum(const fs::path& entry, std::string_view value) {
  return wire::encode(Hasher().add(entry.filename().native()).add(value).finish());
}

void mark_used(const fs::path& entry) { ::utimensat(AT_FDCWD, entry.c_str(), nullptr, 0); }

// Lists a cached folder's files with their file_stamp(), to detect changes. They are too large to
// hash at each use.
std::string folder_listing(const fs::path& folder) {
  Words lines;
  for (const auto& file : fs::recursive_directory_iterator(folder)) {
    if (file.is_regular_file()) lines.push_back(file.path().string() + " " + file_stamp(file));
  }
  std::ranges::sort(lines);
  return wire::encode(lines);
}

std::uint64_t space_used(const fs::path& path) {
  struct stat status {};
  if (::lstat(path.c_str(), &status) != 0) return 0;
  std::uint64_t size = status.st_blocks * 512;
  if (S_ISDIR(status.st_mode)) {
    for (const fs::path& inner : list_folder(path)) size += space_used(inner);
  }
  return size;
}

}  // namespace

Cache::Cache(fs::path folder, Bytes limit, std::string version)
    : folder_(std::move(folder)), limit_(limit), version_(std::move(version)) {
  if (folder_.empty()) return;
  std::error_code error;
  fs::create_directories(folder_, error);
  // It holds students' programs and what they printed on hidden cases.
  if (!error) fs::permissions(folder_, fs::perms::owner_all, error);
  if (error) {
    spdlog::warn("working without a cache: {}: {}", to_text(folder_), error.message());
    folder_.clear();
  }
}

Cache::~Cache() {
  if (written_ > 0) drop_least_used();
}

fs::path Cache::default_folder() {
  if (const fs::path chosen = environment("XDG_CACHE_HOME"); chosen.is_absolute()) {
    return chosen / "nonet";
  }
  const fs::path home = environment("HOME");
  return home.is_absolute() ? home / ".cache/nonet" : fs::path();
}

fs::path Cache::path_of(const Digest& key) const {
  return folder_ / to_text(Hasher().add(version_).add(key).finish());
}

std::optional<std::string> Cache::get(const Digest& key) const {
  if (!enabled()) return std::nullopt;
  const fs::path entry = path_of(key);
  if (!is_file(entry)) return std::nullopt;
  try {
    std::string bytes = read_file(entry, entry_limit + kibibytes(1));
    const size_t size = bytes.size() - std::min(bytes.size(), sizeof(Digest));
    if (bytes.substr(size) == checksum(entry, {bytes.data(), size})) {
      mark_used(entry);
      bytes.resize(size);
      return bytes;
    }
    spdlog::debug("cache entry {} is damaged", to_text(entry));
  } catch (const std::exception& error) {
    spdlog::debug("cache: {}", error.what());
  }
  return std::nullopt;
}

void Cache::put(const Digest& key, std::string_view value) {
  if (!enabled() || value.size() > entry_limit.count) return;
  try {
    const fs::path entry = path_of(key);
    StagedFile(entry, std::string(value) + checksum(entry, value), StagedFile::Sync::none).commit();
    note_written(value.size() + 4096);
  } catch (const std::exception& error) {
    spdlog::debug("cache: {}", error.what());
  }
}

std::optional<fs::path> Cache::get_folder(const Digest& key) const {
  // The entry holds the folder's path and its folder_listing().
  const auto entry = get_value<Words>(key);
  if (!entry) return std::nullopt;
  try {
    const fs::path folder = entry->at(0);
    if (folder_listing(folder) != entry->at(1)) return std::nullopt;
    mark_used(folder);
    return folder;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

std::optional<fs::path> Cache::put_folder(const Digest& key, const std::vector<NamedBlob>& files) {
  std::string name = folder_ / "files-XXXXXX";
  if (!enabled() || ::mkdtemp(name.data()) == nullptr) return std::nullopt;
  const fs::path folder = name;
  try {
    for (const NamedBlob& file : files) {
      const fs::path path = folder / file.name;
      fs::create_directories(path.parent_path());
      const Fd out(checked(::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0644), "create"));
      file.contents.for_each_piece([&](auto piece) { write_all(out.get(), piece, "write"); });
    }
    // A box runs as another user when Nonet runs as root.
    ::chmod(folder.c_str(), 0755);
    for (const auto& inner : fs::recursive_directory_iterator(folder)) {
      ::chmod(inner.path().c_str(), inner.is_directory() ? 0755 : 0644);
    }
    put_value(key, std::vector{name, folder_listing(folder)});
    note_written(space_used(folder));
    return folder;
  } catch (const std::exception& error) {
    spdlog::debug("cache: {}", error.what());
    std::error_code ignored;
    fs::remove_all(folder, ignored);
    return std::nullopt;
  }
}

void Cache::note_written(std::uint64_t size) {
  if ((written_ += size) < limit_.count / 8) return;
  written_ = 0;
  drop_least_used();
}

void Cache::drop_least_used() const {
  try {
    std::vector<std::tuple<fs::file_time_type, std::uint64_t, fs::path>> entries;
    std::uint64_t total = 0;
    std::error_code gone;
    for (const fs::path& path : list_folder(folder_)) {
      entries.emplace_back(fs::last_write_time(path, gone), space_used(path), path);
      total += std::get<1>(entries.back());
    }
    std::sort(entries.begin(), entries.end());
    for (const auto& [used, size, path] : entries) {
      if (total <= limit_.count) break;
      fs::remove_all(path, gone);
      total -= size;
    }
  } catch (const std::exception& error) {
    spdlog::debug("cache: {}", error.what());
  }
}

}  // namespace nonet
