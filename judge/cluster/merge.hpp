#pragma once

#include "judge/course/service.hpp"

namespace nonet::cluster {

// The output folders of all the shards of one class.
class Shards {
 public:
  // Throws InputError if one is missing, unfinished or named twice, or if they differ in problem,
  // uploads or policy.
  explicit Shards(std::vector<fs::path> folders);

  // The setup of the whole class. If the shards have no policy or roster, that of `old` is kept.
  course::GradingSetup whole_setup(const std::optional<course::GradingSetup>& old) const;

  // Adds their work and results to `target`, whose decisions and other work stay. It warns if the
  // machines had different compilers or sandboxes.
  void copy_to(course::CourseStore& target) const;

 private:
  std::vector<fs::path> folders_;
  std::vector<course::GradingSetup> setups_;
};

// Joins shards into the output folder `out`, and writes its reports. Throws InputError.
course::ClassReport merge(const std::vector<fs::path>& folders, const fs::path& out);

}  // namespace nonet::cluster
