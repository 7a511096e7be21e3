#include "judge/contest/judging/incoming.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/grading/tools/assemble.hpp"
#include "judge/submission/unpack/read.hpp"
#include "judge/web/http.hpp"

namespace nonet::contest {
namespace {

void require_within_limits(size_t files, Bytes size, Bytes limit) {
  if (size > limit) {
    throw Refused(Refusal::Code::too_large,
                  "the source code is larger than the limit of " + to_text(limit));
  }
  if (files > submission_file_limit) {
    throw Refused(Refusal::Code::too_large,
                  "a submission may have " + count_of(submission_file_limit, "file"));
  }
}

void require_plain_names(const std::vector<NamedBlob>& files) {
  std::set<std::string> names;
  for (const NamedBlob& file : files) {
    const std::string& name = file.name;
    const std::string with_slashes = "/" + name + "/";
    if (name.size() > 200 || printable_line(name) != name || has_text(with_slashes, "//") ||
        has_text(with_slashes, "/../") || has_text(with_slashes, "/./") || has_text(name, "\\")) {
      throw Refused(Refusal::Code::invalid, in_quotes(name) + " can't be a file's name here",
                    "rename it");
    }
    const auto is_below = [&](const NamedBlob& other) {
      return other.name.starts_with(name + "/");
    };
    if (!names.insert(name).second || std::ranges::any_of(files, is_below)) {
      throw Refused(Refusal::Code::invalid, "two files are named " + in_quotes(name), "keep one");
    }
  }
}

std::string languages_advice(const language::Languages& allowed) {
  Words names;
  for (const auto& one : allowed) names.push_back(one.name + " (" + one.extensions.front() + ")");
  return "this problem takes " + list_of(names, "or");
}

bool has_its_extension(const language::Language& language, const fs::path& file) {
  return contains(language.extensions, lower(file.extension().native()));
}

// If the team chose a language and sent one file, the file is renamed to match.
void name_for_language(IncomingSubmission& incoming, const language::Languages& allowed) {
  NamedBlob& first = incoming.files.front();
  if (incoming.language.empty()) {
    const auto found =
        std::ranges::find(allowed, incoming.likely_language, &language::Language::id);
    const language::Language* likely = found != allowed.end() ? &*found
                                       : allowed.size() == 1  ? allowed.data()
                                                              : nullptr;
    if (first.name.empty())
      likely = language::guess_language(allowed, first.contents.text(), likely);
    if (first.name.empty() && likely == nullptr)
      throw Refused(Refusal::Code::invalid, "choose the language of the code that you pasted");
    if (likely == nullptr || (!first.name.empty() && !has_its_extension(*likely, first.name)))
      return;
    incoming.language = likely->id;
  }
  const auto chosen = std::ranges::find(allowed, incoming.language, &language::Language::id);
  if (chosen == allowed.end()) {
    throw Refused(Refusal::Code::wrong_language,
                  "the language " + in_quotes(incoming.language) + " is not on offer",
                  languages_advice(allowed));
  }
  if (incoming.files.size() == 1 && !has_its_extension(*chosen, first.name)) {
    first.name = fs::path(first.name.empty() ? "main" : first.name)
                     .replace_extension(chosen->extensions.front());
  }
}

language::Recipe recipe_for(const IncomingSubmission& incoming, const ContestProblem& problem,
                            const language::Languages& allowed) {
  submission::Submission work = submission::of_files("", incoming.files);
  work.language = incoming.language;
  language::Recipe recipe = grading::assemble(problem.model, std::move(work), allowed);
  const auto is_source = [&](const NamedBlob& file) {
    return language::language_of(allowed, file.name) != nullptr;
  };
  if (recipe.language == nullptr && std::ranges::none_of(incoming.files, is_source)) {
    throw Refused(Refusal::Code::wrong_language, "no file has a source code extension",
                  languages_advice(allowed));
  }
  if (const auto& why = recipe.held) {
    // too_large would give status 413, which is for the contest's own limit on size.
    throw Refused(why->code == Refusal::Code::too_large ? Refusal::Code::invalid : why->code,
                  "this can't be judged: " + why->cause, why->remedy);
  }
  const auto chosen = std::ranges::find(allowed, incoming.language, &language::Language::id);
  if (chosen != allowed.end() && recipe.language->extensions != chosen->extensions) {
    throw Refused(Refusal::Code::invalid,
                  "the file extensions say that this is " + recipe.language->name,
                  "choose that language, or rename them");
  }
  return recipe;
}

}  // namespace

CheckedSubmission check_submission(IncomingSubmission incoming, const ProblemSet& problem_set,
                                   Bytes source_limit) {
  const std::shared_ptr<const ContestProblem> problem = problem_set.find(incoming.problem);
  if (!problem) {
    Words labels;
    for (const auto& one : problem_set.all()) labels.push_back(one->listed.label);
    throw Refused(Refusal::Code::invalid, "there is no problem " + in_quotes(incoming.problem),
                  "choose " + list_of(labels, "or"));
  }
  Bytes size;
  for (const NamedBlob& file : incoming.files) size.count += file.contents.size();
  require_within_limits(incoming.files.size(), size, source_limit);
  if (size.count == 0)
    throw Refused(Refusal::Code::invalid, "there is no code in it",
                  "save your file, and send it again");
  const language::Languages allowed = problem_set.languages_for(*problem);
  name_for_language(incoming, allowed);
  require_plain_names(incoming.files);
  const language::Recipe recipe = recipe_for(incoming, *problem, allowed);

  CheckedSubmission entry{{.team = incoming.team,
                           .problem = problem->listed.label,
                           .language = recipe.language->id,
                           .entry_point = recipe.main,
                           .time = incoming.time},
                          incoming.files};
  // If the team goes back to the form and changes it, that is a new submission.
  if (!incoming.request_key.empty()) {
    entry.key = nonet::to_text(
        Hasher().add(incoming.request_key).add(problem->listed.label).add(incoming.files).finish());
  }
  return entry;
}

std::vector<NamedBlob> unzip_sources(const std::string& bytes, Bytes source_limit) {
  archive::ArchiveReader reader(Blob(bytes), "the archive", {source_limit + mebibytes(1), 1000});
  std::vector<NamedBlob> files;
  Bytes size;
  while (const std::optional<archive::EntryHeader> header = reader.next()) {
    if (header->kind == archive::EntryHeader::Kind::folder) continue;
    if (header->kind != archive::EntryHeader::Kind::file || header->leads_outside) {
      throw Refused(Refusal::Code::invalid,
                    in_quotes(header->name) + " is not a plain file within the archive");
    }
    const fs::path path = header->name;
    if (std::any_of(path.begin(), path.end(), submission::is_junk)) continue;
    std::string contents;
    for (std::string_view piece = reader.read(); !piece.empty(); piece = reader.read()) {
      contents += piece;
      require_within_limits(files.size() + 1, size = size + Bytes{piece.size()}, source_limit);
    }
    files.push_back({header->name, Blob(std::move(contents))});
  }
  return files;
}

}  // namespace nonet::contest
