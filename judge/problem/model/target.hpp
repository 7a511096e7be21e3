#pragma once

#include <map>

#include "judge/base/os/blob.hpp"
#include "judge/base/text/text.hpp"

namespace nonet::problem {

enum class Framework : std::uint8_t { pytest, unittest, junit, googletest, catch2 };

// As problem.yaml spells them, in the same order.
constexpr std::array<std::string_view, 5> framework_names{"pytest", "unittest", "junit",
                                                          "googletest", "catch2"};

struct ListedTest {
  std::string id;  // as its framework knows it
  std::string name;
};

// The teacher's unit tests.
struct TestSuite {
  Framework framework = Framework::pytest;
  std::vector<NamedBlob> files;           // by their paths from the problem's folder
  std::map<std::string, double> weights;  // by the test's name
  std::vector<ListedTest> list;  // in a student's kit, which has no reference to list them with
  bool has_points = false;       // if its group has none, it gets the sum of the weights
};

// A build by make, CMake or the like, in place of the language's own compile command.
struct BuildCommand {
  std::vector<Words> commands;
  std::string program;  // the file that they make
};

// What is built from a submission, and how it is run. Several groups may share one.
struct Target {
  std::string main;  // the student's file that starts the program; empty if there is no choice
  std::optional<BuildCommand> build;
  std::optional<TestSuite> tests;
  bool memcheck = false;
};

}  // namespace nonet::problem
