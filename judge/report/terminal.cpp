#include "judge/report/terminal.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::report {
namespace {

constexpr size_t paragraph_width = 88;

bool is_terminal(int fd) { return ::isatty(fd) != 0 && environment("TERM") != "dumb"; }

size_t cell_width(std::string_view cell) {
  size_t hidden = 0;
  for (size_t at = cell.find('\x1b'); at != std::string::npos; at = cell.find('\x1b', at + 1)) {
    hidden += cell.find('m', at) + 1 - at;
  }
  return display_width(cell) - hidden;
}

}  // namespace

Style Style::for_stream(int fd) { return {is_terminal(fd) && environment("NO_COLOR").empty()}; }

std::string Style::paint(const char* code, const std::string& text) const {
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : text;
}

std::string Style::verdict(grading::Verdict verdict) const {
  using grading::Verdict;
  std::string name = to_text(verdict);
  if (verdict == Verdict::je || verdict == Verdict::held) return paint("1;35", name);
  if (verdict == Verdict::set) return name;
  return verdict == Verdict::ac ? good(name) : verdict == Verdict::pe ? doubtful(name) : bad(name);
}

std::string table(const std::vector<TableRow>& rows, std::string_view alignment) {
  std::vector<size_t> widths;
  for (const TableRow& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t at = 0; at < row.size(); ++at)
      widths[at] = std::max(widths[at], cell_width(row[at]));
  }
  std::string text;
  for (const TableRow& row : rows) {
    std::string line;
    for (size_t at = 0; at < row.size(); ++at) {
      const std::string padding(widths[at] - cell_width(row[at]), ' ');
      const bool to_right = at < alignment.size() && alignment[at] == 'r';
      line += (to_right ? padding + row[at] : row[at] + padding) + "  ";
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

std::string indented(std::string_view text, size_t spaces) {
  std::string result;
  for (const std::string_view line : split_lines(text)) {
    result.append(line.empty() ? 0 : spaces, ' ').append(line).append("\n");
  }
  return result;
}

std::string wrapped(std::string_view text, size_t indent) {
  std::string result;
  size_t width = 0;
  for (const std::string_view word : split_blanks(text)) {
    if (width > 0) {
      const bool fits = indent + width + 1 + cell_width(word) <= paragraph_width;
      result += fits ? ' ' : '\n';
      width = fits ? width + 1 : 0;
    }
    result += word;
    width += cell_width(word);
  }
  return indented(result, indent);
}

ProgressBar::ProgressBar(size_t total) : total_(total), is_shown_(is_terminal(STDERR_FILENO)) {}

ProgressBar::~ProgressBar() {
  if (is_shown_) std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::update(size_t finished, double fraction) {
  constexpr size_t width = 30;
  if (!is_shown_ || since(last_drawn_) < std::chrono::milliseconds(100)) return;
  last_drawn_ = Clock::now();
  const std::string bar(static_cast<size_t>(fraction * width), '#');
  // The cursor goes back to the margin, so that a warning overwrites the bar.
  const std::string line =
      fmt::format("[{:<{}}] {:3.0f}%  {} of {} done, {:.0f} s\x1b[K\r", bar, width, 100 * fraction,
                  finished, total_, seconds(since(start_)));
  std::fputs(line.c_str(), stderr);
}

}  // namespace nonet::report
