#pragma once

#include <string>
#include <string_view>

// Rosters that are saved as .xlsx. Python's openpyxl reads them.
namespace nonet::lms {

// An .xlsx file is a zip.
inline bool is_workbook(std::string_view bytes) { return bytes.starts_with("PK\3\4"); }

// The first visible sheet that is not empty, as CSV. Logs a warning if there are others. `name` is
// the file's name in messages. Throws InputError.
std::string workbook_as_csv(std::string_view bytes, const std::string& name);

}  // namespace nonet::lms
