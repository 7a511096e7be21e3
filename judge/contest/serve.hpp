#pragma once

#include "judge/contest/model/config.hpp"
#include "judge/grading/context.hpp"

namespace nonet::contest {

struct ServeOptions {
  std::string data;
  std::string listen = "127.0.0.1:8080";
  bool behind_proxy = false;
};

// What to tell the user once the server is listening.
struct ServerInfo {
  std::string url;
  Words network_urls;
  fs::path credentials;
  size_t teams = 0;
  size_t waiting = 0;  // submissions to judge
  Words languages;
  std::string clock;  // in words
};

// Runs the contest until Ctrl-C or SIGTERM.
void serve(grading::JudgeContext& context, const ContestConfig& config, const ServeOptions& options,
           const std::function<void(const ServerInfo&)>& on_open);

}  // namespace nonet::contest
