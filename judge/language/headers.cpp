#include "judge/language/headers.hpp"

#include "judge/source/scanner.hpp"

namespace nonet::language {
namespace {

// Building a header costs about as much as three or four compiles that read it as text.
constexpr size_t min_uses_to_precompile = 4;

// The standard lets these be included in any order, any number of times.
bool is_standard_header(const std::string& name) {
  static const auto names = split_blanks(
      "algorithm array bit bitset cassert cctype cfloat chrono cinttypes climits cmath complex "
      "cstdbool cstddef cstdint cstdio cstdlib cstring ctime deque exception fstream functional "
      "iomanip ios iostream istream iterator limits list map memory numeric optional ostream queue "
      "random ranges regex set span sstream stack stdexcept string string_view tuple unordered_map "
      "unordered_set utility variant vector assert.h ctype.h limits.h math.h stdbool.h stdint.h "
      "stdio.h stdlib.h string.h time.h bits/stdc++.h");
  return contains(names, name);
}

std::string header_text(const std::set<std::string>& names) {
  std::string text;
  for (const std::string& name : names) text += "#include <" + name + ">\n";
  return text;
}

}  // namespace

Words usable_headers(const Recipe& recipe) {
  if (recipe.language == nullptr || recipe.language->precompile.empty()) return {};
  // The header is compiled with the language's flags alone.
  if (!recipe.flags.empty() || !recipe.build_commands.empty()) return {};
  std::optional<std::set<std::string>> common;
  for (const NamedBlob& file : recipe.files) {
    if (!contains(recipe.sources, file.name)) continue;
    std::set<std::string> own;
    for (const auto& [name, is_quoted, is_leading] : source::includes(file.contents.text())) {
      if (!is_leading) break;
      if (!is_standard_header(name)) break;
      if (!common || common->contains(name)) own.insert(name);
    }
    common = std::move(own);
  }
  for (const std::string& name : recipe.language->precompiled_headers) {
    if (!common || !common->contains(name)) continue;
    // <bits/stdc++.h> already includes all the others.
    if (common->size() == 1 || name.starts_with("bits/")) return {header_text({name})};
    return {header_text(*common), header_text({name})};
  }
  return {};
}

void PrecompiledHeaders::expect(const Recipe& recipe) {
  const Words texts = usable_headers(recipe);
  const std::scoped_lock lock(mutex_);
  for (const std::string& text : texts) ++demand_[text];
}

Cache& PrecompiledHeaders::store() {
  if (cache_.enabled()) return cache_;
  if (!own_cache_) own_cache_.emplace(own_folder_.emplace().path(), mebibytes(2048), "");
  return *own_cache_;
}

std::optional<fs::path> PrecompiledHeaders::folder_for(const Recipe& recipe,
                                                       const Digest& toolchain,
                                                       const Build& build) {
  for (const std::string& text : usable_headers(recipe)) {
    const Digest key = Hasher().add("header").add(toolchain, text).finish();
    std::unique_lock lock(mutex_);
    const bool is_worthwhile = demand_[text] >= min_uses_to_precompile;
    if (!is_worthwhile && !cache_.enabled()) continue;
    Cache& cache = store();
    std::optional<fs::path> folder = cache.get_folder(key);
    if (!folder && is_worthwhile && attempted_.insert(key).second) {
      lock.unlock();
      const std::vector<NamedBlob> files = build(text);
      if (!files.empty()) folder = cache.put_folder(key, files);
      lock.lock();
    }
    if (folder && !distrusted_.contains(*folder)) return folder;
  }
  return std::nullopt;
}

void PrecompiledHeaders::distrust(const fs::path& folder) {
  const std::scoped_lock lock(mutex_);
  distrusted_.insert(folder);
}

}  // namespace nonet::language
