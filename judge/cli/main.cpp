#include <sys/resource.h>

#include <csignal>

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "judge/base/os/interrupt.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/cli/adjust.hpp"
#include "judge/cli/backup.hpp"
#include "judge/cli/doctor.hpp"
#include "judge/cli/drop.hpp"
#include "judge/cli/extend.hpp"
#include "judge/cli/gen.hpp"
#include "judge/cli/grade.hpp"
#include "judge/cli/gradebook.hpp"
#include "judge/cli/harden.hpp"
#include "judge/cli/import.hpp"
#include "judge/cli/init.hpp"
#include "judge/cli/mark.hpp"
#include "judge/cli/merge.hpp"
#include "judge/cli/pack.hpp"
#include "judge/cli/pick.hpp"
#include "judge/cli/rescore.hpp"
#include "judge/cli/review.hpp"
#include "judge/cli/run.hpp"
#include "judge/cli/serve.hpp"
#include "judge/cli/show.hpp"
#include "judge/cli/statement.hpp"
#include "judge/cli/stress.hpp"
#include "judge/cli/submit.hpp"
#include "judge/cli/undo.hpp"
#include "judge/cli/verify.hpp"

namespace nonet::cli {
namespace {

// Resets the streams, signals and limits inherited from the parent, and sets up logging.
void prepare_process() {
  for (int fd = ::open("/dev/null", O_RDWR); fd >= 0; fd = ::open("/dev/null", O_RDWR)) {
    if (fd <= STDERR_FILENO) continue;  // it fills a closed standard stream
    ::close(fd);
    break;
  }
  std::signal(SIGCHLD, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::min<rlim_t>(files.rlim_max, 65536);
  ::setrlimit(RLIMIT_NOFILE, &files);
  defer_interrupts();
  spdlog::set_default_logger(spdlog::stderr_logger_mt("nonet"));
  spdlog::set_pattern("nonet: %l: %v");
}

// In reverse order, as CLI11 wants them. "-x.c" is a file if it exists and no flag has that name.
Words read_arguments(std::span<char*> words, const std::vector<Subcommand>& commands) {
  Words arguments(words.rbegin(), words.rend());
  for (std::string& word : arguments) {
    const auto is_flag_of = [&](const Subcommand& command) {
      return command.parser->get_option_no_throw(word) != nullptr;
    };
    if (word.starts_with('-') && word != "--" && (is_file(word) || is_folder(word)) &&
        std::ranges::none_of(commands, is_flag_of)) {
      word.insert(0, "./");
    }
  }
  return arguments;
}

Exit dispatch(std::span<char*> words) {
  CLI::App app("Nonet compiles programs, runs them in a sandbox on test cases, and grades them.",
               "nonet");
  app.set_version_flag("--version", "nonet " NONET_VERSION);
  app.footer("Example:\n  nonet grade sudoku-checker submissions/");
  app.require_subcommand(1);
  const std::vector<Subcommand> commands{
      add_grade(app),   add_run(app),       add_review(app), add_show(app),   add_mark(app),
      add_adjust(app),  add_extend(app),    add_pick(app),   add_drop(app),   add_undo(app),
      add_rescore(app), add_gradebook(app), add_merge(app),  add_doctor(app), add_init(app),
      add_import(app),  add_gen(app),       add_verify(app), add_harden(app), add_stress(app),
      add_pack(app),    add_statement(app), add_serve(app),  add_submit(app), add_backup(app)};
  const Words names =
      mapped(commands, [](const Subcommand& command) { return command.parser->get_name(); });
  if (words.empty()) throw InputError("name a command\n\n" + app.help());
  if (words[0][0] != '-' && !contains(names, words[0])) {
    throw InputError("unknown command " + in_quotes(words[0]) + "; " + suggest(words[0], names));
  }
  try {
    app.parse(read_arguments(words, commands));
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Exit::done;
  } catch (const CLI::ParseError& error) {
    const std::string command = contains(names, words[0]) ? words[0] + std::string(" ") : "";
    throw InputError(error.what() + ("; see `nonet " + command + "--help`"));
  }
  return std::ranges::find_if(commands, [](auto& command) { return command.parser->parsed(); })
      ->run();
}

Exit print_error(const std::exception& error, Exit status) {
  std::fputs(("nonet: " + printable(trim(error.what())) + "\n").c_str(), stderr);
  return status;
}

// The one place where errors become messages and exit statuses.
Exit run_nonet(std::span<char*> words) {
  try {
    prepare_process();
    return dispatch(words);
  } catch (const Interrupted&) {
    std::fputs("nonet: interrupted\n", stderr);
    deliver_interrupts();
    return Exit::our_fault;
  } catch (const InputError& error) {
    return print_error(error, Exit::bad_input);
  } catch (const std::exception& error) {
    return print_error(error, Exit::our_fault);
  }
}

}  // namespace
}  // namespace nonet::cli

int main(int count, char** words) {
  return static_cast<int>(nonet::cli::run_nonet({words + 1, words + count}));
}
