#include "judge/language/executable.hpp"

#include <elf.h>

#include <cstring>

#include "judge/base/text/text.hpp"

namespace nonet::language {
namespace {

// Reads the class file format of the Java Virtual Machine Specification, chapter 4. Past the end,
// everything reads as zero.
class ClassReader {
 public:
  explicit ClassReader(std::string_view bytes) : rest_(bytes) {}

  std::optional<JavaMain> find_main() {
    constexpr unsigned is_public = 0x1;
    constexpr unsigned is_static = 0x8;
    if (number(4) != 0xCAFEBABE) return std::nullopt;
    take(4);
    read_constants();
    const unsigned access = number(2);
    const std::string name(constant(constant(number(2)).reference).text);
    take(2);
    take(2 * size_t{number(2)});
    for (const bool are_methods : {false, true}) {
      for (unsigned count = number(2); count > 0 && !rest_.empty(); --count) {
        const unsigned flags = number(2);
        const std::string_view member = constant(number(2)).text;
        const std::string_view type = constant(number(2)).text;
        if (are_methods && (~flags & (is_public | is_static)) == 0 && member == "main" &&
            type == "([Ljava/lang/String;)V") {
          return JavaMain{replace_all(name, "/", "."), (access & is_public) != 0};
        }
        skip_attributes();
      }
    }
    return std::nullopt;
  }

 private:
  struct Constant {
    std::string_view text;
    unsigned reference = 0;
  };

  std::string_view take(size_t size) {
    const std::string_view bytes = rest_.substr(0, size);
    rest_.remove_prefix(bytes.size());
    return bytes;
  }

  unsigned number(size_t size) {
    unsigned value = 0;
    for (const unsigned char byte : take(size)) value = value << 8 | byte;
    return value;
  }

  Constant constant(unsigned index) const {
    return index < constants_.size() ? constants_[index] : Constant();
  }

  void read_constants() {
    const size_t count = number(2);
    constants_.resize(std::min(count, rest_.size()));
    for (size_t index = 1; index < constants_.size(); ++index) {
      const unsigned tag = number(1);
      if (tag == 1) {
        constants_[index].text = take(number(2));
      } else if (tag == 7 || tag == 8 || tag == 16 || tag == 19 || tag == 20) {
        constants_[index].reference = number(2);
      } else if (tag == 5 || tag == 6) {
        take(8);
        ++index;  // a long or a double takes two places
      } else {
        take(tag == 15 ? 3 : 4);
      }
    }
  }

  void skip_attributes() {
    for (unsigned count = number(2); count > 0 && !rest_.empty(); --count) {
      take(2);
      take(number(4));
    }
  }

  std::string_view rest_;
  std::vector<Constant> constants_;
};

}  // namespace

std::optional<JavaMain> java_main(std::string_view class_file) {
  return ClassReader(class_file).find_main();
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
