#include <elf.h>

#include <gtest/gtest.h>

#include "judge/language/executable.hpp"

namespace nonet::language {
namespace {

std::string two_bytes(size_t value) {
  return {static_cast<char>(value >> 8), static_cast<char>(value)};
}

// The public class hw.Main, with one method.
std::string class_file(const std::string& method, unsigned flags) {
  std::string bytes = "\xCA\xFE\xBA\xBE" + two_bytes(0) + two_bytes(61) + two_bytes(7);
  bytes += "\5" + std::string(8, '\0');  // a long, which takes places 1 and 2
  bytes += "\7" + two_bytes(4);
  for (const std::string& text : {{"hw/Main"}, method, std::string("([Ljava/lang/String;)V")}) {
    bytes.append("\1").append(two_bytes(text.size())).append(text);
  }
  for (const unsigned word : {1U, 3U, 0U, 0U, 0U, 1U, flags, 5U, 6U, 0U}) bytes += two_bytes(word);
  return bytes;
}

TEST(ClassFile, HasAMainOnlyIfItIsPublicStaticAndSoNamed) {
  const JavaMain found = java_main(class_file("main", 0x9)).value();
  EXPECT_EQ(found.name, "hw.Main");
  EXPECT_TRUE(found.is_public);
  EXPECT_FALSE(java_main(class_file("main", 0x1)));
  EXPECT_FALSE(java_main(class_file("main", 0x8)));
  EXPECT_FALSE(java_main(class_file("Main", 0x9)));
}

TEST(ClassFile, ThatIsCutShortHasNoMain) {
  const std::string bytes = class_file("main", 0x9);
  for (size_t size = 0; size + 2 < bytes.size(); ++size) {
    EXPECT_FALSE(java_main(bytes.substr(0, size))) << size;
  }
}

TEST(ElfFile, StaticMemoryIsTheSumOfItsLoadedSegments) {
  const struct {
    Elf64_Ehdr header{
        .e_ident = {0x7F, 'E', 'L', 'F', ELFCLASS64}, .e_phoff = sizeof(Elf64_Ehdr), .e_phnum = 3};
    Elf64_Phdr code{.p_type = PT_LOAD, .p_memsz = 1000};
    Elf64_Phdr note{.p_type = PT_NOTE, .p_memsz = 50};
    Elf64_Phdr data{.p_type = PT_LOAD, .p_memsz = 5'000'000'000};
  } file;
  const std::string_view bytes(reinterpret_cast<const char*>(&file), sizeof file);
  EXPECT_EQ(static_memory(bytes).count, 5'000'001'000U);
  EXPECT_EQ(static_memory(bytes.substr(0, bytes.size() - 1)).count, 1000U);
  EXPECT_EQ(static_memory(bytes.substr(1)).count, 0U);
}

}  // namespace
}  // namespace nonet::language
