#pragma once

#include "judge/course/grades/class_results.hpp"
#include "judge/web/login.hpp"

namespace nonet::marking {

// The folder that a request is about, as the site that has the marking pages gives it.
struct MarkedFolder {
  course::CourseStore& reader;  // so that no page waits for another's write
  course::CourseStore& writer;
  std::string path;    // of its first marking page
  std::string marker;  // who is marking
  std::function<void()> on_change;
};

// The class as one request sees it. It has no test results, so it is quick to read.
struct MarkedClass {
  MarkedClass(course::CourseStore& store, const web::RequestContext& context);

  // The student whose key is in the path. Throws HttpError.
  size_t index_of(const std::string& key) const;
  std::string label(size_t index) const;  // their name, unless names are hidden
  bool needs_marking(size_t index) const;
  size_t marked() const;

  course::GradingSetup setup;
  bool hides_names;
  std::vector<course::StudentRecord> entries;  // with names hidden, in an order that tells nothing
  Words keys;
  std::vector<course::Marks> marks;
};

constexpr std::string_view names_cookie = "nonet_names";

// Stands for a student in an address, which thus never shows a name.
std::string key_of(const std::string& id);

}  // namespace nonet::marking
