#include "judge/grading/tools/test_recipe.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/language/includes.hpp"
#include "judge/problem/files/data.hpp"
#include "judge/source/scanner.hpp"

namespace nonet::grading {
namespace {

using problem::Framework;

bool is_framework_header(const std::string& name) {
  const std::string path = "/" + name;
  return has_text(path, "/gtest/") || has_text(path, "/gmock/") || has_text(path, "/catch2/") ||
         path.ends_with("/catch.hpp") || has_text(path, "/catch_amalgamated.");
}

bool belongs_to_a_framework(const NamedBlob& file) {
  static const auto settings = split_blanks(
      "conftest.py pytest.ini .pytest.ini tox.ini setup.cfg pyproject.toml module-info.java");
  if (contains(settings, fs::path(file.name).filename().native()) || file.name == "__init__.py" ||
      is_framework_header(file.name)) {
    return true;
  }
  if (file.name.ends_with(".py") || !source::is_named_as_code(file.name)) return false;
  const std::string text = file.contents.text();
  if (file.name.ends_with(".java"))
    return language::is_named_as_test(file.name) && has_text(text, "junit.");
  return std::ranges::any_of(source::includes(text), is_framework_header, &source::Include::name);
}

// The student may hand in a file of the suite, in any folder. Their helpers.py is not its
// tests/helpers.py.
bool stands_for(const NamedBlob& own, const NamedBlob& given) {
  if (fs::path(own.name).filename() != fs::path(given.name).filename()) return false;
  return own.name == given.name || language::is_named_as_test(own.name) ||
         (own.name.ends_with(".java") && own.contents.text() == given.contents.text());
}

// The student's main would take the place of the tests'.
void rename_main(NamedBlob& file) {
  const std::string text = file.contents.text();
  std::string renamed;
  const char* done = text.data();
  const auto tokens = source::tokens_of(text);
  for (size_t at = 0; at + 1 < tokens.size(); ++at) {
    if (tokens[at] != "main" || tokens[at + 1] != "(") continue;
    renamed.append(done, tokens[at].data()).append("student_");
    done = tokens[at].data();
  }
  file.contents = Blob(renamed + text.substr(done - text.data()));
}

// Catch2's own main is built once, with Nonet's driver. Every way to include Catch2, also that of
// version 3, leads to the installed header.
void redirect_catch_headers(language::Recipe& recipe) {
  const Blob header(
      "#undef CATCH_CONFIG_MAIN\n#include \"/usr/include/catch2/catch.hpp\"\n"
      "namespace Catch { using Detail::Approx; }\n");
  std::vector<NamedBlob> headers;
  for (const NamedBlob& file : recipe.files) {
    if (!recipe.is_from_staff(file.name) || !source::is_named_as_code(file.name)) continue;
    for (const source::Include& include : source::includes(file.contents.text())) {
      if (is_framework_header(include.name) && !has_text(include.name, ".."))
        problem::overlay(headers, {{".catch/" + include.name, header}});
    }
  }
  problem::overlay(recipe.files, headers);
  recipe.includes.emplace_back("-I./.catch");
}

// Tests of a C program declare its functions as extern "C".
void compile_c_as_c(language::Recipe& recipe) {
  const auto has_c_linkage = [](const NamedBlob& file) {
    return has_text(file.contents.text(), "extern \"C\"");
  };
  if (std::ranges::none_of(recipe.files, has_c_linkage)) return;
  std::erase_if(recipe.sources, [&](const std::string& name) {
    if (name.ends_with(".c")) recipe.link.insert(recipe.link.end(), {"-xc", "./" + name, "-xnone"});
    return name.ends_with(".c");
  });
}

// Exercism ships its tests switched off, for the learner to switch on one by one.
Blob with_every_test_enabled(const Blob& java) {
  std::string text = java.text();
  for (const std::string_view annotation :
       {R"(@Disabled("Remove to run test"))", R"(@Ignore("Remove to run test"))"})
    text = replace_all(std::move(text), annotation, "");
  return Blob(std::move(text));
}

}  // namespace

const language::Language& language_of_tests(const problem::TestSuite& suite,
                                            const language::Languages& languages) {
  constexpr std::array ids{"python", "python", "java", "cpp", "cpp"};
  return *std::ranges::find(languages, ids.at(static_cast<size_t>(suite.framework)),
                            &language::Language::id);
}

void keep_tested_sources(submission::Submission& work, const problem::TestSuite& suite,
                         const language::Languages& languages) {
  const language::Language& language = language_of_tests(suite, languages);
  const auto is_foreign = [&](const std::string& name) {
    return language_of(languages, name) != nullptr && !compiles(language, name);
  };
  const auto is_tested = [&](const NamedBlob& file) {
    return compiles(language, file.name) ||
           (language.id == "cpp" && language::is_header(file.name));
  };
  const Words sent = mapped(work.files, &NamedBlob::name);
  std::erase_if(work.other_files, is_foreign);
  std::erase_if(work.files, [&](const NamedBlob& own) {
    if (is_foreign(own.name) || std::ranges::any_of(suite.files, std::bind_front(stands_for, own)))
      return true;
    if (!belongs_to_a_framework(own)) return false;
    work.repairs.push_back("left out " + printable_line(own.name) +
                           ", since the problem has its own tests");
    return true;
  });
  if (work.held || std::ranges::any_of(work.files, is_tested)) return;
  work.held = {Refusal::Code::no_source, sent.empty() ? "it is empty"
                                                      : "it has no " + language.name +
                                                            " source file to test, only " +
                                                            printable_line(first_few(sent))};
}

language::Recipe recipe_with_tests(submission::Submission work, const problem::TestSuite& suite,
                                   const language::Languages& languages, Words staff_files) {
  const language::Language& language = language_of_tests(suite, languages);
  const bool is_native = language.entry == language::EntryRule::linker;
  for (NamedBlob& file : work.files) {
    if (is_native && compiles(language, file.name)) rename_main(file);
  }
  std::string first_test;
  for (NamedBlob file : suite.files) {
    if (is_framework_header(file.name)) continue;
    if (file.name.ends_with(".java")) file.contents = with_every_test_enabled(file.contents);
    if (first_test.empty() && compiles(language, file.name)) first_test = file.name;
    staff_files.push_back(file.name);
    problem::overlay(work.files, {file});
  }
  language::Recipe recipe = language::make_recipe(work, languages, first_test, staff_files);
  recipe.has_unit_tests = true;
  if (recipe.held || !is_native) return recipe;
  // The frameworks' macros take a long time to optimise. A main needs no `return`, until it is
  // renamed.
  recipe.flags = {"-O0", "-pthread", "-Wno-return-type"};
  compile_c_as_c(recipe);
  if (suite.framework == Framework::catch2) redirect_catch_headers(recipe);
  return recipe;
}

}  // namespace nonet::grading
