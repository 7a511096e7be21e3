#include "judge/language/partial_program.hpp"

#include <map>

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/language/compiler_messages.hpp"
#include "judge/language/includes.hpp"
#include "judge/source/punctuation.hpp"

namespace nonet::language {
namespace {

using Status = Program::Status;

// The one error that a C or C++ file can have only because another source file is missing.
constexpr std::string_view link_error = "undefined reference to ";

std::string base_name(const fs::path& path) { return path.filename(); }

// A call such as prinft("...") is only a warning in C, until the linker finds no such function.
bool is_misspelt_call(const CompilerMessage& warning, std::string_view output) {
  const auto [start, rest] = cut(warning.summary, "implicit declaration of function ");
  if (!has_text(rest, "; did you mean")) return false;
  std::string name(cut(rest, ";").first);
  std::erase_if(name, [](char c) { return !is_letter(c) && !is_digit(c) && c != '_'; });
  return mentions_any(
      output, {fmt::format("{}`{}'", link_error, name), fmt::format("{}'{}'", link_error, name)});
}

class PartialProgram {
 public:
  PartialProgram(Compiler& compiler, const Language& language, const std::vector<NamedBlob>& files)
      : compiler_(compiler), whole_{&language, files} {
    for (const NamedBlob& file : files) {
      if (compiles(language, file.name)) whole_.sources.push_back(file.name);
    }
  }

  Words check(bool is_known_to_build) {
    const Language& language = *whole_.language;
    if (uses_headers(language)) {
      check_c_files(is_known_to_build);
    } else if (is_script(language)) {
      for (const std::string& name : whole_.sources) add_all(build(whole_, {name}), name);
    } else if (is_known_to_build || whole_.sources.empty()) {
      return {};
    } else if (language.entry == EntryRule::module) {
      for (const std::string& name : whole_.sources) add_certain(build(whole_, {name}), false);
    } else {
      for (const Words& package : packages()) add_certain(build(whole_, package), false);
    }
    return errors_;
  }

 private:
  Program build(Recipe recipe, const Words& sources) {
    recipe.sources = sources;
    recipe.main = sources.front();
    return compiler_.build(recipe, Compiler::Purpose::checking);
  }

  // Go builds one folder at a time.
  std::vector<Words> packages() const {
    std::map<fs::path, Words> by_folder;
    for (const fs::path name : whole_.sources)
      by_folder[whole_.language->entry == EntryRule::go ? name.parent_path() : ""].push_back(name);
    return mapped(by_folder, [](const auto& entry) { return entry.second; });
  }

  void add(const std::string& error) {
    if (!contains(errors_, error)) errors_.push_back(error);
  }

  // For a build that needs nothing of the student's. Later errors often follow from the first.
  void add_all(const Program& program, const std::string& name) {
    if (program.status == Status::ready) return;
    const auto errors = read_errors(program.messages, whole_.files);
    add(errors.empty() ? printable_line(name) + ": " + reason_in(program.messages)
                       : errors.front().in_words());
  }

  // Once a name is missing, a compiler may report errors in code that is right. Then only the
  // language's `own_errors` count.
  void add_certain(const Program& program, bool lacks_header) {
    if (program.status == Status::ready) return;
    const Language& language = *whole_.language;
    const bool lacks_names = lacks_header || language.missing_names.empty() ||
                             mentions_any(program.messages, language.missing_names);
    for (const CompilerMessage& error : read_errors(program.messages, whole_.files)) {
      if (!lacks_names || mentions_any(error.text, language.own_errors))
        return add(error.in_words());
    }
  }

  const NamedBlob* file_named(const std::string& included) const {
    const auto found = std::ranges::find(whole_.files, lower(base_name(included)),
                                         [](auto& file) { return lower(base_name(file.name)); });
    return found == whole_.files.end() ? nullptr : &*found;
  }

