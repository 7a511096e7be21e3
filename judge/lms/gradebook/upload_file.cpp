#include "judge/lms/gradebook/upload_file.hpp"

#include "judge/base/text/unicode.hpp"

namespace nonet::lms {
namespace {

std::string written_cell(std::string_view raw, bool always_quoted) {
  std::string cell = printable(trim(raw));
  // Moodle writes "-" for no time.
  const bool is_harmless = cell == "-" || (cell.starts_with('-') && parse_number(cell.substr(1)));
  if (cell.find_first_of("=+-@") == 0 && !is_harmless) cell.insert(0, "'");
  if (!always_quoted && cell.find_first_of(",;\"\n\t") == std::string::npos) return cell;
  return '"' + replace_all(cell, "\"", "\"\"") + '"';
}

}  // namespace

std::string upload_file(const LmsSheet& table, const std::vector<Words>& rows) {
  const sheet::Dialect& saved = table.sheet.dialect;
  const bool is_blackboard = table.lms == Lms::blackboard;
  const bool is_accepted = (is_blackboard && saved.separator == '\t') ||
                           (table.lms == Lms::canvas && saved.separator == ';');
  const std::string separator(1, is_accepted ? saved.separator : ',');
  std::string text;
  for (const Words& row : rows) {
    const Words cells =
        mapped(row, [&](const std::string& cell) { return written_cell(cell, is_blackboard); });
    text += join(cells, separator) + "\r\n";
  }
  if (is_blackboard && saved.utf16) return to_utf16(text);
  return saved.byte_order_mark ? "\xEF\xBB\xBF" + text : text;
}

}  // namespace nonet::lms
