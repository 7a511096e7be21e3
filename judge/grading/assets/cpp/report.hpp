#pragma once

// What the drivers for GoogleTest and Catch2 share.
// judge/grading/unit_tests/test_report.hpp describes what they read and print.

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <sstream>
#include <string>
#include <vector>

namespace {

class Report {
 public:
  Report() {
    std::string input;
    char piece[4096];
    for (ssize_t got; (got = ::read(0, piece, sizeof piece)) > 0;) input.append(piece, got);
    ::dup2(::open("/dev/null", O_RDONLY), 0);
    std::istringstream lines(input);
    std::getline(lines, secret_);
    for (std::string id; std::getline(lines, id);) wanted.push_back(id);
  }

  void send(std::vector<std::string> fields) const {
    std::string record = secret_;
    for (std::string& field : fields) {
      std::replace_if(
          field.begin(), field.end(), [](char c) { return c == '\x1f' || c == '\x1e'; }, ' ');
      record += '\x1f' + field;
    }
    record += '\x1e';
    std::fflush(stdout);
    std::fwrite(record.data(), 1, record.size(), out_);
    std::fflush(out_);
  }

  void begin(const std::string& id) {
    status_ = "passed";
    message_.clear();
    send({"begin", id, id});
  }

  // The first failure of a test is the one that counts.
  void note(const std::string& status, const std::string& message) {
    if (status_ != "passed") return;
    status_ = status;
    message_ = message.substr(0, 4096);
  }

  void end(const std::string& id) const { send({"end", id, status_, message_}); }

  std::vector<std::string> wanted;

 private:
  std::FILE* out_ = ::fdopen(::dup(1), "w");
  std::string secret_;
  std::string status_;
  std::string message_;
};

// It is made before the student's global variables are.
Report report __attribute__((init_priority(101)));

}  // namespace
