#include "judge/base/formats/sheet.hpp"

#include <map>

#include <csv.h>

#include "judge/base/error.hpp"
#include "judge/base/text/encoding.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::sheet {
namespace {

constexpr std::string_view separators = "\t;,|";
constexpr size_t cell_count_limit = 4'000'000;

// Also trims the Unicode spaces that come with text pasted from a web page.
std::string_view without_padding(std::string_view cell) {
  for (size_t before = 0; before != cell.size();) {
    before = cell.size();
    cell = trim(cell);
    for (const std::string_view space : {"\u00A0", "\u200B", "\u202F", "\u3000", "\uFEFF"}) {
      if (cell.starts_with(space)) cell.remove_prefix(space.size());
      if (cell.ends_with(space)) cell.remove_suffix(space.size());
    }
  }
  return cell;
}

// Splits text into rows. It is fed a line at a time, since libcsv does not count them.
class Splitter {
 public:
  Splitter(std::string_view text, char separator) {
    csv_init(&parser_, 0);
    csv_set_delim(&parser_, separator);
    csv_set_space_func(&parser_, [](unsigned char c) { return c == ' ' ? 1 : 0; });
    int line = 0;
    while (!text.empty() && cell_count <= cell_count_limit) {
      const std::string_view piece = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
      text.remove_prefix(piece.size());
      ++line;
      if (row_.line == 0 && piece.find_first_not_of(" \n") == std::string_view::npos) continue;
      if (row_.line == 0) row_.line = line;
      csv_parse(&parser_, piece.data(), piece.size(), on_cell, on_row, this);
    }
    csv_parse(&parser_, "\n", 1, on_cell, on_row, this);
    unclosed_line = row_.line;
  }
  Splitter(const Splitter&) = delete;
  ~Splitter() { csv_free(&parser_); }

  std::vector<Row> rows;
  size_t cell_count = 0;
  int unclosed_line = 0;

 private:
  static void on_cell(void* bytes, size_t size, void* splitter) {
    auto& self = *static_cast<Splitter*>(splitter);
    if (++self.cell_count > cell_count_limit) return;
    std::string_view cell = without_padding({static_cast<const char*>(bytes), size});
    // ="007" is how programs stop Excel from dropping zeros.
    if (cell.size() > 2 && cell.starts_with("=\"") && cell.find('"', 2) == cell.size() - 1) {
      cell = cell.substr(2, cell.size() - 3);
    }
    self.row_.cells.emplace_back(cell);
  }

  static void on_row(int /*terminator*/, void* splitter) {
    auto& self = *static_cast<Splitter*>(splitter);
    if (!std::ranges::all_of(self.row_.cells, &std::string::empty)) {
      self.rows.push_back(std::move(self.row_));
    }
    self.row_ = {};
  }

  csv_parser parser_{};
  Row row_;
};

// The separator that gives the most rows of one width. In a tie the comma loses, since names and
// numbers hold commas.
char likeliest_separator(std::string_view text) {
  char best = ',';
  size_t best_count = 0;
  for (const char separator : separators) {
    const Splitter sample(text.substr(0, 65536), separator);
    std::map<size_t, size_t> rows_of_width;
    size_t split = 0;
    size_t alike = 0;
    for (const Row& row : sample.rows) {
      if (row.cells.size() == 1) continue;
      ++split;
      alike = std::max(alike, ++rows_of_width[row.cells.size()]);
    }
    if (split + alike > best_count) {
      best = separator;
      best_count = split + alike;
    }
  }
  return best;
}

// The line of the first quoted cell that has text after its closing quote, or 0. After a stray
// quote, libcsv silently joins all rows up to the next quote into one cell.
int line_of_runaway_quote(std::string_view text, char separator) {
  int line = 1;
  bool at_start = true;
  for (size_t at = 0; at < text.size(); ++at) {
    if (at_start && text[at] == '"') {
      const int opened = line;
      for (++at; at < text.size() && (text[at] != '"' || text.substr(at, 2) == "\"\""); ++at) {
        if (text[at] == '"') ++at;
        if (text[at] == '\n') ++line;
      }
      const size_t after = text.find_first_not_of(' ', at + 1);
      if (after < text.size() && text[after] != separator && text[after] != '\n') return opened;
      at_start = false;
    } else {
      at_start = text[at] == separator || text[at] == '\n' || (at_start && text[at] == ' ');
      if (text[at] == '\n') ++line;
    }
  }
  return 0;
}

}  // namespace

const std::string& Row::at(size_t column) const {
  static const std::string nothing;
  return column < cells.size() ? cells[column] : nothing;
}

std::string Sheet::place(const Row& row) const { return name + ":" + std::to_string(row.line); }

void Sheet::fail(const Row& row, const std::string& message) const {
  throw InputError(place(row) + ": " + message);
}

std::string decoded(std::string bytes, const std::string& name, const std::string& encoding) {
  if (!needs_encoding(bytes) || bytes.find('\0') != std::string::npos) return bytes;
  if (encoding.empty()) {
    warn_of_assumed_encoding({name});
    return bytes;
  }
  std::string text = to_utf8(bytes, encoding);
  const std::vector<std::string_view> lines = split_lines(text);
  if (const auto bad = std::ranges::find_if(lines, has_undecoded_bytes); bad != lines.end()) {
    Sheet{name}.fail({static_cast<int>(bad - lines.begin()) + 1},
                     "this line is not in the encoding " + in_quotes(encoding) +
                         "; give the right one with --encoding, or save the sheet as UTF-8");
  }
  return text;
}

Sheet parse(std::string_view bytes, const std::string& name) {
  if (Bytes{bytes.size()} > file_limit) {
    throw InputError(name + ": it is over " + to_text(file_limit) + "; export fewer columns");
  }
  std::string text = unix_line_ends(to_utf8(bytes));
  if (text.ends_with('\x1a')) text.pop_back();
  if (bytes.starts_with("PK\3\4") || text.find('\0') != std::string::npos) {
    throw InputError(name + ": this is a workbook or some other binary file; save it as CSV");
  }
  Sheet sheet{name, {',', is_utf16(bytes), bytes.starts_with("\xEF\xBB\xBF")}};
  const std::string first = lower(replace_all(text.substr(0, text.find('\n')), "\"", ""));
  if (first.starts_with("sep=") && first.size() > 4 && has_text(separators, first.substr(4, 1))) {
    sheet.dialect.separator = first[4];
    text.erase(0, text.find('\n'));
  } else {
    sheet.dialect.separator = likeliest_separator(text);
  }
  Splitter splitter(text, sheet.dialect.separator);
  if (splitter.cell_count > cell_count_limit) {
    throw InputError(name + ": it has more than " + count_of(cell_count_limit, "cell") +
                     "; export fewer columns");
  }
  const int runaway = line_of_runaway_quote(text, sheet.dialect.separator);
  if (const int line = runaway != 0 ? runaway : splitter.unclosed_line; line != 0) {
    sheet.fail({line},
               "a cell starts with a quote (\") and does not end with one; put the whole cell in "
               "quotes, and double those inside it");
  }
  sheet.rows = std::move(splitter.rows);
  return sheet;
}

std::string heading_key(std::string_view heading) {
  std::string key = caseless(heading);
  std::erase_if(key, [](char c) { return (c & 0x80) == 0 && !is_letter(c) && !is_digit(c); });
  return key;
}

}  // namespace nonet::sheet
