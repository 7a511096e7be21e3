#include "judge/sandbox/supervisor/isolation/box_folders.hpp"

#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <climits>
#include <cstdlib>

#include "judge/sandbox/supervisor/isolation/channel.hpp"

namespace nonet::supervisor {
namespace {

// Compilers and tools have a far larger scratch limit than they use. This much free space is
// enough.
constexpr Bytes enough_free_space = mebibytes(256);

// Receives the program's files into ./program.
void receive_program(const protocol::BoxSetup& setup) {
  checked(::mkdir("program", 0755), "make the program's folder");
  for (const protocol::FileHeader& header : setup.files) {
    const std::string path = "program/" + header.name;
    make_parents(path);
    const Fd file(checked(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0555),
                          "put " + header.name + " in the box"));
    receive_into(file.get(), header.size);
  }
}

// Writes ./etc, which knows the box's user and no other.
void write_own_settings(const BoxFolders& folders, std::optional<uid_t> user) {
  const std::string group = std::to_string(user.value_or(::getgid()));
  const std::array<std::string, own_settings.size()> texts{
      "root:x:0:0::/:\nnobody:x:" + std::to_string(user.value_or(::getuid())) + ":" + group +
          "::" + folders.scratch_path + ":/bin/sh\n",
      "root:x:0:\nnobody:x:" + group + ":\n", "127.0.0.1 localhost nonet\n"};
  ::mkdir("etc", 0755);
  for (size_t index = 0; index < texts.size(); ++index) {
    const std::string path(own_settings[index].substr(1));
    const Fd file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0444));
    if (!file && (errno == EEXIST || errno == EROFS)) continue;  // a language shows the host's
    write_all(file.get(), texts[index], "write the box's /etc");
  }
}

// A remount must repeat the flags that the host's mount already has.
void make_read_only(const std::string& path) {
  struct statvfs status {};
  checked(::statvfs(path.c_str(), &status), "examine " + path);
  unsigned long flags = MS_REMOUNT | MS_BIND | MS_RDONLY | MS_NOSUID;
  flags |= status.f_flag & (ST_NODEV | ST_NOEXEC | ST_NOATIME | ST_NODIRATIME);
  if ((status.f_flag & (ST_NOATIME | ST_RELATIME)) == 0) flags |= MS_STRICTATIME;
  checked(::mount(nullptr, path.c_str(), nullptr, flags, nullptr), "make " + path + " read-only");
}

// Mounts a host path read-only at `target`, below the current folder. A missing path is skipped.
void mount_read_only(const std::string& source, const std::string& target) {
  struct stat status {};
  if (::stat(source.c_str(), &status) != 0) return;
  if (::access(target.c_str(), F_OK) == 0) return;  // within a path that is already mounted
  make_parents(target);
  checked(S_ISDIR(status.st_mode) ? ::mkdir(target.c_str(), 0755)
                                  : ::mknod(target.c_str(), S_IFREG | 0444, 0),
          "make a place for " + source);
  // Without MS_REC, the kernel refuses to mount a path that has other mounts below it.
  checked(::mount(source.c_str(), target.c_str(), nullptr, MS_BIND | MS_REC, nullptr),
          "mount " + source);
  make_read_only(target);
  // Linux 5.12 can do the same for the mounts below it.
  const std::array<std::uint64_t, 4> read_only{1, 0, 0, 0};
  constexpr long mount_setattr_call = 442;
  constexpr int recursive = 0x8000;
  ::syscall(mount_setattr_call, AT_FDCWD, target.c_str(), recursive, &read_only, sizeof read_only);
}

// A link such as /bin -> usr/bin stays a link, so that programs find their own files.
void mount_host_path(const std::string& path) {
  std::array<char, PATH_MAX> link{};
  if (path.rfind('/') == 0 && ::readlink(path.c_str(), link.data(), link.size() - 1) > 0 &&
      std::string_view(link.data()).starts_with("usr/")) {
    checked(::symlink(link.data(), path.c_str() + 1), "link " + path);
  } else {
    mount_read_only(path, path.substr(1));
  }
}

// Mapping the real /dev/zero would hold memory that nothing counts. /dev/full reads as zeros too.
void make_devices() {
  for (const std::string device : {"/dev/null", "/dev/full", "/dev/urandom", "/dev/random"}) {
    mount_read_only(device, device.substr(1));
  }
  for (const auto& [name, target] : {std::pair{"dev/stdin", "/proc/self/fd/0"},
                                     {"dev/stdout", "/proc/self/fd/1"},
                                     {"dev/stderr", "/proc/self/fd/2"},
                                     {"dev/fd", "/proc/self/fd"},
                                     {"dev/zero", "full"},
                                     {"dev/shm", "/box/tmp"}}) {
    checked(::symlink(target, name), "make /dev");
  }
}

void mount_proc(BoxFolders& folders) {
  constexpr unsigned long flags = MS_NOSUID | MS_NODEV | MS_NOEXEC;
  checked(::mkdir("proc", 0555), "make /proc");
  checked(::mount("proc", "proc", "proc", flags, nullptr), "mount /proc");
  folders.proc = open_folder(AT_FDCWD, "proc");
  checked(folders.proc.get(), "open /proc");
  folders.last_pid = Fd(::open("proc/sys/kernel/ns_last_pid", O_RDWR | O_CLOEXEC));
  checked(::umount2("proc", MNT_DETACH), "detach /proc");
  // The program's own view leaves out the supervisor and the host's statistics (Linux 5.8).
  if (::mount("proc", "proc", "proc", flags | MS_RDONLY, "hidepid=ptraceable,subset=pid") != 0) {
    checked(::mount("proc", "proc", "proc", flags | MS_RDONLY, nullptr), "mount /proc");
  }
}

