#include "judge/lms/download/download.hpp"

#include "judge/base/text/time.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/lms/download/canvas.hpp"

namespace nonet::lms {

std::string lms_name(Lms lms) {
  constexpr std::array names{"", "Canvas", "Moodle", "Blackboard", "Brightspace", "Gradescope"};
  return names.at(static_cast<size_t>(lms));
}

DownloadEntry part_of(Lms lms, FileNode entry, std::string_view own_name) {
  DownloadEntry part{.receipt = {.lms = lms, .entries = {entry.name}}};
  const bool is_whole = own_name.empty() && entry.kind == FileNode::Kind::folder;
  if (is_whole || !own_name.empty()) entry.name = std::string(own_name);
  if (!is_whole && entry.kind != FileNode::Kind::refused &&
      submission::is_junk(std::string(own_name))) {
    entry.mark_as_junk();
  }
  part.node = std::move(entry);
  return part;
}

std::int64_t order_of_time(const std::string& time) {
  const auto written = parse_time(time);
  return written ? written->in(Zone()).time_since_epoch().count() : 0;
}

bool is_later(const Receipt& a, const Receipt& b) {
  // A commit's time says nothing about which clone is newer.
  if (a.lms != b.lms || a.lms == Lms::none) return false;
  const auto upload_order = [](const Receipt& receipt) {
    return receipt.lms == Lms::canvas ? last_canvas_attachment(receipt)
                                      : order_of_time(receipt.time);
  };
  return upload_order(b) > 0 && upload_order(a) > upload_order(b);
}

bool is_number(std::string_view text) {
  return !text.empty() && text.size() <= 18 && std::ranges::all_of(text, is_digit);
}

}  // namespace nonet::lms
