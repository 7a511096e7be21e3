#include "judge/language/language.hpp"

#include "judge/base/formats/yaml_parser.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/problem/yaml/limits.hpp"

namespace nonet::embedded {
std::string_view languages();
}

namespace nonet::language {
namespace {

constexpr int newest_format = 1;

// Calls use(name) for each {name} in `word`, and puts what it returns in its place. What is put in
// is not looked at again, so a file called "{out}" stays a file's name.
template <class Use>
std::string replace_placeholders(std::string_view word, Use use) {
  std::string result;
  for (size_t open = word.find('{'); open != std::string::npos; open = word.find('{')) {
    const size_t close = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", open + 1);
    if (close == std::string::npos || close == open + 1 || word[close] != '}') {
      result += word.substr(0, open + 1);
      word.remove_prefix(open + 1);
      continue;
    }
    result += word.substr(0, open);
    result += use(std::string(word.substr(open + 1, close - open - 1)));
    word.remove_prefix(close + 1);
  }
  return result + std::string(word);
}

void check_placeholders(const yaml::Node& command) {
  const Words known = command.key() == "run" ? Words{"program", "main", "memory_mib"}
                                             : Words{"flags", "sources", "includes", "main", "out"};
  for (const yaml::Node& word : command.items()) {
    replace_placeholders(word.text(), [&](const std::string& name) {
      if (!contains(known, name)) {
        word.fail("unknown placeholder {" + name + "}; " + suggest(name, known));
      }
      return name;
    });
  }
}

std::vector<Hint> read_hints(const yaml::Node& list) {
  std::vector<Hint> hints;
  for (const yaml::Node& node : list.items()) {
    node.allow_keys({"when", "say"});
    hints.push_back({node.at("when").texts(), node.at("say").text()});
  }
  return hints;
}

Retry read_retry(const yaml::Node& node) {
  node.allow_keys({"when", "flags", "unless"});
  Retry retry;
  retry.when = node.at("when").texts();
  retry.flags = node.at("flags").texts();
  if (const auto* unless = node.find("unless")) retry.unless = unless->texts();
  return retry;
}

void read_language(const yaml::Node& node, Language& language) {
  Words keys;
  const auto given = [&](const char* key) { return node.find(keys.emplace_back(key)); };
  for (const auto& [key, field] : {std::pair{"name", &language.name},
                                   {"package", &language.package},
                                   {"probe", &language.probe}}) {
    if (const auto* value = given(key)) *field = value->text();
  }
  for (const auto& [key, field] : {std::pair{"extensions", &language.extensions},
                                   {"also_compiles", &language.also_compiles},
                                   {"version", &language.version},
                                   {"flags", &language.flags},
                                   {"precompiled_headers", &language.precompiled_headers},
                                   {"environment", &language.environment},
                                   {"host_paths", &language.host_paths},
                                   {"signs", &language.signs},
                                   {"too_large", &language.too_large},
                                   {"several_mains", &language.several_mains},
                                   {"missing_names", &language.missing_names},
                                   {"own_errors", &language.own_errors},
                                   {"out_of_memory", &language.out_of_memory}}) {
    if (const auto* value = given(key)) *field = value->texts();
  }
  for (const auto& [key, field] : {std::pair{"compile", &language.compile},
                                   {"check", &language.check},
                                   {"sanitize", &language.sanitize},
                                   {"memcheck", &language.memcheck},
                                   {"warn", &language.warn},
                                   {"unoptimised", &language.unoptimised},
                                   {"precompile", &language.precompile},
                                   {"run", &language.run}}) {
    if (const auto* value = given(key)) {
      check_placeholders(*value);
      *field = value->texts();
    }
  }
  if (const auto* value = given("faster")) {
    language.faster.clear();
    for (const yaml::Node& entry : value->entries()) {
      Words& option = language.faster.emplace_back(entry.texts());
      option.insert(option.begin(), entry.key());
    }
  }
  if (const auto* value = given("needs_proc")) language.needs_proc = value->boolean();
  if (const auto* value = given("on_request")) language.is_on_request = value->boolean();
  if (const auto* value = given("retry")) language.retry = read_retry(*value);
  if (const auto* value = given("entry")) {
    language.entry =
        static_cast<EntryRule>(value->one_of({"linker", "python", "java", "module", "go"}));
  }
  if (const auto* value = given("warm")) {
    language.warm = static_cast<WarmRule>(value->one_of({"none", "native", "python", "java"}));
  }
  if (const auto* value = given("compile_limits")) {
    language.compile_limits = problem::read_limits(*value, language.compile_limits, nullptr);
  }
  if (const auto* value = given("extra_memory")) language.extra_memory = value->bytes();
  if (const auto* value = given("extra_processes")) {
    language.extra_processes = value->whole_number(0, 1024);
  }
  if (const auto* value = given("compile_hints")) language.compile_hints = read_hints(*value);
  if (const auto* value = given("warnings")) language.warnings = read_hints(*value);
  if (const auto* value = given("crashes")) language.crashes = read_hints(*value);
  node.allow_keys(keys);
}

void check_language(const yaml::Node& node, Language& language) {
  if (language.extensions.empty() || language.run.empty()) {
    node.fail("a language needs \"extensions\" and \"run\"; add them, or check the name " +
              in_quotes(node.key()));
  }
  for (std::string& extension : language.extensions) {
    extension = (extension.starts_with('.') ? "" : ".") + lower(extension);
  }
  for (const std::string& path : language.host_paths) {
    if (!path.starts_with('/') || path.size() == 1) {
      node.at("host_paths").fail("write the toolchain's folder in full, such as /opt/jdk");
    }
  }
  // A header precompiled by the built-in command would not match a compile command of the user's.
  if (node.find("compile") != nullptr && node.find("precompile") == nullptr) {
    language.precompile.clear();
  }
  if (node.find("compile") != nullptr && node.find("faster") == nullptr) language.faster.clear();
  if (node.find("compile") != nullptr && node.find("check") == nullptr) language.check.clear();
  if (node.find("compile") != nullptr && node.find("unoptimised") == nullptr)
    language.unoptimised.clear();
}

void apply_language_file(Languages& languages, const yaml::Node& root) {
  yaml::check_format(root, newest_format);
  root.allow_keys({"format", "languages"});
  for (const yaml::Node& node : root.at("languages").entries()) {
    // Files from before these three were built in define them in full, and must mean the same.
    if (contains(split_blanks("pypy kotlin csharp"), node.key()) &&
        node.find("extensions") != nullptr && node.find("run") != nullptr) {
      std::erase_if(languages, [&](const Language& one) { return one.id == node.key(); });
    }
    auto language = std::ranges::find(languages, node.key(), &Language::id);
    if (language == languages.end()) {
      language = languages.insert(languages.end(), Language{node.key(), node.key()});
    }
    read_language(node, *language);
    check_language(node, *language);
  }
}

}  // namespace

bool mentions_any(std::string_view output, const Words& signs) {
  return std::ranges::any_of(signs, [&](const auto& sign) { return has_text(output, sign); });
}

std::optional<std::string> first_hint(std::string_view output, const std::vector<Hint>& hints) {
  for (const Hint& hint : hints) {
    if (mentions_any(output, hint.when)) return hint.say;
  }
  return std::nullopt;
}

Languages load_languages(const std::vector<fs::path>& overrides) {
  Languages languages;
  apply_language_file(languages, yaml::parse(embedded::languages(), "languages.yaml"));
  for (const fs::path& file : overrides) apply_language_file(languages, yaml::load(file));
  return languages;
}

std::vector<fs::path> language_files(const fs::path& named) {
  fs::path folder = environment("XDG_CONFIG_HOME");
  if (!folder.is_absolute()) folder = fs::path(environment("HOME")) / ".config";
  fs::path file = folder / "nonet/languages.yaml";
  std::vector<fs::path> files;
  if (file.is_absolute() && is_file(file)) files.push_back(file);
  if (!named.empty()) files.push_back(named);
  return files;
}

// If two languages share an extension, the later one wins. The user's come last.
const Language* language_of(const Languages& languages, const fs::path& file) {
  const std::string extension = lower(file.extension().native());
  const Language* found = nullptr;
  for (const Language& language : languages) {
    if (contains(language.extensions, extension) && (found == nullptr || !language.is_on_request))
      found = &language;
  }
  return found;
}

const Language* guess_language(const Languages& languages, std::string_view code,
                               const Language* likeliest) {
  const auto signs_of = [&](const Language* language) -> std::ptrdiff_t {
    if (language == nullptr) return 0;
    return std::ranges::count_if(language->signs, [&](auto& sign) { return has_text(code, sign); });
  };
  for (const Language& language : languages) {
    const Language* usual = language_of(languages, "code" + language.extensions.front());
    if (signs_of(usual) > signs_of(likeliest)) likeliest = usual;
  }
  return likeliest;
}

Words expand(const Words& words, const std::map<std::string, Words>& values) {
  Words expanded;
  for (const std::string& word : words) {
    const auto whole = word.starts_with('{') && word.ends_with('}')
                           ? values.find(word.substr(1, word.size() - 2))
                           : values.end();
    if (whole != values.end()) {
      expanded.insert(expanded.end(), whole->second.begin(), whole->second.end());
      continue;
    }
    expanded.push_back(replace_placeholders(
        word, [&](const std::string& name) { return join(values.at(name), " "); }));
  }
  return expanded;
}

}  // namespace nonet::language