  // The files that `name` includes, directly or not, and the paths of those that are missing.
  struct Included {
    Words present;
    Words missing;
  };
  Included included_by(const std::string& name) const {
    Included all{{name}};
    for (size_t next = 0; next < all.present.size(); ++next) {
      for (const source::Include& include : source::includes(whole_.text_of(all.present[next]))) {
        const NamedBlob* file = file_named(include.name);
        if (file == nullptr && !include.is_quoted) continue;
        Words& list = file == nullptr ? all.missing : all.present;
        const fs::path beside = fs::path(all.present[next]).parent_path() / include.name;
        const std::string found = file == nullptr ? beside.lexically_normal().native() : file->name;
        if (!contains(list, found)) list.push_back(found);
      }
    }
    return all;
  }

  // Builds one file, with an empty header in the place of each that a student must write.
  void check_with_empty_headers(const std::string& name) {
    const Included included = included_by(name);
    Recipe recipe = whole_;
    for (const fs::path path : included.missing) {
      if (path.is_absolute() || path.native().starts_with("..") || !path.has_filename()) return;
      recipe.files.push_back({path, Blob()});
    }
    const std::string unit =
        is_header(name) ? "nonet-check" + whole_.language->extensions.front() : name;
    if (unit != name) {
      recipe.files.push_back(
          {unit, Blob("#include \"" + name + "\"\nint main(void) { return 0; }\n")});
    }
    const size_t known = errors_.size();
    add_certain(build(recipe, {unit}), !included.missing.empty());
    if (errors_.size() > known) return;
    for (const std::string& file : included.present) {
      if (const auto error = source::find_punctuation_error(whole_.text_of(file)))
        return add(CompilerMessage{file, error->line, error->what}.in_words());
    }
  }

  void check_self_contained(const Words& sources) {
    const Program program = build(whole_, sources);
    if (!has_text(program.messages, link_error) || program.status == Status::ambiguous)
      return add_all(program, join(sources, ", "));
    for (const CompilerMessage& message : read_messages(program.messages, whole_.files)) {
      if (is_misspelt_call(message, program.messages)) add(message.in_words());
    }
  }

  void check_c_files(bool is_known_to_build) {
    arrange_includes(whole_);
    Words read;
    Words self_contained;
    for (const std::string& name : whole_.sources) {
      const Included included = included_by(name);
      read.insert(read.end(), included.present.begin(), included.present.end());
      if (is_known_to_build) continue;
      if (included.missing.empty()) {
        self_contained.push_back(name);
      } else {
        check_with_empty_headers(name);
      }
    }
    if (!self_contained.empty()) check_self_contained(self_contained);
    // Only students include the other headers. A header may rely on what stands before it.
    Words headers;
    for (const NamedBlob& file : whole_.files) {
      if (!lower(fs::path(file.name).extension().native()).starts_with(".h")) continue;
      if (!is_header(file.name) || file.name.starts_with('.') || contains(read, file.name))
        continue;
      headers.push_back(file.name);
      const Words present = included_by(file.name).present;
      read.insert(read.end(), present.begin() + 1, present.end());
    }
    for (const std::string& name : headers) {
      if (!contains(read, name)) check_with_empty_headers(name);
    }
  }

  Compiler& compiler_;
  Recipe whole_;
  Words errors_;
};

}  // namespace

bool uses_headers(const Language& language) {
  return language.entry == EntryRule::linker &&
         source::is_named_as_code(language.extensions.front()) &&
         source::dialect_of(language.extensions.front()) == source::Dialect::c;
}

bool is_script(const Language& language) {
  return contains(std::array{source::Dialect::python, source::Dialect::javascript},
                  source::dialect_of(language.extensions.front()));
}

Words find_source_errors(Compiler& compiler, const Language& language,
                         const std::vector<NamedBlob>& files, bool is_known_to_build) {
  return PartialProgram(compiler, language, files).check(is_known_to_build);
}

}  // namespace nonet::language
