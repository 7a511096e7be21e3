#include "judge/lms/roster/workbook.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/assets.hpp"
#include "judge/base/error.hpp"
#include "judge/base/formats/sheet.hpp"
#include "judge/base/os/process.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::embedded {
const Assets& lms_assets();
}

namespace nonet::lms {
namespace {

// What it printed, or nothing if it failed.
std::optional<std::string> run_python(Words arguments) {
  const auto python = find_program("python3", "/usr/bin:" + environment("PATH"));
  if (!python) return std::nullopt;
  arguments.insert(arguments.begin(), {"-I", "-c"});
  return output_of({*python, arguments}, std::chrono::seconds(120));
}

}  // namespace

std::string workbook_as_csv(std::string_view bytes, const std::string& name) {
  const TemporaryFolder folder;
  const fs::path workbook = folder.path() / "roster.xlsx";
  const fs::path csv = folder.path() / "roster.csv";
  write_file(workbook, bytes);
  const std::string script(embedded::lms_assets().at("workbook_to_csv.py"));
  const auto chosen = run_python({script, workbook, csv});
  if (!chosen) {
    throw InputError(name +
                     (run_python({"import openpyxl"})
                          ? ": this is not an .xlsx workbook, or it is damaged; save it as CSV"
                          : ": this is a workbook; save it as CSV, or install the package "
                            "python3-openpyxl, which reads .xlsx"));
  }
  if (!chosen->empty()) {
    spdlog::warn("{}: only its first sheet, {}, is read", name, in_quotes(*chosen));
  }
  return read_file(csv, sheet::file_limit);
}

}  // namespace nonet::lms
