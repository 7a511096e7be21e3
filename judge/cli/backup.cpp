#include "judge/cli/backup.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/formats/json.hpp"
#include "judge/base/text/time.hpp"
#include "judge/store/backup.hpp"

namespace nonet::cli {
namespace {

struct BackupArguments {
  std::string folder;
  std::string out;
  bool json = false;
};

std::string name_beside(const std::string& folder) {
  const std::string dated = fs::weakly_canonical(folder).native() +
                            format_time("-backup-%Y%m%d-%H%M%S", now(), Zone::local());
  std::string name = dated;
  for (int number = 2; fs::exists(name); ++number) name = fmt::format("{}-{}", dated, number);
  return name;
}

Exit back_up(const BackupArguments& arguments) {
  const fs::path copy = arguments.out.empty() ? name_beside(arguments.folder) : arguments.out;
  const size_t files = store::back_up_folder(arguments.folder, copy);
  print(arguments.json
            ? json_text({{"format", 1}, {"out", copy.native()}, {"files", files}})
            : fmt::format("Copied {} to {}.\nTo restore it, use that folder in place of {}.\n",
                          count_of(files, "file"), to_text(copy),
                          to_text(fs::path(arguments.folder))));
  return Exit::done;
}

}  // namespace

Subcommand add_backup(CLI::App& app) {
  Subcommand command(app, "backup",
                     "Copy a term, a contest or an output folder, even while it is in use",
                     "nonet backup spring --out /media/disk/spring-week3");
  auto& arguments = command.calls(back_up);
  command.argument("DIR", arguments.folder,
                   "The --data of `nonet serve`, or the --out of `nonet grade`");
  command.option("--out DIR", arguments.out,
                 "A new folder for the copy (default: beside DIR, with the time)");
  command.json_flag(arguments.json);
  return command;
}

}  // namespace nonet::cli
