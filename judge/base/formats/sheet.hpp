#pragma once

#include "judge/base/text/text.hpp"
#include "judge/base/text/units.hpp"

namespace nonet::sheet {

constexpr Bytes file_limit = mebibytes(32);

struct Row {
  int line = 0;  // where it starts in the file, from 1
  Words cells;   // UTF-8 text, without the blanks around it: 007 stays 007

  // Empty past the row's end.
  const std::string& at(size_t column) const;
};

// How the file was saved, so that a file made from it can be saved in the same way.
struct Dialect {
  char separator = ',';
  bool utf16 = false;
  bool byte_order_mark = false;
};

struct Sheet {
  std::string name;
  Dialect dialect;
  std::vector<Row> rows;  // all non-blank rows, including any title and headings

  std::string place(const Row& row) const;                                   // "roster.csv:12"
  [[noreturn]] void fail(const Row& row, const std::string& message) const;  // InputError
};

// A sheet's file, as bytes that `parse` reads rightly. `encoding` is what the user gave for text
// that is not UTF-8. Without one, such text stays as it is, and a warning names the setting. Throws
// InputError if the bytes are not in that encoding.
std::string decoded(std::string bytes, const std::string& name, const std::string& encoding);

// Reads CSV as spreadsheets save it: in UTF-8, UTF-16 or Windows-1252, with any line ends, with
// commas, semicolons, tabs or bars between the cells, and with or without Excel's "sep=" line.
// `name` is the file's name in messages. Throws InputError for a workbook, or a quote that is never
// closed.
Sheet parse(std::string_view bytes, const std::string& name);

// A heading in lower case, without spaces or punctuation: "E-mail Address" and "email_address" are
// "emailaddress".
std::string heading_key(std::string_view heading);

}  // namespace nonet::sheet
