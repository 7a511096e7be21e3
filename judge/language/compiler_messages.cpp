#include "judge/language/compiler_messages.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::language {
namespace {

constexpr size_t summary_limit = 300;

// Reads the start of `a.c:3:9: ...`, `a.pas(3,9) ...`, `--> a.rs:3:9` or `File "a.py", line 3`.
std::optional<CompilerMessage> read_place(std::string_view line,
                                          const std::vector<NamedBlob>& files) {
  line = trim(line);
  for (const std::string_view lead : {"--> ", "File \""}) {
    if (line.starts_with(lead)) line.remove_prefix(lead.size());
  }
  std::optional<CompilerMessage> found;
  for (const NamedBlob& file : files) {
    const size_t at = line.find(file.name);
    if (at == std::string::npos || (found && found->file.size() > file.name.size())) continue;
    if (at > 0 && (line[at - 1] != '/' || line.find_first_of(" :") < at)) continue;
    std::string_view rest = line.substr(at + file.name.size());
    for (const std::string_view mark : {":", "(", "\", line "}) {
      if (!rest.starts_with(mark)) continue;
      rest.remove_prefix(mark.size());
      const auto number = parse_whole(rest.substr(0, rest.find_first_not_of("0123456789")));
      rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of("0123456789:,) ")));
      if (number) found = {file.name, static_cast<size_t>(*number), std::string(rest)};
      break;
    }
  }
  return found;
}

// Python and Node.js say what is wrong on a later line, such as "SyntaxError: invalid syntax".
bool names_an_exception(std::string_view line) {
  const std::string_view name = cut(line, ": ").first;
  return name.ends_with("Error") && std::ranges::all_of(name, is_letter);
}

// Takes "error: " from the front, and says whether it is an error at all.
void read_severity(CompilerMessage& message) {
  const auto [first, rest] = cut(message.summary, ": ");
  const std::string severity = lower(first);
  if (severity == "warning" || severity == "hint") {
    message.is_error = false;
  } else if (!severity.starts_with("error") && severity != "fatal error" && severity != "fatal") {
    return;
  }
  message.summary = std::string(rest);
}

// These add to the message before or after them.
bool is_remark(std::string_view summary) {
  return summary.starts_with("note: ") || summary.starts_with("help: ") ||
         summary.starts_with("required ") || summary.starts_with("in ‘constexpr’") ||
         summary.starts_with("recursively required ");
}

}  // namespace

std::string CompilerMessage::in_words() const {
  return printable_line(fmt::format("{}:{}: {}", file, line, clip(summary, summary_limit)));
}

std::vector<CompilerMessage> read_messages(std::string_view output,
                                           const std::vector<NamedBlob>& files) {
  std::vector<CompilerMessage> messages;
  std::string_view previous;
  for (const std::string_view line : split_lines(output)) {
    auto message = read_place(line, files);
    // rustc names the place on the line after the message.
    if (message && trim(line).starts_with("-->")) message->summary = message->text = previous;
    if (message && !is_remark(message->summary)) messages.push_back(std::move(*message));
    previous = line;
    if (messages.empty() || line.starts_with("error") || line.starts_with("warning")) continue;
    CompilerMessage& last = messages.back();
    last.text.append(line).append("\n");
    if (last.summary.empty() && names_an_exception(line)) last.summary = line;
  }
  std::ranges::for_each(messages, read_severity);
  return messages;
}

std::vector<CompilerMessage> read_errors(std::string_view output,
                                         const std::vector<NamedBlob>& files) {
  std::vector<CompilerMessage> messages = read_messages(output, files);
  std::erase_if(messages, [](const CompilerMessage& message) { return !message.is_error; });
  return messages;
}

std::string reason_in(std::string_view output) {
  const auto lines = split_lines(trim(output));
  if (lines.empty()) return "the compiler fails, and prints nothing";
  const auto reason = std::ranges::find_if(lines, [](std::string_view line) {
    return has_text(lower(line), "error") || has_text(line, "undefined reference") ||
           has_text(line, "multiple definition");
  });
  return printable_line(clip(reason == lines.end() ? lines.back() : *reason, summary_limit));
}

std::string why_compiler_stopped(const sandbox::Outcome& outcome, const sandbox::Limits& limits) {
  using sandbox::Ending;
  if (!outcome.hit_a_limit()) return "";
  if (outcome.ending == Ending::wall_limit && outcome.delay > outcome.wall / 2)
    throw JudgeError("the machine is too busy to compile; grade again when it is quieter");
  const std::string reason = outcome.ending == Ending::time_limit   ? to_text(limits.time)
                             : outcome.ending == Ending::wall_limit ? to_text(limits.wall)
                             : outcome.ending == Ending::memory_limit
                                 ? to_text(limits.memory) + " of memory"
                                 : "the allowed output, files or processes";
  return "The compiler was stopped: it needed more than " + reason + ".\n";
}

}  // namespace nonet::language
