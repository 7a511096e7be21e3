#pragma once

#include "judge/base/os/blob.hpp"
#include "judge/web/client.hpp"

namespace nonet::contest {

// A contest on a server, as a team's terminal sees it. A refusal is an InputError in the server's
// words. Once the server has answered, a lost connection is retried for a minute.
class ContestClient {
 public:
  ContestClient(web::Url url, const std::string& user, const std::string& password);

  // Gives the submission's id. However often it has to be sent, it counts once. If `language` is
  // empty, it is chosen from the file extensions.
  std::string submit(const std::string& label, std::string language,
                     const std::vector<NamedBlob>& files);

  // The submission's feedback (see docs/contests.md), once it is no longer pending.
  Json await_verdict(const std::string& id);

 private:
  Json call(const std::string& path, std::string body = "", const std::string& key = "");
  web::Response fetch_with_retries(const web::Request& request);
  std::string language_of(const std::vector<NamedBlob>& files);

  web::Url url_;
  std::string authorization_;
  std::string contest_;  // the contest's API path: /api/contests/ID
};

}  // namespace nonet::contest
