#pragma once

#include "judge/marking/marked_class.hpp"

// The values of the marking pages' templates.
namespace nonet::marking {

Json class_values(const MarkedFolder& folder, const MarkedClass& all);
Json student_values(const MarkedFolder& folder, const MarkedClass& all, size_t index);
Json bug_values(const MarkedFolder& folder, const MarkedClass& all);

// Changes when a bug's students or their work change.
std::string members_hash(const course::ClassResults& grades, const std::vector<size_t>& students);

}  // namespace nonet::marking
