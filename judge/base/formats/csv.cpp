#include "judge/base/formats/csv.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/base/text/units.hpp"

namespace nonet {

std::string csv_row(const Words& cells) {
  Words written;
  for (const std::string& raw : cells) {
    std::string cell = printable(raw);
    const bool negative_number = cell.starts_with('-') && parse_number(cell.substr(1));
    const bool formula = trim(cell).find_first_of("=+-@") == 0 || cell.starts_with('\t');
    if (formula && !negative_number) cell.insert(0, "'");
    if (cell.find_first_of(",;\"\n\t") != std::string::npos) {
      cell = '"' + replace_all(cell, "\"", "\"\"") + '"';
    }
    written.push_back(std::move(cell));
  }
  return join(written, ",") + "\r\n";
}

}  // namespace nonet
