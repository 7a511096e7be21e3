// Programs that come with scripts of their own to build or run them. Both run in a box.

#include "judge/grading/tools/tool_scripts.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::grading {
namespace {

const NamedBlob* file_named(const std::vector<NamedBlob>& files, std::string_view name) {
  const auto found = std::ranges::find(files, name, &NamedBlob::name);
  return found == files.end() ? nullptr : &*found;
}

std::string first_line_of(const Blob& file) {
  const std::string head = file.head(256);
  return head.substr(0, head.find('\n'));
}

// A script is handed to its interpreter, since Landlock lets nothing in a scratch folder start.
Words words_to_start(const Blob& program, const std::string& path) {
  const std::string line = first_line_of(program);
  if (line.starts_with("\177ELF")) return {path};
  Words words;
  if (line.starts_with("#!")) {
    for (const auto word : split_blanks(std::string_view(line).substr(2))) words.emplace_back(word);
  }
  if (words.empty()) words = {"/bin/sh"};
  words.push_back(path);
  return words;
}

bool is_installed(JudgeContext& context, const language::Language& language) {
  try {
    context.compiler.toolchain(language);
    return true;
  } catch (const JudgeError&) {
    return false;
  }
}

}  // namespace

bool is_scripted(const std::vector<NamedBlob>& files, const language::Languages& languages) {
  return file_named(files, "build") != nullptr || file_named(files, "run") != nullptr ||
         (files.size() == 1 && files[0].contents.head(2) == "#!" &&
          language::language_of(languages, files[0].name) == nullptr);
}

std::string why_unbuildable(JudgeContext& context, const std::vector<NamedBlob>& files,
                            const std::string& named) {
  const language::Languages& languages = context.languages;
  if (!named.empty() && std::ranges::count(languages, named, &language::Language::id) == 0) {
    return "Nonet does not have its language, " + printable_line(named);
  }
  const language::Language* found = nullptr;
  for (const NamedBlob& file : files) {
    const language::Language* language = language::language_of(languages, file.name);
    if (language == nullptr) continue;
    found = language;
    const std::string line = first_line_of(file.contents);
    if (named.empty() && line.starts_with("#!") && has_text(line, "python2")) {
      return "Nonet does not have its language, Python 2";
    }
    if (!is_installed(context, *language)) return language->name + " is not installed";
  }
  return found == nullptr ? "Nonet does not have its language" : "";
}

std::pair<std::vector<NamedBlob>, sandbox::Command> build_scripted(JudgeContext& context,
                                                                   const problem::ToolSpec& spec) {
  std::vector<NamedBlob> files = spec.files;
  for (NamedBlob& file : files) {
    if (file.name != "build" && file.name != "run" && files.size() > 1) continue;
    if (file.name != "build") file.name = "run";
    if (first_line_of(file.contents).ends_with('\r')) {
      file.contents = Blob(unix_line_ends(file.contents.text()));
    }
  }
  if (const NamedBlob* script = file_named(files, "build")) {
    // The script gets a chmod that does nothing: Landlock would refuse a real one, and all its
    // files will be executable anyway.
    sandbox::Box box(context.sandbox, {sandbox::roomy_limits, {{"chmod", Blob("#!/bin/sh\n")}}});
    const std::string path =
        fmt::format("PATH={}:{}", sandbox::program_folder, sandbox::search_path);
    sandbox::Run run = box.run_task({words_to_start(script->contents, "./build"), {path}},
                                    {.files = files, .wanted = {""}});
    if (!run.outcome.succeeded() || run.file("run") == nullptr) {
      throw JudgeError(
          fmt::format("{}: the {}'s build script fails, or leaves no file named run:\n{}",
                      spec.place, spec.role, printable(run.errors)));
    }
    files = std::move(run.files);
  }
  return {files,
          {.words = words_to_start(file_named(files, "run")->contents,
                                   fmt::format("{}/run", sandbox::program_folder)),
           .folder = sandbox::program_folder}};
}

}  // namespace nonet::grading
