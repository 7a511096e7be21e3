#include "judge/sandbox/supervisor/isolation/scratch.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <functional>

#include "judge/sandbox/supervisor/isolation/box_folders.hpp"
#include "judge/sandbox/supervisor/isolation/channel.hpp"

namespace nonet::supervisor {
namespace {

constexpr size_t walk_depth_limit = 64;
constexpr size_t small_file = 1 << 10;  // thousands of them still fit in a reply

using FileVisitor = std::function<void(int folder, const std::string& name, const std::string& path,
                                       const struct stat& status)>;

// Visits each ordinary file. Returns false if the tree is too large, too deep or partly unreadable.
bool walk(int folder, const std::string& prefix, size_t depth, size_t& budget,
          const FileVisitor& visit) {
  for (const std::string& name : names_in(folder)) {
    struct stat status {};
    if (budget-- == 0) return false;
    if (::fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) {
      if (errno == EACCES) return false;
    } else if (S_ISREG(status.st_mode)) {
      visit(folder, name, prefix + name, status);
    } else if (S_ISDIR(status.st_mode)) {
      const Fd inner = open_folder(folder, name);
      if (!inner && errno != EACCES) continue;
      if (!inner || depth == walk_depth_limit ||
          !walk(inner.get(), prefix + name + "/", depth + 1, budget, visit)) {
        return false;
      }
    }
  }
  return true;
}

bool walk(int folder, const FileVisitor& visit) {
  size_t budget = scratch_entry_limit;
  return walk(folder, "", 0, budget, visit);
}

// Returns true if it was removed. Otherwise it is a folder that is not empty, and now has mode
// 0700.
bool remove_entry(int folder, const std::string& name, const FilterBypassToken& token) {
  if (::unlinkat(folder, name.c_str(), 0) == 0) return true;
  if (errno != EISDIR) checked(-1, "empty the scratch folder");
  if (::unlinkat(folder, name.c_str(), AT_REMOVEDIR) == 0) return true;
  token.call(SYS_fchmodat, folder, address(name.c_str()), 0700);
  return false;
}

}  // namespace

// Deep folders are moved up to the top instead of entered, so depth costs no stack or descriptors.
void empty_folder(int folder, const FilterBypassToken& token) {
  size_t moved = 0;
  for (auto names = names_in(folder); !names.empty(); names = names_in(folder)) {
    for (const std::string& name : names) {
      if (remove_entry(folder, name, token)) continue;
      const Fd inner = open_folder(folder, name);
      checked(inner.get(), "empty the scratch folder");
      for (const std::string& child : names_in(inner.get())) {
        if (remove_entry(inner.get(), child, token)) continue;
        std::string fresh;
        do {
          fresh = std::to_string(moved++);
        } while (::faccessat(folder, fresh.c_str(), F_OK, AT_SYMLINK_NOFOLLOW) == 0);
        checked(::renameat(inner.get(), child.c_str(), folder, fresh.c_str()),
                "empty the scratch folder");
      }
    }
  }
}

// A reset folder has its times set to 0, and any change updates them. A program can set them back,
// so the entries are checked too.
void reset_scratch(int folder, const FilterBypassToken& token) {
  struct stat status {};
  checked(::fstat(folder, &status), "examine the scratch folder");
  const auto is_fixed = [](timespec time) { return time.tv_sec == 0 && time.tv_nsec == 0; };
  if ((status.st_mode & 07777) == 0700 && is_fixed(status.st_mtim) && is_fixed(status.st_atim) &&
      names_in(folder).empty()) {
    return;
  }
  checked(token.call(SYS_fchmod, folder, 0700), "reset the scratch folder");
  empty_folder(folder, token);
  const std::array<timespec, 2> fixed{};
  checked(token.call(SYS_utimensat, folder, 0, address(fixed.data())), "reset the scratch folder");
}

Bytes folder_size(int folder) {
  Bytes total;
  const bool whole = walk(folder, [&](int, const auto&, const auto&, const struct stat& status) {
    total.count += status.st_size;
  });
  return whole ? total : Bytes{UINT64_MAX / 2};
}

void place_file(int folder, const protocol::InputFile& file) {
  const std::string& name = file.name;
  for (size_t end = name.find('/'); end != std::string::npos; end = name.find('/', end + 1)) {
    ::mkdirat(folder, name.substr(0, end).c_str(), 0755);
  }
  const Fd copy(
      checked(::openat(folder, name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0755),
              "put a case's file in the box"));
  write_all(copy.get(), file.bytes, "put a case's file in the box");
  receive_into(copy.get(), file.size);
}

std::vector<protocol::Payload> collect_files(int folder, const std::vector<std::string>& wanted) {
  std::vector<protocol::Payload> files;
  std::array<char, protocol::inline_limit> buffer;
  walk(folder, [&](int parent, const std::string& name, const std::string& path, const auto&) {
    const auto matches_path = [&](const std::string& one) { return one.empty() || one == path; };
    if (std::ranges::none_of(wanted, matches_path)) return;
    const Fd file(::openat(parent, name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (!file) return;
    protocol::Payload& payload = files.emplace_back(protocol::Payload{path});
    while (const size_t got =
               checked(::read(file.get(), buffer.data(), buffer.size()), "read a program's file")) {
      append(payload, {buffer.data(), got}, small_file);
    }
  });
  return files;
}

}  // namespace nonet::supervisor
