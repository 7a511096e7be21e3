#pragma once

#include <functional>

#include "judge/base/os/files.hpp"

namespace nonet::marking {

struct MarkingOptions {
  std::string listen = "127.0.0.1:8082";  // only on loopback
  std::string marker;
};

// Serves the marking pages of an output folder until Ctrl-C or SIGTERM. A browser gets in by a link
// that works once. `on_link` is told the first link, and a new one each time that one is used.
void serve_marking(const fs::path& folder, const MarkingOptions& options,
                   const std::function<void(const std::string& link, bool is_first)>& on_link);

}  // namespace nonet::marking
