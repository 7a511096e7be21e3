#include "judge/language/executable.hpp"

#include <elf.h>

#include <cstring>

#include "judge/language/class_file.hpp"

namespace nonet::language {

std::optional<JavaMain> java_main(std::string_view class_file) {
  const auto file = read_class_file(class_file);
  if (!file || !file->has_main()) return std::nullopt;
  return JavaMain{replace_all(std::string(file->name), "/", "."),
                  (file->flags & ClassFile::is_public) != 0};
}

Bytes static_memory(std::string_view elf_file) {
  Elf64_Ehdr header{};
  if (elf_file.size() < sizeof header || !elf_file.starts_with(ELFMAG "\x02")) return {};
  std::memcpy(&header, elf_file.data(), sizeof header);
  std::string_view table = elf_file.substr(std::min<size_t>(header.e_phoff, elf_file.size()));
  Bytes total;
  for (Elf64_Phdr segment{}; header.e_phnum-- > 0 && table.size() >= sizeof segment;
       table.remove_prefix(sizeof segment)) {
    std::memcpy(&segment, table.data(), sizeof segment);
    if (segment.p_type == PT_LOAD) total.count += segment.p_memsz;
  }
  return total;
}

}  // namespace nonet::language
