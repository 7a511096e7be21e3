#pragma once

#include "judge/marking/marked_class.hpp"

// What a marker's forms do. Each runs in a transaction, and is safe to send twice. It throws
// HttpError if its page was out of date, and InputError for bad input. It returns the page to show
// next, below the first marking page.
namespace nonet::marking {

struct MarkerAction {
  const web::RequestContext& context;
  course::CourseStore& store;
  course::CourseStore& reader;  // for what several threads read, which can't enter the transaction
  const MarkedClass& all;
  const std::string& marker;
};

std::string give_mark(const MarkerAction& action);
std::string add_comment(const MarkerAction& action);
std::string take_back(const MarkerAction& action);
std::string change_saved_comment(const MarkerAction& action);
std::string remove_saved_comment(const MarkerAction& action);  // from every student
std::string comment_on_bug(const MarkerAction& action);

}  // namespace nonet::marking
