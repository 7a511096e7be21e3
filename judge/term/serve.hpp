#pragma once

#include "judge/grading/context.hpp"
#include "judge/term/model/config.hpp"
#include "judge/web/server.hpp"

namespace nonet::term {

struct TermOptions {
  std::string data;
  web::ServerOptions server;
  grading::JudgeSettings settings;
  std::string languages_file;
};

// What to tell the user once the server is listening.
struct TermInfo {
  std::string url;
  Words network_urls;
  fs::path credentials;
  size_t students = 0;
  size_t waiting = 0;  // hand-ins to grade
};

// Runs the term until Ctrl-C or SIGTERM.
void serve(const TermConfig& config, const TermOptions& options,
           const std::function<void(const TermInfo&)>& on_open);

}  // namespace nonet::term
