#include "judge/marking/marked_class.hpp"

namespace nonet::marking {

std::string key_of(const std::string& id) {
  return to_text(Hasher().add("student").add(id).finish()).substr(0, 16);
}

MarkedClass::MarkedClass(course::CourseStore& store, const web::RequestContext& context)
    : setup(store.setup().value()), hides_names(context.request.cookie(names_cookie) == "hidden") {
  std::map<std::string, course::StudentRecord> in_order;
  for (course::StudentRecord& entry : course::read_entries(store).entries) {
    if (entry.latest_bundle == course::no_work) continue;
    const std::string place = hides_names ? key_of(entry.work.id) : entry.work.id;
    in_order.emplace(place, std::move(entry));
  }
  for (auto& [place, entry] : in_order) {
    keys.push_back(key_of(entry.work.id));
    marks.push_back(course::marks_of(entry, setup.rubric));
    entries.push_back(std::move(entry));
  }
}

size_t MarkedClass::index_of(const std::string& key) const {
  const auto found = std::ranges::find(keys, key);
  if (found == keys.end()) throw web::HttpError(404, "This class has no such submission.");
  return found - keys.begin();
}

std::string MarkedClass::label(size_t index) const {
  return hides_names ? "Student " + keys[index].substr(0, 6) : course::title_of(entries[index]);
}

bool MarkedClass::needs_marking(size_t index) const {
  return !marks[index].unmarked.empty() || marks[index].has_changed;
}

size_t MarkedClass::marked() const {
  size_t count = 0;
  for (size_t index = 0; index < entries.size(); ++index) count += needs_marking(index) ? 0 : 1;
  return count;
}

}  // namespace nonet::marking
