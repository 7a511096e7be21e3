#include "judge/grading/tools/assemble.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/grading/tools/layout.hpp"
#include "judge/grading/tools/test_recipe.hpp"
#include "judge/language/build_command.hpp"
#include "judge/language/includes.hpp"
#include "judge/language/libraries.hpp"
#include "judge/language/one_program.hpp"
#include "judge/language/toolchain.hpp"
#include "judge/problem/files/data.hpp"
#include "judge/source/scanner.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::grading {
namespace {

using problem::StaffSources;

// For a submission with only headers, such as a C++ class template.
const StaffSources* staff_sources_for_headers(const problem::ProblemBase& problem,
                                              const submission::Submission& work) {
  const bool has_header = std::ranges::any_of(work.files, [](const NamedBlob& file) {
    return contains(split_blanks(".h .hh .hpp"), lower(fs::path(file.name).extension().native()));
  });
  if (!has_header) return nullptr;
  const StaffSources* found = staff_sources_for(problem, "cpp");
  return found != nullptr ? found : staff_sources_for(problem, "c");
}

void rename_lone_files(const problem::ProblemBase& problem, submission::Submission& work) {
  for (const fs::path wanted : problem.student_files) {
    std::vector<NamedBlob*> alike;
    for (NamedBlob& file : work.files) {
      if (lower(fs::path(file.name).extension().native()) == wanted.extension())
        alike.push_back(&file);
    }
    if (alike.size() != 1 || fs::path(alike.front()->name).filename() == wanted) continue;
    std::string& name = alike.front()->name;
    work.repairs.push_back("renamed " + printable_line(name) + " to " + to_text(wanted));
    name = fs::path(name).replace_filename(wanted);
  }
}

// Of several programs, the one that the problem asks for. It is "" unless exactly one file has such
// a name.
std::string named_student_file(const problem::ProblemBase& problem,
                               const submission::Submission& work) {
  Words named = mapped(work.files, &NamedBlob::name);
  std::erase_if(named, [&](const fs::path& name) {
    return !contains(problem.student_files, name.filename().native());
  });
  return named.size() == 1 ? named.front() : "";
}

// The deepest folder that holds all of the student's sources, with its slash.
std::string folder_of_sources(const submission::Submission& work,
                              const language::Languages& languages) {
  std::optional<std::string> common;
  for (const NamedBlob& file : work.files) {
    if (language::language_of(languages, file.name) == nullptr) continue;
    if (!common) common = file.name;
    common->erase(std::ranges::mismatch(*common, file.name).in1, common->end());
  }
  return common ? common->substr(0, common->rfind('/') + 1) : "";
}

bool starts_the_program(const NamedBlob& file, const language::Languages& languages,
                        bool goes_by_name) {
  const language::Language* language = language::language_of(languages, file.name);
  if (language == nullptr) return false;
  const std::string stem = fs::path(file.name).stem();
  const std::string text = file.contents.text();
  if (language->entry == language::EntryRule::python) {
    return stem == "main" || stem == "__main__" || (!goes_by_name && has_text(text, "__main__"));
  }
  return source::defines_main(text) ||
         (language->entry == language::EntryRule::module && (stem == "main" || stem == "grader"));
}

struct AddedSources {
  Words names;
  std::string entry_point;  // the teacher's file that starts the program, if one does
};

// Where the problem's files go, with a slash. If it is not given, they go beside the student's
// sources.
using Folder = std::optional<std::string>;

AddedSources add_staff_sources(const StaffSources& sources, submission::Submission& work,
                               const language::Languages& languages, const Folder& place = {}) {
  // A student may hand the teacher's files back, changed or not.
  for (const NamedBlob& given : sources.files) {
    std::erase_if(work.files, [&](const NamedBlob& own) {
      if (!("/" + own.name).ends_with("/" + given.name)) return false;
      if (own.contents.text() != given.contents.text()) {
        work.repairs.push_back("replaced " + printable_line(own.name) + " with the problem's own");
      }
      return true;
    });
  }
  const std::string folder = place.value_or(folder_of_sources(work, languages));
  AddedSources added;
  for (const NamedBlob& given : sources.files) {
    const std::string& name = added.names.emplace_back(folder + given.name);
    work.files.push_back({name, given.contents});
    if (added.entry_point.empty() && starts_the_program(given, languages, sources.only_main_starts))
      added.entry_point = name;
  }
  return added;
}

// The language of the student's first source file; or null.
const language::Language* first_language(const submission::Submission& work,
                                         const language::Languages& languages) {
  for (const NamedBlob& file : work.files) {
    if (const auto* language = language::language_of(languages, file.name)) return language;
  }
  return nullptr;
}

// Work with no code gets none, so that the starter files are never graded in a student's place.
void add_starter_files(const problem::ProblemBase& problem, submission::Submission& work,
                       const language::Languages& languages, const Folder& place = {}) {
  const Words own = mapped(work.files, &NamedBlob::name);
  if (work.held || std::ranges::none_of(own, source::is_named_as_code)) return;
  const std::string folder = place.value_or(folder_of_sources(work, languages));
  for (const NamedBlob& given : problem.starter) {
    const auto* language = language::language_of(languages, given.name);
    const auto is_the_same = [&](const std::string& name) {
      return lower("/" + name).ends_with(lower("/" + given.name));
    };
    const auto goes_with_it = [&](const std::string& name) {
      return language == nullptr || compiles(*language, name) || language::is_header(name);
    };
    if (std::ranges::any_of(own, is_the_same) || std::ranges::none_of(own, goes_with_it)) continue;
    work.files.push_back({folder + given.name, given.contents});
    if (language != nullptr)
      work.repairs.push_back("added the starter file " + printable_line(given.name));
  }
}

// Adds the starter files, and the sources for that language. Returns the names of those sources.
Words add_problem_files(const problem::ProblemBase& problem, submission::Submission& work,
                        const language::Languages& languages, const language::Language* language,
                        const Folder& place = {}) {
  add_starter_files(problem, work, languages, place);
  const StaffSources* sources =
      language == nullptr ? nullptr : staff_sources_for(problem, language->id);
  return sources == nullptr || work.held
             ? Words()
             : add_staff_sources(*sources, work, languages, place).names;
}

language::Recipe recipe_for_whole(const problem::ProblemBase& problem, submission::Submission work,
                                  const language::Languages& languages,
                                  const std::string& entry_point) {
  add_starter_files(problem, work, languages);
  language::Recipe recipe = language::make_recipe(work, languages, entry_point);
  if (recipe.held && entry_point.empty() && problem.staff_sources.empty())
    recipe = language::make_recipe(work, languages, named_student_file(problem, work));
  const StaffSources* sources = recipe.language != nullptr
                                    ? staff_sources_for(problem, recipe.language->id)
                                    : staff_sources_for_headers(problem, work);
  if (sources != nullptr && !work.held) {
    auto [names, start] = add_staff_sources(*sources, work, languages);
    if (start.empty())
      start = sources->only_main_starts && entry_point.empty() ? recipe.main : entry_point;
    recipe = language::make_recipe(work, languages, start, names);
  }
  return recipe;
}

language::Recipe recipe_for_main(const problem::ProblemBase& problem, submission::Submission work,
                                 const language::Languages& languages, const std::string& main) {
  const auto* named = language::language_of(languages, main);
  const Words added = add_problem_files(problem, work, languages,
                                        named != nullptr ? named : first_language(work, languages));
  return language::recipe_for_one_program(std::move(work), languages, main, added);
}

language::Recipe recipe_for_tests(const problem::ProblemBase& problem, submission::Submission work,
                                  const language::Languages& languages,
                                  const problem::TestSuite& suite) {
  const language::Language& language = language_of_tests(suite, languages);
  if (language.entry == language::EntryRule::python && problem.reference) {
    submission::Submission reference{.files = problem.reference.value().files};
    keep_tested_sources(reference, suite, languages);
    rename_lone_files(problem, reference);
    follow_layout(work, reference.files);
  }
  Words added = add_problem_files(problem, work, languages, &language);
  return recipe_with_tests(std::move(work), suite, languages, std::move(added));
}

// If the build is the teacher's, the work is laid out as the reference is. Returns the build's
// folder.
Folder arrange_for_build(const problem::ProblemBase& problem, submission::Submission& work,
                         const language::Language& language) {
  const StaffSources* sources = staff_sources_for(problem, language.id);
  Folder own = language::folder_of_build(work.files);
  if (sources != nullptr && language::folder_of_build(sources->files)) {
    // make would prefer a student's GNUmakefile or makefile to the teacher's Makefile.
    std::erase_if(work.files, [&](const NamedBlob& file) {
      return problem::is_build_file(file.name) &&
             (fs::path(file.name).parent_path() / "").native() == own;
    });
  } else if (own) {
    return own;
  }
  if (!problem.reference || problem.reference->files.empty()) return own;
  submission::Submission reference{.files = problem.reference->files};
  rename_lone_files(problem, reference);
  follow_layout(work, reference.files);
  return "";
}

language::Recipe recipe_for_build(const problem::ProblemBase& problem, submission::Submission work,
                                  const language::Languages& languages,
                                  const problem::BuildCommand& build) {
  const language::Language* language = language::language_of_build(work, languages);
  if (work.held || language == nullptr) {
    const Refusal no_source{Refusal::Code::no_source, "it has no source file in C or C++"};
    return {.held = work.held.value_or(no_source)};
  }
  const Folder place = arrange_for_build(problem, work, *language);
  const Words added = add_problem_files(problem, work, languages, language, place);
  language::Recipe recipe{language, work.files, {}, {}, "", work.repairs, {}, added};
  recipe.build_commands = build.commands;
  recipe.host_paths = {"/usr/share/cmake*", "/usr/share/pkgconfig"};
  recipe.build_folder = language::folder_of_build(recipe.files).value_or("");
  recipe.main = recipe.build_folder + build.program;
  for (const problem::Target& other : problem.targets) {
    if (other.build && other.build->commands == build.commands)
      recipe.programs.push_back(recipe.build_folder + other.build->program);
  }
  return recipe;
}

// Two languages may take the same files, as Python and PyPy do.
const language::Language& implementation_of(const language::Language& usual,
                                            const problem::ProblemBase& problem,
                                            const language::Languages& languages,
                                            const std::string& asked) {
  for (const language::Language& other : languages) {
    if (&other == &usual || other.extensions != usual.extensions) continue;
    const bool is_needed = !problem.allows(usual.id) && problem.allows(other.id);
    const bool is_preferred =
        other.id == problem.preferred_language && !language::missing_program(other.run, other);
    if (other.id == asked || is_needed || is_preferred) return other;
  }
  return usual;
}

Bytes space_for(const std::vector<NamedBlob>& files) {
  constexpr std::uint64_t largest_page = 64 << 10;
  Bytes space;
  for (const NamedBlob& file : files) space.count += file.contents.size() + largest_page;
  return space;
}

}  // namespace

