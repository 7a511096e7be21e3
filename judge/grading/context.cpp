#include "judge/grading/context.hpp"

#include <elf.h>
#include <link.h>

#include <spdlog/spdlog.h>

#include "judge/sandbox/guarantees.hpp"

namespace nonet::grading {
namespace {

constexpr Bytes cache_limit = mebibytes(2048);

// The build ID of this executable, so that results cached by another build of Nonet are not used.
std::string own_build() {
  std::string notes;
  dl_iterate_phdr(
      [](dl_phdr_info* program, size_t, void* out) {
        for (const auto& segment : std::span(program->dlpi_phdr, program->dlpi_phnum)) {
          if (segment.p_type != PT_NOTE) continue;
          // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as integers
          const auto* start = reinterpret_cast<const char*>(program->dlpi_addr + segment.p_vaddr);
          static_cast<std::string*>(out)->append(start, segment.p_memsz);
        }
        return 1;  // the program comes first; its libraries are of no interest
      },
      &notes);
  return notes;
}

}  // namespace

JudgeContext::JudgeContext(const JudgeSettings& settings)
    : jobs(settings.jobs),
      starts_cold(settings.starts_cold),
      languages(language::load_languages(settings.language_files)),
      cache(settings.cache_folder, cache_limit, own_build()),
      sandbox(settings.sandbox, settings.leaves_root),
      compiler(sandbox, cache) {
  if (cache.enabled()) require_hidden(settings.cache_folder);
}

void JudgeContext::require_hidden(const fs::path& path) const {
  Words shown = sandbox::system_paths();
  for (const language::Language& language : languages) {
    shown.insert(shown.end(), language.host_paths.begin(), language.host_paths.end());
  }
  for (const fs::path folder : shown) {
    if (sandbox.mode() != sandbox::Mode::none && is_within(path, folder)) {
      throw InputError(to_text(path) + " is inside " + to_text(folder) +
                       ", which students' programs can read; move it elsewhere");
    }
  }
}

void JudgeContext::warn_of_weak_isolation() const {
  if (sandbox.mode() == sandbox::Mode::none) {
    spdlog::warn("no sandbox: programs can read and change your files, and use the network");
  } else if (!sandbox.fallback_reason().empty()) {
    spdlog::warn(
        "this machine does not allow namespaces, so the sandbox is landlock, which is a little "
        "weaker; `nonet doctor` shows the difference");
  }
  if (!sandbox.has_listener()) spdlog::warn(sandbox::without_listener);
}

}  // namespace nonet::grading
