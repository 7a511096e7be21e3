#pragma once

#include <deque>

#include "judge/course/report/report_writer.hpp"
#include "judge/term/judging/assignment.hpp"

namespace nonet::term {

// Grades students' latest work in the background. It stores nothing of its own: whatever has no
// current result is found again at the next start.
class GradingQueue {
 public:
  // In the order that they are served. Findings take longest, and no grade depends on them.
  enum class Need : std::uint8_t { hand_in, regrade, findings };

  GradingQueue(size_t workers, course::ReportWriter& reports);
  ~GradingQueue();

  void add(Assignment& assignment, const std::string& student, Need need);

  // Adds all the work whose result is missing, out of date or unfinished. Returns how much.
  size_t add_backlog(Assignment& assignment);

  // Whether findings may still come for this student.
  bool has(Assignment& assignment, const std::string& student) const;

 private:
  using Work = std::pair<Assignment*, std::string>;

  std::optional<std::pair<Work, Need>> take();
  void work(const std::stop_token& stop);
  void grade(const Work& work, Need need);

  size_t workers_;
  course::ReportWriter& reports_;
  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  std::array<std::deque<Work>, 3> waiting_;  // by need
  std::set<std::pair<Work, Need>> listed_;   // the same, to find one quickly
  std::map<Work, Need> under_way_;
  std::vector<std::jthread> threads_;
};

}  // namespace nonet::term
