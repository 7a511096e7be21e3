#include "judge/problem/yaml/targets.hpp"

#include "judge/base/cache/hash.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/problem/yaml/cases.hpp"
#include "judge/source/scanner.hpp"

namespace nonet::problem {
namespace {

// Compilers refuse UTF-16, and some refuse a byte order mark. Other files stay as they are.
std::vector<NamedBlob> as_utf8_sources(std::vector<NamedBlob> files) {
  for (NamedBlob& file : files) {
    if (!source::is_named_as_code(file.name) && !is_build_file(file.name)) continue;
    const std::string text = file.contents.text();
    if (is_utf16(text) || text.starts_with("\xEF\xBB\xBF")) file.contents = Blob(to_utf8(text));
  }
  return files;
}

// Each file keeps its path from the problem's folder, so that tests/data.txt is still found there.
std::vector<NamedBlob> read_files_in_place(const yaml::Node& list, const fs::path& folder) {
  std::vector<NamedBlob> files;
  for (const yaml::Node& name : list.one_or_more()) {
    const fs::path path = fs::path(replace_all(name.text(), "\\", "/")).lexically_normal();
    const bool is_inside = path.is_relative() && !path.native().starts_with("..");
    const fs::path above = !is_inside ? "" : is_folder(folder / path) ? path : path.parent_path();
    std::vector<NamedBlob> more = files_named(name, folder);
    for (NamedBlob& file : more) file.name = above / file.name;
    overlay(files, more);
  }
  if (files.empty()) list.fail("this names no file; name one, or remove the key");
  return as_utf8_sources(std::move(files));
}

Words read_command(const yaml::Node& node) {
  if (node.is_scalar() && has_text(node.text(), " "))
    node.fail("write a command with arguments as a list, such as [make, all]");
  if (node.texts().empty()) node.fail("this command is empty; write it as [make]");
  return node.texts();
}

BuildCommand read_build(const yaml::Node& node, const std::string& main) {
  if (!node.is_map()) node.fail("write the build as {command: [make], program: NAME}");
  node.allow_keys({"command", "program"});
  BuildCommand build;
  const yaml::Node& command = node.at("command");
  const bool has_several =
      command.is_list() && !command.items().empty() && command.items().front().is_list();
  build.commands = mapped(has_several ? command.items() : std::vector{command}, read_command);
  if (build.commands == std::vector<Words>{{"cmake"}})
    build.commands = {{"cmake", "."}, {"cmake", "--build", "."}};
  if (!main.empty()) {
    build.program =
        source::is_named_as_code(main) ? fs::path(main).replace_extension() : fs::path(main);
  } else {
    build.program = read_inner_path(node.at("program"));
  }
  return build;
}

TestSuite read_tests(const yaml::Node& node, const ProblemSpec& problem) {
  if (!node.is_map()) node.fail("write the tests as {framework: pytest, files: [test_bank.py]}");
  node.allow_keys({"framework", "files", "weights", "list"});
  TestSuite suite;
  suite.framework = static_cast<Framework>(
      node.at("framework").one_of({framework_names.begin(), framework_names.end()}));
  suite.files = read_files_in_place(node.at("files"), problem.folder());
  if (const auto* weights = node.find("weights")) {
    for (const yaml::Node& entry : weights->entries()) suite.weights[entry.key()] = entry.number();
  }
  if (const auto* list = node.find("list")) {
    for (const yaml::Node& item : list->items()) {
      item.allow_keys({"id", "name"});
      ListedTest& test = suite.list.emplace_back();
      test.id = item.at("id").text();
      test.name = read_name(item.at("name"));
    }
  }
  if (suite.list.empty() && (!problem.reference || problem.reference->files.empty())) {
    node.fail(
        "Nonet lists the tests by running them on a right solution; name its file or its folder, "
        "as in \"reference: solution\"");
  }
  return suite;
}

void read_flags(const yaml::Node& node, ProblemSpec& problem) {
  if (!node.is_map()) node.fail("give the flags for each language, as in {c: [-std=c99]}");
  for (const yaml::Node& entry : node.entries()) {
    if (entry.is_scalar() && has_text(entry.text(), " "))
      entry.fail("write flags as a list, such as [-std=c99, -Wall]");
    for (const std::string& flag : problem.flags[entry.key()] = entry.texts()) {
      if (!flag.starts_with("-fsanitize=")) continue;
      entry.fail("a program with " + printable_line(flag) + " can't be graded; remove that flag, " +
                 "and give a group \"memcheck: true\" to check the use of memory");
    }
  }
}

}  // namespace

void read_build_settings(const yaml::Node& root, ProblemSpec& problem) {
  const fs::path folder = problem.folder();
  if (const auto* node = root.find("sources")) {
    for (const yaml::Node& list : node->is_map() ? node->entries() : std::vector{*node}) {
      problem.staff_sources.push_back(
          {node->is_map() ? list.key() : "", as_utf8_sources(read_file_list(list, folder))});
    }
  }
  if (const auto* node = root.find("starter"))
    problem.starter = as_utf8_sources(read_file_list(*node, folder));
  if (const auto* node = root.find("libraries")) {
    problem.libraries = read_files_in_place(*node, folder);
    for (const NamedBlob& file : problem.libraries) {
      if (!file.name.ends_with(".so")) continue;
      node->fail(in_quotes(file.name) + " is a shared library, and programs are linked " +
                 "statically; give its .a file or its sources");
    }
  }
  if (const auto* node = root.find("flags")) {
    if (root.find("build") != nullptr)
      node->fail("the \"build\" command chooses the flags itself; put these in its Makefile");
    read_flags(*node, problem);
  }
}

size_t read_target(const yaml::Node& group, const yaml::Node& root, ProblemSpec& problem) {
  Target target;
  if (const auto* main = group.find("main")) target.main = read_inner_path(*main);
  if (const auto* memcheck = group.find("memcheck")) target.memcheck = memcheck->boolean();
  if (const auto* tests = group.find("tests")) {
    for (const std::string key : {"cases", "generator", "main", "build", "memcheck"}) {
      if (const auto* other = group.find(key))
        other->fail("a group with \"tests\" can't have this key; move it to a group of its own");
    }
    target.tests = read_tests(*tests, problem);
    target.tests->has_points = group.find("points") != nullptr;
  } else if (const auto* own = group.find("build")) {
    target.build = read_build(*own, own->is_map() && own->find("program") ? "" : target.main);
  } else if (const auto* build = root.find("build")) {
    target.build = read_build(*build, target.main);
  }
  if (target.memcheck && problem.interactor)
    group.at("memcheck").fail("the memory of an interactive program can't be checked; remove this");
  const auto is_equal = [hash = Hasher().add(target).finish()](const Target& other) {
    return !other.tests && Hasher().add(other).finish() == hash;
  };
  const size_t index = std::ranges::find_if(problem.targets, is_equal) - problem.targets.begin();
  if (index == problem.targets.size()) problem.targets.push_back(std::move(target));
  return index;
}

}  // namespace nonet::problem
