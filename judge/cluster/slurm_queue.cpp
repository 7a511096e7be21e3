#include "judge/cluster/slurm_queue.hpp"

#include <fmt/format.h>

#include "judge/base/assets.hpp"
#include "judge/base/cache/hash.hpp"
#include "judge/base/os/process.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::embedded {
const Assets& cluster_assets();
}

namespace nonet::cluster {
namespace {

constexpr std::string_view cluster_file = "cluster";

struct SlurmReply {
  bool is_ok = false;
  std::string output;
  std::string errors;
};

fs::path slurm_program(const std::string& name) {
  const auto path = find_program(name, environment("PATH"));
  if (path) return *path;
  throw InputError(name + " is not on PATH; run --slurm on a login node of the cluster, or use " +
                   "--shard with another scheduler");
}

std::string start_of(const Fd& file) {
  std::string text(4096, '\0');
  text.resize(checked(::pread(file.get(), text.data(), text.size(), 0), "read Slurm's answer"));
  return std::string(trim(text));
}

// Ctrl-C does not interrupt it; otherwise a job could be submitted and never cancelled.
SlurmReply ask_slurm(const std::string& name, const Words& arguments) {
  const Fd nothing(checked(::open("/dev/null", O_RDONLY | O_CLOEXEC), "open /dev/null"));
  const Fd output = make_nameless_file();
  const Fd errors = make_nameless_file();
  Child child({.program = slurm_program(name),
               .arguments = arguments,
               .descriptors = {nothing.get(), output.get(), errors.get()},
               .ends_by_itself = true,
               .gets_environment = true});
  return {child.finish() == 0, start_of(output), start_of(errors)};
}

// "1-4,7"
std::string ranges_of(const std::vector<size_t>& numbers) {
  Words ranges;
  for (size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    ranges.push_back(first == last ? std::to_string(numbers[first])
                                   : fmt::format("{}-{}", numbers[first], numbers[last]));
  }
  return join(ranges, ",");
}

}  // namespace

SlurmQueue::SlurmQueue(fs::path folder)
    : folder_(std::move(folder)),
      name_("nonet-" + to_text(Hasher().add(folder_.native()).finish()).substr(0, 12)) {
  if (const fs::path file = folder_ / cluster_file; is_file(file))
    cluster_ = trim(read_file(file, mebibytes(1)));
}

Words split_options(std::string_view text) {
  Words words(1);
  char quote = 0;
  for (const char c : text) {
    if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else if (quote == 0 && is_blank(c)) {
      words.emplace_back();
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) throw InputError("--sbatch " + in_quotes(text) + ": close its quote");
  std::erase(words, "");
  return words;
}

void require_slurm() {
  for (const char* name : {"sbatch", "squeue", "scancel"}) slurm_program(name);
}

std::string SlurmQueue::submit(const std::vector<size_t>& tasks, const Words& options,
                               const Words& arguments) {
  const fs::path script = folder_ / "task.sh";
  write_file(script, embedded::cluster_assets().at("task.sh"));
  // Of two options that clash, sbatch takes the later.
  Words words{"--nodes=1", "--ntasks=1"};
  words.insert(words.end(), options.begin(), options.end());
  words.insert(words.end(), {"--parsable", "--job-name=" + name_, "--array=" + ranges_of(tasks),
                             "--chdir=" + folder_.native(), "--output=%a.log", "--error=%a.log",
                             "--open-mode=append", script});
  words.insert(words.end(), arguments.begin(), arguments.end());
  const SlurmReply reply = ask_slurm("sbatch", words);
  if (!reply.is_ok) {
    throw InputError("sbatch refused the job; fix --sbatch or --slurm. It said:\n" + reply.errors);
  }
  // The answer is "ID" or "ID;CLUSTER". A site's wrapper may print other lines before it.
  const auto [id, cluster] =
      cut(std::string_view(reply.output).substr(reply.output.rfind('\n') + 1), ";");
  cluster_ = cluster;
  write_file(folder_ / cluster_file, cluster_);
  return printable_line(std::string(id) + (cluster_.empty() ? "" : " on the cluster " + cluster_));
}

Words SlurmQueue::selection() const {
  Words words{"--name=" + name_, fmt::format("--user={}", ::getuid())};
  if (!cluster_.empty()) words.push_back("--clusters=" + cluster_);
  return words;
}

std::optional<bool> SlurmQueue::is_busy() {
  Words words = selection();
  words.insert(words.end(), {"--noheader", "--all", "--format=%A"});
  const SlurmReply reply = ask_slurm("squeue", words);
  if (!reply.is_ok) return std::nullopt;
  // With --clusters, squeue may print a heading for the cluster as well.
  return std::ranges::any_of(split_lines(reply.output), [](std::string_view line) {
    return !trim(line).empty() && !line.starts_with("CLUSTER:");
  });
}

bool SlurmQueue::cancel() { return ask_slurm("scancel", selection()).is_ok; }

}  // namespace nonet::cluster