void open_folders(BoxFolders& folders, std::optional<uid_t> user) {
  if (user) checked(::chown("tmp", *user, *user), "hand over the scratch folder");
  folders.scratch = open_folder(AT_FDCWD, "tmp");
  folders.program = open_folder(AT_FDCWD, "program");
  checked(std::min(folders.scratch.get(), folders.program.get()), "open the box");
}

bool anyone_can_enter(const std::string& folder) {
  for (size_t end = folder.size(); end != 0; end = folder.rfind('/', end - 1)) {
    struct stat status {};
    if (::stat(folder.substr(0, end).c_str(), &status) != 0) return false;
    if ((status.st_mode & S_IXOTH) == 0) return false;
  }
  return true;
}

}  // namespace

BoxFolders enter_new_root(const protocol::BoxSetup& setup, std::optional<uid_t> user) {
  BoxFolders folders{"/box/tmp"};
  checked(::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "make mounts private");
  // The new root is built over a folder that every host has and no toolchain lives in.
  const char* stage = ::access("/sys", F_OK) == 0 ? "/sys" : "/run";
  checked(::mount("box", stage, "tmpfs", MS_NOSUID | MS_NODEV | MS_NOATIME, "mode=755"),
          "mount the box's root");
  const std::string home = std::string(stage) + "/box";
  checked(::mkdir(home.c_str(), 0755), "make the box");
  checked(::chdir(home.c_str()), "enter the box");
  receive_program(setup);

  const std::string scratch =
      "mode=700,size=" + std::to_string(scratch_capacity(setup.limits).count) +
      ",nr_inodes=" + std::to_string(scratch_entry_limit + 2);
  checked(::mkdir("tmp", 0755), "make the scratch folder");
  checked(::mount("scratch", "tmp", "tmpfs", MS_NOSUID | MS_NODEV | MS_NOATIME, scratch.c_str()),
          "mount the scratch folder");
  if (!setup.shared_folder.empty()) mount_read_only(setup.shared_folder, "shared");
  open_folders(folders, user);

  checked(::chdir(stage), "enter the box");
  for (const std::string& path : setup.host_paths) mount_host_path(path);
  // /tmp is the scratch folder, unless a toolchain lives there.
  if (::access("tmp", F_OK) != 0) checked(::symlink("box/tmp", "tmp"), "make /tmp");
  make_devices();
  write_own_settings(folders, user);
  mount_proc(folders);

  checked(::syscall(SYS_pivot_root, ".", "."), "change root");
  checked(::umount2(".", MNT_DETACH), "detach the host's files");
  checked(::chdir("/"), "enter the new root");
  make_read_only("/");
  checked(::sethostname("nonet", 5), "set the host name");
  return folders;
}

Bytes scratch_capacity(const Limits& limits) { return limits.scratch + Bytes{1}; }

bool has_room(int folder, const Limits& limits) {
  struct statvfs disk {};
  if (::fstatvfs(folder, &disk) != 0 || disk.f_blocks == 0) return true;  // the size is unknown
  return Bytes{disk.f_bavail * disk.f_frsize} >=
             std::min(limits.scratch, enough_free_space) + mebibytes(1) &&
         (disk.f_files == 0 || disk.f_favail >= scratch_entry_limit);
}

std::string make_host_folder(const protocol::BoxSetup& setup, std::optional<uid_t> user) {
  for (const char* candidate : {setup.temporary_folder.c_str(), "/tmp", "/var/tmp", "/dev/shm"}) {
    std::array<char, PATH_MAX> parent{};
    struct statvfs status {};
    if (::realpath(candidate, parent.data()) == nullptr || ::statvfs(candidate, &status) != 0 ||
        (status.f_flag & ST_NOEXEC) != 0 || (user && !anyone_can_enter(parent.data())) ||
        !has_room(open_folder(AT_FDCWD, parent.data()).get(), setup.limits)) {
      continue;
    }
    std::string folder = std::string(parent.data()) + "/nonet-box-XXXXXX";
    if (::mkdtemp(folder.data()) != nullptr) return folder;
  }
  throw JudgeError(
      "found no temporary folder that has room and that programs can run from; set TMPDIR to one");
}

BoxFolders fill_host_folder(const std::string& folder, const protocol::BoxSetup& setup,
                            std::optional<uid_t> user) {
  BoxFolders folders{folder + "/tmp"};
  checked(::chdir(folder.c_str()), "enter the box");
  receive_program(setup);
  checked(::mkdir("tmp", 0700), "make the scratch folder");
  if (setup.redirects_paths) write_own_settings(folders, user);
  const std::string& shared = setup.shared_folder;
  if (!shared.empty() && (!user || anyone_can_enter(shared))) {
    checked(::symlink(shared.c_str(), "shared"), "link the shared folder");
  }
  folders.proc = open_folder(AT_FDCWD, "/proc");
  checked(folders.proc.get(), "open /proc");
  open_folders(folders, user);
  if (user) {
    checked(::chown(".", 0, *user), "hand over the box");
    checked(::chmod(".", 0750), "hand over the box");
  }
  return folders;
}

}  // namespace nonet::supervisor
