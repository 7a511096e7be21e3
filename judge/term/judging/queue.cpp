#include "judge/term/judging/queue.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/os/interrupt.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/course/intake/backlog.hpp"

namespace nonet::term {
namespace {

constexpr auto pause_before_retry = std::chrono::seconds(5);

}  // namespace

GradingQueue::GradingQueue(size_t workers, course::ReportWriter& reports)
    : workers_(workers), reports_(reports) {
  while (threads_.size() < workers)
    threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

GradingQueue::~GradingQueue() {
  for (std::jthread& thread : threads_) thread.request_stop();
}

void GradingQueue::add(Assignment& assignment, const std::string& student, Need need) {
  const std::scoped_lock lock(mutex_);
  const Work work{&assignment, student};
  if (listed_.emplace(work, need).second) waiting_.at(static_cast<size_t>(need)).push_back(work);
  changed_.notify_all();
}

size_t GradingQueue::add_backlog(Assignment& assignment) {
  const auto problem = assignment.problem();
  const Words ids = course::Backlog(assignment.reader, assignment.context, problem->thorough,
                                    course::Reuse::finished)
                        .ids();
  for (const std::string& id : ids) add(assignment, id, Need::regrade);
  return ids.size();
}

bool GradingQueue::has(Assignment& assignment, const std::string& student) const {
  const std::scoped_lock lock(mutex_);
  const Work work{&assignment, student};
  const auto next = listed_.lower_bound({work, Need::hand_in});
  return under_way_.contains(work) || (next != listed_.end() && next->first == work);
}

// One student's work is never graded twice at once, so an older result can't replace a newer one.
// One worker stays free of findings, for the next hand-in.
std::optional<std::pair<GradingQueue::Work, GradingQueue::Need>> GradingQueue::take() {
  for (const Need need : {Need::hand_in, Need::regrade, Need::findings}) {
    if (need == Need::findings && under_way_.size() >= std::max<size_t>(workers_ - 1, 1)) break;
    std::deque<Work>& line = waiting_.at(static_cast<size_t>(need));
    const auto first =
        std::ranges::find_if(line, [&](const Work& one) { return !under_way_.contains(one); });
    if (first == line.end()) continue;
    const std::pair job{*first, need};
    line.erase(first);
    listed_.erase(job);
    under_way_.insert(job);
    return job;
  }
  return std::nullopt;
}

void GradingQueue::work(const std::stop_token& stop) {
  try {
    while (!stop.stop_requested()) {
      std::unique_lock lock(mutex_);
      std::optional<std::pair<Work, Need>> job;
      if (!changed_.wait(lock, stop, [&] { return (job = take()).has_value(); })) return;
      lock.unlock();
      grade(job->first, job->second);
      lock.lock();
      under_way_.erase(job->first);
      changed_.notify_all();
    }
  } catch (const Interrupted&) {
    spdlog::debug("grading stops; what was under way is graded after the next start");
  }
}

void GradingQueue::grade(const Work& work, Need need) {
  Assignment& assignment = *work.first;
  const auto problem = assignment.problem();
  const bool wants_findings = need == Need::findings;
  try {
    course::Backlog backlog(
        assignment.writer, assignment.context, wants_findings ? problem->thorough : problem->quick,
        wants_findings ? course::Reuse::finished : course::Reuse::same_fingerprint, work.second,
        problem->fingerprint);
    backlog.grade({});
    if (backlog.size() > 0) reports_.note_change(assignment.folder);
    if (!wants_findings) add(assignment, work.second, Need::findings);
  } catch (const std::exception& error) {
    spdlog::error("{}: the work of {} will be graded again: {}", assignment.config.id,
                  printable_line(work.second), printable(error.what()));
    wait_for({}, pause_before_retry);
    add(assignment, work.second, wants_findings ? need : Need::regrade);
  }
}

}  // namespace nonet::term
