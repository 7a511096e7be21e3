#include "judge/sandbox/supervisor/isolation/system.hpp"

#include <dirent.h>
#include <sys/random.h>
#include <sys/stat.h>

#include <climits>
#include <cstdlib>

namespace nonet::supervisor {

FilterBypassToken::FilterBypassToken() {
  checked(::getrandom(&secret_, sizeof secret_, 0), "get random bytes");
}

std::string read_at(int folder, const std::string& path) {
  const Fd file(::openat(folder, path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string text;
  std::array<char, 4096> buffer;
  while (file && text.size() < protocol::inline_limit) {
    const ssize_t got = ::read(file.get(), buffer.data(), buffer.size());
    if (got <= 0) break;
    text.append(buffer.data(), got);
  }
  return text;
}

std::string link_at(int folder, const std::string& path) {
  std::array<char, PATH_MAX> target;
  const ssize_t size = ::readlinkat(folder, path.c_str(), target.data(), target.size());
  return size > 0 ? std::string(target.data(), size) : "";
}

std::vector<long> numbers_in(const char* text) {
  std::vector<long> numbers;
  for (char* end = nullptr;; text = end) {
    const long number = std::strtol(text, &end, 10);
    if (end == text) return numbers;
    numbers.push_back(number);
  }
}

bool is_at_or_below(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
}

std::vector<std::string> names_in(int folder) {
  std::vector<std::string> names;
  alignas(dirent64) std::array<char, 8192> buffer;
  ::lseek(folder, 0, SEEK_SET);
  for (;;) {
    const ssize_t size = ::getdents64(folder, buffer.data(), buffer.size());
    if (size <= 0) return names;
    for (ssize_t at = 0; at < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(buffer.data() + at);
      const std::string_view name = entry->d_name;
      if (name != "." && name != "..") names.emplace_back(name);
      at += entry->d_reclen;
    }
  }
}

Fd open_folder(int parent, const std::string& name) {
  return Fd(::openat(parent, name.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

void make_parents(const std::string& path) {
  for (size_t end = path.find('/', 1); end != std::string::npos; end = path.find('/', end + 1)) {
    ::mkdir(path.substr(0, end).c_str(), 0755);
  }
}

}  // namespace nonet::supervisor
