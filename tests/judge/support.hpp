#pragma once

#include <fstream>
#include <functional>
#include <string>

#include "judge/base/os/files.hpp"

namespace nonet::test {

// A temporary folder to put files in.
struct Folder : TemporaryFolder {
  fs::path write(const fs::path& name, std::string_view contents) const {
    fs::path file = path() / name;
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << contents;
    return file;
  }
};

// The message of the InputError that `action` throws.
inline std::string complaint(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no complaint";
}

// Without a byte-order mark.
inline std::string utf16(std::u16string_view text, bool big_endian = false) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

// A row of a table: what goes in, and what should come out.
struct Row {
  std::string given;
  std::string wanted;
};

}  // namespace nonet::test