const StaffSources* staff_sources_for(const problem::ProblemBase& problem,
                                      const std::string& language) {
  for (const std::string& wanted : {language, std::string()}) {
    const auto found = std::ranges::find(problem.staff_sources, wanted, &StaffSources::language);
    if (found != problem.staff_sources.end()) return &*found;
  }
  return nullptr;
}

language::Recipe with_staff_sources(const problem::ProblemBase& problem,
                                    submission::Submission work,
                                    const language::Languages& languages,
                                    const ProgramChoice& choice) {
  const problem::Target& target = problem.targets.at(choice.target);
  if (target.tests) keep_tested_sources(work, *target.tests, languages);
  rename_lone_files(problem, work);
  language::Recipe recipe =
      target.tests   ? recipe_for_tests(problem, std::move(work), languages, *target.tests)
      : target.build ? recipe_for_build(problem, std::move(work), languages, *target.build)
      : target.main.empty()
          ? recipe_for_whole(problem, std::move(work), languages, choice.entry_point)
          : recipe_for_main(problem, std::move(work), languages, target.main);
  if (recipe.held || !recipe.missing_file.empty()) return recipe;
  language::add_libraries(recipe, problem.libraries);
  if (const auto flags = problem.flags.find(recipe.language->id); flags != problem.flags.end())
    language::add_flags(recipe, flags->second);
  if (problem.ignores_prompts && !target.tests) language::allow_unbuffered_output(recipe);
  return recipe;
}

