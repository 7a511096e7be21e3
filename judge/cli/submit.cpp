#include "judge/cli/submit.hpp"

#include <termios.h>

#include <nlohmann/json.hpp>

#include "judge/base/os/interrupt.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/contest/client/client.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::cli {
namespace {

struct SubmitArguments {
  std::string server;
  std::string user;
  std::string label;
  Words files;
  std::string language;
  bool no_wait = false;
  bool json = false;
};

// A terminal that does not show what is typed, for as long as this lives.
class SilentTerminal {
 public:
  explicit SilentTerminal(int fd) : fd_(fd) {
    ::tcgetattr(fd_, &before_);
    termios silent = before_;
    silent.c_lflag = (silent.c_lflag & ~ECHO) | ECHONL;
    ::tcsetattr(fd_, TCSANOW, &silent);
  }
  SilentTerminal(const SilentTerminal&) = delete;
  ~SilentTerminal() { ::tcsetattr(fd_, TCSANOW, &before_); }

 private:
  int fd_;
  termios before_{};
};

std::string password_for(const std::string& user) {
  if (std::string given = environment("NONET_PASSWORD"); !given.empty()) return given;
  if (::isatty(STDIN_FILENO) == 0) {
    throw InputError("there is no terminal to ask for the password; set NONET_PASSWORD");
  }
  const SilentTerminal silent(STDIN_FILENO);
  std::fputs(("Password for " + printable_line(user) + ": ").c_str(), stderr);
  pollfd typed{STDIN_FILENO, POLLIN, 0};
  wait_for({&typed, 1});
  std::string line(1024, '\0');
  line.resize(checked(::read(STDIN_FILENO, line.data(), line.size()), "read the password"));
  return line.substr(0, line.find('\n'));
}

std::vector<NamedBlob> files_to_submit(const Words& names) {
  const submission::Submission work = submission::read(submission::single_upload(as_paths(names)));
  if (work.held) throw InputError("this can't be submitted: " + for_staff(*work.held));
  if (work.files.empty()) throw InputError("there is no text file in it; name your source code");
  return work.files;
}

Exit submit_files(const SubmitArguments& arguments) {
  web::Url url = web::parse_url(arguments.server);
  const std::vector<NamedBlob> files = files_to_submit(arguments.files);
  contest::ContestClient client(std::move(url), arguments.user, password_for(arguments.user));
  const std::string id = client.submit(arguments.label, arguments.language, files);
  const std::string receipt = "Submission " + printable_line(id) + " is received.\n";
  if (arguments.no_wait) {
    print(arguments.json ? json_text({{"format", 1}, {"id", id}, {"status", "pending"}}) : receipt);
    return Exit::done;
  }
  std::fputs(receipt.c_str(), stderr);
  const Json feedback = client.await_verdict(id);
  print(arguments.json ? json_text(feedback) : printable(feedback.value("text", "")));
  if (feedback.at("status") == "delayed") {
    throw JudgeError(
        "its verdict is delayed, since the judge failed. It keeps its time and costs you "
        "nothing, so don't send it again");
  }
  return feedback.at("verdict") == "AC" ? Exit::done : Exit::failed;
}

}  // namespace

Subcommand add_submit(CLI::App& app) {
  Subcommand command(app, "submit",
                     "Send a program to a contest or a course, and wait for its verdict",
                     "nonet submit --server http://127.0.0.1:8080 --user ada A main.c");
  auto& arguments = command.calls(submit_files);
  command.parser->footer("It asks for your password, unless NONET_PASSWORD holds it.\n\n" +
                         command.parser->get_footer());
  command.argument("LABEL", arguments.label, "The problem's label, or the assignment's id");
  command.argument("FILE", arguments.files, "The program's files, or its folder");
  command.option("--server URL", arguments.server, "The server's address")->required();
  command.option("--user NAME", arguments.user, "Your user name, or the team's")->required();
  command.option("--language ID", arguments.language,
                 "The language (default: the files' names decide)");
  command.flag("--no-wait", arguments.no_wait, "Do not wait for the verdict");
  command.json_flag(arguments.json);
  return command;
}

}  // namespace nonet::cli
