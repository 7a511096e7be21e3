#include "judge/term/judging/incoming.hpp"

#include "judge/grading/tools/assemble.hpp"
#include "judge/submission/repair/encodings.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::term {
namespace {

void require_within(Bytes limit, const std::vector<NamedBlob>& files) {
  Bytes size;
  for (const NamedBlob& file : files) size.count += file.contents.size();
  if (size <= limit) return;
  throw Refused(Refusal::Code::too_large,
                "your files are larger than the limit of " + to_text(limit),
                "send only your source code");
}

std::string name_for_pasted(const Assignment& assignment, const std::string& code) {
  const auto problem = assignment.problem();
  const Words& of_course = assignment.config.policy.languages;
  language::Languages allowed = assignment.context.languages;
  std::erase_if(allowed, [&](const language::Language& one) {
    return !problem->model.allows(one.id) || (!of_course.empty() && !contains(of_course, one.id));
  });
  const language::Language* found =
      language::guess_language(allowed, code, allowed.size() == 1 ? allowed.data() : nullptr);
  if (found == nullptr) {
    throw Refused(Refusal::Code::invalid, "the code does not show which language it is in",
                  "give it a file name, such as main.py");
  }
  return "main" + found->extensions.front();
}

}  // namespace

std::optional<Refusal> why_held(const Assignment& assignment, submission::Submission work) {
  return grading::assemble(assignment.problem()->model, std::move(work),
                           assignment.context.languages)
      .held;
}

submission::Submission read_work(const Assignment& assignment, const std::string& student,
                                 std::vector<NamedBlob> files, Bytes size_limit) {
  require_within(size_limit, files);
  if (files.size() == 1 && files[0].name.empty())
    files[0].name = name_for_pasted(assignment, files[0].contents.text());
  submission::Submission work = submission::of_files(student, files);
  if (work.held) throw Refused(*work.held);
  require_within(size_limit, work.files);
  // The student chose to send an archive, or `nonet submit` made it, so unpacking it is no news.
  std::erase_if(work.repairs, [&](const auto& repair) {
    return repair.starts_with("unpacked " + files[0].name);
  });
  // Staff can choose between two programs later, so such work is kept.
  const auto why = why_held(assignment, work);
  if (why && why->code != Refusal::Code::ambiguous && why->code != Refusal::Code::not_installed)
    throw Refused(*why);
  return work;
}

}  // namespace nonet::term
