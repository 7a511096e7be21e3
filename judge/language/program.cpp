#include "judge/language/program.hpp"

#include "judge/language/toolchain.hpp"

namespace nonet::language {

Bytes Program::static_memory() const {
  const auto file =
      files.size() == 1 ? files.begin() : std::ranges::find(files, "program", &NamedBlob::name);
  return file == files.end() ? Bytes() : nonet::language::static_memory(file->contents.head(4096));
}

sandbox::BoxSpec Program::box_spec(const sandbox::Limits& limits) const {
  sandbox::BoxSpec spec{limits, files, host_paths};
  spec.limits.memory = limits.memory + language->extra_memory;
  spec.limits.processes += language->extra_processes;
  spec.needs_proc = language->needs_proc;
  return spec;
}

sandbox::Command Program::command(const sandbox::Limits& limits) const {
  sandbox::Command command{expand(with_full_path(language->run, *language),
                                  {{"program", {std::string(sandbox::program_folder)}},
                                   {"main", {main}},
                                   {"memory_mib", {std::to_string(limits.memory.count >> 20)}}}),
                           language->environment};
  if (library_path.empty()) return command;
  const auto in_box = [](const std::string& path) {
    return (fs::path(sandbox::program_folder) / path).string();
  };
  const std::string libraries = join(mapped(library_path, in_box), ":");
  const auto option = std::ranges::find(command.words, "-cp");
  if (command.words.end() - option > 1) option[1] = libraries + ":" + option[1];
  if (language->entry == EntryRule::python)
    command.environment.push_back("PYTHONPATH=" + libraries);
  return command;
}

}  // namespace nonet::language
