#include "judge/language/edit_switch.hpp"

#include <fmt/format.h>

#include "judge/language/compiler_messages.hpp"
#include "judge/source/edits/small_edits.hpp"

namespace nonet::language {
namespace {

using source::Edit;
using Edits = std::span<const Edit>;

// A Java method holds at most 64 KiB of byte code.
constexpr size_t copied_text_limit = 120 << 10;
constexpr size_t edit_limit = 300;
constexpr size_t compile_tries = 4;

// A student may have a function named read, so this calls the C library's by its other name.
constexpr std::string_view c_prelude = R"(#ifndef NONET_EDIT
#define NONET_EDIT
__attribute__((weak)) int nonet_edit = -1;
extern long nonet_read(int, void*, unsigned long) __asm__("__read");
__attribute__((constructor(101))) static void nonet_read_edit(void) {
  char n[4] = "000";
  if (nonet_edit < 0 && nonet_read(0, n, 4) > 0) nonet_edit = 100 * n[0] + 10 * n[1] + n[2] - 111 * '0';
}
#endif
)";

constexpr std::string_view java_reader = R"(package nonet;
public class Edit {
  public static final int NUMBER = read();
  public static void start() {}
  private static int read() {
    try {
      return 100 * System.in.read() + 10 * System.in.read() + System.in.read() + System.in.read() - 111 * '0' - '\n';
    } catch (java.io.IOException error) {
      return 0;
    }
  }
}
)";

constexpr std::string_view python_chooser = R"(def _nonet_code():
    import os, sys
    if not hasattr(sys, "nonet_edit"):
        sys.nonet_edit = int(os.read(0, 4))
    copy = "%s.%d" % (__file__, sys.nonet_edit)
    with open(copy if os.path.exists(copy) else __file__ + ".0", "rb") as file:
        return compile(file.read(), __file__, "exec")
exec(_nonet_code())
)";

bool touches(const Edit& edit, const source::Outline& code, source::TokenRange body) {
  return edit.file == code.name() && std::ranges::any_of(edit.replacements, [&](const auto& one) {
           return one.start >= code.token(body.first).start && one.end <= code.token(body.last).end;
         });
}

// The source of one build, and which edit each of its lines belongs to.
class SwitchSource {
 public:
  SwitchSource(Recipe original, Edits edits, const std::vector<bool>& included)
      : recipe(std::move(original)), edits_(edits), included_(included) {
    const bool is_java = recipe.language->entry == EntryRule::java;
    for (const NamedBlob& file : std::exchange(recipe.files, {})) {
      const bool is_edited = std::ranges::count(edits, file.name, &Edit::file) > 0;
      if (file.name.ends_with(".py") && (is_edited || file.name == recipe.main)) {
        add_python(file);
      } else if (is_edited || (is_java && file.name.ends_with(".java"))) {
        add_with_copied_bodies(source::Outline(file));
      } else {
        recipe.files.push_back(file);
      }
    }
    if (!is_java) return;
    recipe.files.push_back({"nonet/Edit.java", Blob(std::string(java_reader))});
    recipe.sources.push_back(recipe.files.back().name);
  }

  std::optional<size_t> edit_at(const std::string& file, size_t line) const {
    const auto found = edit_from_line_.upper_bound({file, line});
    return found == edit_from_line_.begin() || std::prev(found)->first.first != file
               ? std::nullopt
               : std::prev(found)->second;
  }

  Recipe recipe;

 private:
  void add_python(const NamedBlob& file) {
    recipe.files.push_back({file.name, Blob(std::string(python_chooser))});
    recipe.files.push_back({file.name + ".0", file.contents});
    for (size_t index = 0; index < edits_.size(); ++index) {
      if (edits_[index].file != file.name) continue;
      recipe.files.push_back({fmt::format("{}.{}", file.name, index + 1),
                              source::with_edit({file}, edits_[index]).front().contents});
    }
  }

  void add_with_copied_bodies(const source::Outline& code) {
    const bool is_java = code.dialect() == source::Dialect::java;
    std::string text(is_java ? "" : c_prelude);
    size_t line = 1 + std::ranges::count(text, '\n');
    const auto append = [&](const std::string& more, std::optional<size_t> edit) {
      edit_from_line_[{code.name(), line}] = edit;
      text += more + "\n";
      line += 1 + std::ranges::count(more, '\n');
    };
    size_t done = code.text().starts_with("\xEF\xBB\xBF") ? 3 : 0;
    for (const source::TokenRange body : code.bodies()) {
      const size_t start = code.token(body.first).start;
      const size_t end = code.token(body.last).end;
      append(code.text().substr(done, start - done) + (is_java ? "{ nonet.Edit.start();" : "{"),
             {});
      for (size_t index = 0; index < edits_.size(); ++index) {
        if (!included_[index] || !touches(edits_[index], code, body)) continue;
        append(fmt::format(
                   "if ({} == {}) {} else", is_java ? "nonet.Edit.NUMBER" : "nonet_edit", index + 1,
                   source::with_replacements(code.text(), edits_[index].replacements, start, end)),
               index);
      }
      append(std::string(code.text_of(body)) + "}", {});
      done = end;
    }
    recipe.files.push_back({code.name(), Blob(text + code.text().substr(done))});
  }

  Edits edits_;
  const std::vector<bool>& included_;
  std::map<std::pair<std::string, size_t>, std::optional<size_t>> edit_from_line_;
};

}  // namespace

size_t edits_in_one_build(const Recipe& recipe, Edits edits) {
  edits = edits.first(std::min(edits.size(), edit_limit));
  if (recipe.language->entry == EntryRule::python) return edits.size();
  std::map<std::string, source::Outline> outlines;
  size_t size = 0;
  for (const Edit& edit : edits) {
    const NamedBlob& file = *std::ranges::find(recipe.files, edit.file, &NamedBlob::name);
    const source::Outline& code = outlines.try_emplace(edit.file, file).first->second;
    for (const source::TokenRange body : code.bodies())
      size += touches(edit, code, body) ? 4 * (body.last - body.first) : 0;
    if (size > copied_text_limit) return std::max<size_t>(1, &edit - edits.data());
  }
  return edits.size();
}

EditSwitch build_edit_switch(Compiler& compiler, const Recipe& recipe, Edits edits) {
  EditSwitch built{{}, std::vector(edits.size(), true)};
  for (size_t tries = 0; tries < compile_tries; ++tries) {
    const SwitchSource copies(recipe, edits, built.compiles);
    built.program = compiler.build(copies.recipe, Compiler::Purpose::editing);
    if (built.program.status == Program::Status::ready) return built;
    bool has_dropped_one = false;
    for (const CompilerMessage& error : read_errors(built.program.messages, copies.recipe.files)) {
      const auto edit = copies.edit_at(error.file, error.line);
      if (edit) built.compiles[*edit] = false;
      has_dropped_one = has_dropped_one || edit;
    }
    if (!has_dropped_one) break;
  }
  built.compiles.assign(edits.size(), false);
  return built;
}

std::string line_that_chooses(std::optional<size_t> edit) {
  return fmt::format("{:03}\n", edit ? *edit + 1 : 0);
}

}  // namespace nonet::language
