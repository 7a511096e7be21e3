#include "judge/authoring/import/shell_command.hpp"

#include <span>

#include "judge/base/text/unicode.hpp"
#include "judge/source/scanner.hpp"

namespace nonet::authoring {
namespace {

using problem::Framework;
using source::is_one_of;

// Stands for an echo whose output goes to the next command.
constexpr std::string_view piped_echo = "echo |";

[[noreturn]] void refuse_command(const Words& command) {
  throw InputError("Nonet has no way to run " + in_quotes(join(command, " ")));
}

// The commands between && and ;. Only quotes, < and `echo TEXT |` are understood besides.
std::vector<Words> commands_in(const std::string& script) {
  std::vector<Words> commands(1);
  std::optional<std::string> word;
  char quote = 0;
  const auto end_word = [&] {
    if (word) commands.back().push_back(*std::exchange(word, {}));
  };
  for (const char c : replace_all(script, "&&", ";")) {
    if (c == quote || (quote == 0 && (c == '"' || c == '\''))) {
      quote = quote == 0 ? c : '\0';
      word = word.value_or("");
    } else if (quote == 0 && c == '|' && !commands.back().empty() &&
               commands.back().front() == "echo") {
      end_word();
      commands.back().front() = piped_echo;
      commands.emplace_back();
    } else if (quote != '\'' && has_text(quote == 0 ? "|>$`&()" : "$`", {&c, 1})) {
      throw InputError("only a shell can run " + in_quotes(script));
    } else if (quote == 0 && (is_blank(c) || c == ';' || c == '<')) {
      end_word();
      if (c == '<') commands.back().emplace_back("<");
      if (c == ';' || c == '\n') commands.emplace_back();
    } else {
      word = word.value_or("") + c;
    }
  }
  end_word();
  std::erase(commands, Words());
  return commands;
}

// A program that is built from one source is that source's. With several, it is the whole
// submission.
void read_compile(const Words& command, ShellTest& test) {
  Words sources;
  Words& flags = test.flags[has_text(command.front(), "++") ? "cpp" : "c"];
  for (const std::string& word : command) {
    if (source::is_named_as_code(word) && !word.ends_with(".h")) sources.push_back(word);
    for (const std::string_view start : {"-std=", "-W", "-D", "-l", "-pedantic", "-pthread"}) {
      if (word.starts_with(start) && word != "-lm") flags.push_back(word);
    }
  }
  if (sources.size() == 1 && !has_text(sources.front(), "*")) test.main = sources.front();
}

void read_preparation(const Words& command, const Words& last, ShellTest& test) {
  const std::string& program = command.front();
  if (is_one_of(program, "gcc g++ cc c++ clang clang++")) {
    read_compile(command, test);
  } else if (is_one_of(program, "make cmake")) {
    if (!test.build) test.build.emplace();
    test.build->commands.push_back(command);
  } else if (program == piped_echo && &command + 1 == &last) {
    const bool has_escapes = command.size() > 1 && command[1] == "-e";
    test.input = join({command.begin() + (has_escapes ? 2 : 1), command.end()}, " ");
    if (has_escapes) test.input = replace_all(test.input, "\\n", "\n");
  } else if (contains(command, "install") || contains(command, "update")) {
    test.left_out.push_back(join(command, " "));
  } else if (!is_one_of(program, "javac chmod rm echo")) {
    refuse_command(command);
  }
}

void read_test_files(const Words& command, std::span<const std::string> words, ShellTest& test) {
  for (const std::string& word : words) {
    if (word == "-k" || word == "-m" || has_text(word, "::") || word.starts_with("--tests") ||
        word.starts_with("-Dtest"))
      throw InputError(in_quotes(join(command, " ")) +
                       " runs only some tests of a file; give the " +
                       R"(whole file to a group with "tests", and its points as "weights")");
    if (word.starts_with('-') || word == "discover" || test.framework == Framework::junit) continue;
    const bool is_module =
        test.framework == Framework::unittest && !word.ends_with(".py") && !has_text(word, "/");
    test.test_files.push_back(is_module ? replace_all(word, ".", "/") : word);
  }
}

void read_run(Words command, ShellTest& test) {
  if (const auto mark = std::ranges::find(command, "<"); command.end() - mark > 1) {
    test.input_file = mark[1];
    command.erase(mark, mark + 2);
  }
  if (command.empty()) refuse_command(command);
  std::span<const std::string> rest = command;
  const std::string program = fs::path(rest.front()).filename();
  const bool is_python = program.starts_with("python");
  const bool is_interpreted = is_python || is_one_of(program, "java node");
  const bool is_module = is_python && rest.size() > 2 && rest[1] == "-m";
  const std::string& tool = is_module ? rest[2] : program;
  if (is_one_of(tool, "pytest py.test unittest") ||
      (is_one_of(tool, "gradle gradlew mvn mvnw") && contains(rest, "test"))) {
    test.framework = tool == "unittest"       ? Framework::unittest
                     : tool.starts_with("py") ? Framework::pytest
                                              : Framework::junit;
    return read_test_files(command, rest.subspan(is_module ? 3 : 1), test);
  }
  if (is_interpreted && !is_module) {
    for (rest = rest.subspan(1); rest.size() > 1 && rest.front().starts_with('-');) {
      if (is_one_of(rest.front(), "-c -e -jar")) refuse_command(command);
      rest = rest.subspan(is_one_of(rest.front(), "-cp -classpath") ? 2 : 1);
    }
    if (rest.empty()) refuse_command(command);
    const bool is_class = program == "java" && !rest.front().ends_with(".java");
    test.main = is_class ? replace_all(rest.front(), ".", "/") + ".java" : rest.front();
  } else if (!has_text(rest.front(), "/") || (!test.build && test.flags.empty())) {
    refuse_command(command);
  } else if (test.build) {
    test.build->program = fs::path(rest.front()).lexically_normal();
    test.main.clear();
  }
  test.arguments.assign(rest.begin() + 1, rest.end());
}

}  // namespace

ShellTest read_shell_test(const std::string& setup, const std::string& run) {
  if (commands_in(run).empty()) throw InputError("it has no command to run");
  ShellTest test;
  const std::vector<Words> commands = commands_in(setup + "\n" + run);
  for (const Words& command : std::span(commands).first(commands.size() - 1))
    read_preparation(command, commands.back(), test);
  read_run(commands.back(), test);
  if (test.build && test.build->program.empty()) refuse_command(test.build->commands.front());
  return test;
}

}  // namespace nonet::authoring