language::Recipe reference_recipe(const problem::ProblemBase& problem,
                                  const language::Languages& languages, size_t target) {
  return with_staff_sources(problem,
                            submission::of_files("reference", problem.reference.value().files),
                            languages, {target});
}

language::Recipe assemble(const problem::ProblemBase& problem, submission::Submission work,
                          const language::Languages& languages, const ProgramChoice& choice) {
  const std::string asked = work.language;
  language::Recipe recipe = with_staff_sources(problem, std::move(work), languages, choice);
  if (recipe.held || !recipe.missing_file.empty()) return recipe;
  const language::Language& usual = *recipe.language;
  if (!recipe.has_unit_tests)
    recipe.language = &implementation_of(usual, problem, languages, asked);
  if (!problem.allows(usual.id) && !problem.allows(recipe.language->id)) {
    recipe.held = {Refusal::Code::wrong_language,
                   "it is in " + recipe.language->name + ", and this problem takes only " +
                       printable_line(list_of(problem.languages, "or"))};
  }
  return recipe;
}

std::vector<NamedBlob> working_files(const problem::ProblemBase& problem,
                                     const problem::CaseBase& one, const std::string& language) {
  std::vector<NamedBlob> files = problem.files;
  const StaffSources* sources = staff_sources_for(problem, language);
  if (sources != nullptr && sources->are_working_files) problem::overlay(files, sources->files);
  problem::overlay(files, one.files);
  return files;
}

void take_output_files(const problem::ProblemBase& problem, std::span<sandbox::Run> runs) {
  if (problem.output_file.empty()) return;
  for (sandbox::Run& run : runs) {
    const Blob* written = run.file(problem.output_file);
    run.output = written == nullptr ? Blob() : *written;
  }
}

Bytes room_for_files(const problem::Problem& problem) {
  Bytes room;
  for (const problem::Case& one : problem.cases) {
    const Bytes input{problem.input_file.empty() ? 0 : one.input.size()};
    room = std::max(room, space_for(one.files) + input);
  }
  room = room + space_for(problem.files);
  for (const StaffSources& included : problem.staff_sources) {
    if (included.are_working_files) room = room + space_for(included.files);
  }
  return mebibytes((room.count + mebibytes(1).count - 1) >> 20);
}

}  // namespace nonet::grading
