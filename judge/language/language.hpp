#pragma once

#include <map>

#include "judge/base/os/files.hpp"
#include "judge/base/text/text.hpp"
#include "judge/sandbox/limits.hpp"

namespace nonet::language {

// If the output contains any text in `when`, the student is told `say`.
struct Hint {
  Words when;
  std::string say;
};

bool mentions_any(std::string_view output, const Words& signs);
std::optional<std::string> first_hint(std::string_view output, const std::vector<Hint>& hints);

// If an error of the compiler contains a text in `when`, the build is tried again with more flags.
struct Retry {
  Words when;
  Words flags;
  Words unless;  // not if the language's own flags have one of these
};

// How the place where a program starts is found.
enum class EntryRule : std::uint8_t { linker, python, java, module, go };

// How a case can be run without starting the language's runtime again.
enum class WarmRule : std::uint8_t { none, native, python, java };

// One entry of configs/languages.yaml. docs/languages.md describes the keys.
struct Language {
  std::string id;
  std::string name;
  Words extensions;
  Words also_compiles;
  bool is_on_request = false;  // another language with the same extension comes first
  EntryRule entry = EntryRule::linker;
  std::string package;
  Words version;
  Words flags;
  Words compile;
  std::vector<Words> faster;  // each a program, then the flags to add if it is installed
  Retry retry;
  Words check;
  Words sanitize;
  Words memcheck;
  Words warn;
  Words unoptimised;
  Words precompile;
  Words precompiled_headers;
  sandbox::Limits compile_limits{std::chrono::seconds(30), std::chrono::seconds(45),
                                 mebibytes(2048),          mebibytes(1),
                                 mebibytes(256),           128};
  Words run;
  WarmRule warm = WarmRule::none;
  Words environment;
  Words host_paths;
  bool needs_proc = false;
  Bytes extra_memory;
  int extra_processes = 0;
  std::string probe;
  Words signs;
  Words too_large;
  Words several_mains;
  Words missing_names;
  Words own_errors;
  Words out_of_memory;
  std::vector<Hint> compile_hints;
  std::vector<Hint> warnings;
  std::vector<Hint> crashes;
};

using Languages = std::vector<Language>;

// The built-in languages, changed or extended by each file in turn. Throws InputError.
Languages load_languages(const std::vector<fs::path>& overrides);

// The user's own languages.yaml, if there is one, and then `named`, unless it is empty.
std::vector<fs::path> language_files(const fs::path& named);

// The language that a file's extension names, in any letter case; or null.
const Language* language_of(const Languages& languages, const fs::path& file);

// The language with the most of its `signs` in pasted code. `likeliest` wins a tie, and may be
// null.
const Language* guess_language(const Languages& languages, std::string_view code,
                               const Language* likeliest);

// Replaces each {name}. A word that is nothing but a placeholder becomes all of its values.
Words expand(const Words& words, const std::map<std::string, Words>& values);

}  // namespace nonet::language
