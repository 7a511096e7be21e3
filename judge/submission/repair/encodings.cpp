#include "judge/submission/repair/encodings.hpp"

#include "judge/base/text/encoding.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/source/python_encoding.hpp"
#include "judge/source/scanner.hpp"
#include "judge/submission/repair/renames.hpp"

namespace nonet::submission {
namespace {

bool is_legacy_source(const NamedBlob& file) {
  const fs::path name = file.name;
  if (!is_source_extension(name.extension()) && !source::is_named_as_code(file.name)) return false;
  const std::string text = file.contents.text();
  return needs_encoding(text) && !(source::dialect_of(file.name) == source::Dialect::python &&
                                   source::names_another_encoding(text));
}

// Stray bytes in a comment can't change what a program does.
bool has_undecoded_code(const std::string& name, const std::string& text) {
  return has_undecoded_bytes(text) &&
         std::ranges::any_of(source::tokens_of(text, source::dialect_of(name)),
                             has_undecoded_bytes);
}

}  // namespace

void convert_to_utf8(Submission& work, const std::string& encoding) {
  if (encoding.empty()) return;
  for (NamedBlob& file : work.files) {
    if (std::string name = to_utf8(file.name, encoding);
        !is_utf8(file.name) && std::ranges::count(work.files, name, &NamedBlob::name) == 0) {
      file.name = std::move(name);
    }
    if (!is_legacy_source(file)) continue;
    const std::string text = to_utf8(file.contents.text(), encoding);
    const std::string shown = printable_line(file.name);
    if (!work.held && has_undecoded_code(file.name, text)) {
      work.held = {.cause = shown + " is neither in UTF-8 nor in " + printable_line(encoding),
                   .remedy = "save it as UTF-8"};
    }
    file.contents = Blob(text);
    work.repairs.push_back("converted " + shown + " from " + printable_line(encoding));
  }
  std::ranges::sort(work.files, {}, &NamedBlob::name);
}

void LegacyText::add(const Submission& work) {
  if (work.has_legacy_names) archives.push_back("a file name in the archive of " + work.id);
  for (const NamedBlob& file : work.files) {
    if (is_legacy_source(file)) sources.push_back(work.id + "/" + to_utf8(file.name));
  }
}

void LegacyText::warn() const {
  warn_of_assumed_encoding(sources);
  warn_of_assumed_encoding(archives, "code page 437");
}

}  // namespace nonet::submission
