#pragma once

#include "judge/contest/clics/objects.hpp"

namespace nonet::contest::clics {

// One client's event feed: the difference between what it has been told and what it may see now.
class EventFeed {
 public:
  // The next lines of NDJSON, or "" if the client is up to date.
  std::string next(const View& view);
  bool has_ended() const { return has_ended_; }

 private:
  void append_if_changed(std::string_view type, const Json& data, std::string& lines);
  void append_teams(const View& view, std::string& lines);
  void append_submissions(const View& view, std::string& lines);

  // What the client knows of a submission.
  struct Told {
    std::optional<Span> contest_time;  // nothing, if it does not know of it
    std::string judgement;             // its id, or ""
    double score = 0;
  };

  // The hash of each object sent, except submissions and judgements.
  std::map<std::string, size_t> sent_hashes_;
  std::vector<Told> submissions_;
  std::set<std::string> teams_;
  std::optional<std::pair<std::int64_t, std::int64_t>> teams_revision_;
  std::optional<std::pair<std::int64_t, Phase>> caught_up_;
  bool has_ended_ = false;
};

}  // namespace nonet::contest::clics
