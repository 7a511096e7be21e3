#include "judge/sandbox/sandbox.hpp"

#include <sys/mman.h>

#include <spdlog/spdlog.h>

#include "judge/sandbox/box.hpp"

namespace nonet::embedded {
std::string_view supervisor();
}

namespace nonet::sandbox {
namespace {

// The supervisor is built into Nonet and started from memory, so there is no helper to install.
Fd load_supervisor() {
  constexpr unsigned memfd_exec = 0x10;  // Linux 6.3 wants it, and older ones refuse it
  constexpr unsigned flags = MFD_CLOEXEC | MFD_ALLOW_SEALING;
  Fd file(::memfd_create("nonet-box", flags | memfd_exec));
  if (!file) file = Fd(::memfd_create("nonet-box", flags));
  checked(file.get(), "load the sandbox's supervisor");
  write_all(file.get(), embedded::supervisor(), "load the sandbox's supervisor");
  checked(::fcntl(file.get(), F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_WRITE),
          "seal the sandbox's supervisor");
  // Numbered above the descriptors that a supervisor is given, so that none of them replaces it.
  return Fd(checked(::fcntl(file.get(), F_DUPFD_CLOEXEC, 16), "copy a descriptor"));
}

}  // namespace

// Not all of /usr: /usr/share and /usr/src are where problems and their answers may be kept.
Words system_paths() {
  return {"/bin",
          "/lib",
          "/lib64",
          "/usr/bin",
          "/usr/lib",
          "/usr/lib64",
          "/usr/libexec",
          "/usr/include",
          "/usr/local/bin",
          "/usr/local/lib",
          "/usr/local/include",
          "/usr/share/zoneinfo",
          "/usr/share/dict",
          "/usr/share/terminfo",
          "/etc/alternatives",
          "/etc/ld.so.cache"};
}

std::string to_text(Mode mode) {
  switch (mode) {
    case Mode::namespaces: return "namespaces";
    case Mode::landlock: return "landlock";
    case Mode::none: break;
  }
  return "none";
}

Sandbox::Sandbox(std::optional<Mode> wanted, bool leaves_root)
    : leaves_root_(leaves_root), supervisor_program_(load_supervisor()) {
  Words refusals;
  for (const Mode mode :
       wanted ? std::vector{*wanted} : std::vector{Mode::namespaces, Mode::landlock}) {
    try {
      mode_ = mode;
      probe();
      fallback_reason_ = join(refusals, "; ");
      return;
    } catch (const JudgeError& error) {
      refusals.push_back(to_text(mode) + ": " + replace_all(error.what(), "sandbox: ", ""));
      spdlog::debug("{}", refusals.back());
    }
  }
  throw JudgeError("the sandbox would not start, so nothing was run\n  " + join(refusals, "\n  ") +
                   "\nIt needs user namespaces or Landlock (Linux 5.13); see `nonet doctor`. For "
                   "programs that you trust, `--sandbox none` runs without it.");
}

// Some hosts allow the first step of a set-up and refuse a later one, so this runs a real program.
void Sandbox::probe() {
  Box box(*this, {});
  has_listener_ = box.has_listener();
  const Run run = box.run({{"/bin/true"}});
  if (!run.outcome.succeeded()) throw JudgeError("a trivial program failed in it: " + run.errors);
}

void Sandbox::retire(Child supervisor) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(retiring_, [](const Child& child) { return child.has_ended(); });
  retiring_.push_back(std::move(supervisor));
}

}  // namespace nonet::sandbox
