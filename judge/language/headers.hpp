#pragma once

#include <mutex>
#include <set>

#include "judge/base/cache/cache.hpp"
#include "judge/language/recipe.hpp"

namespace nonet::language {

// The standard headers that may be read, precompiled, before each of a recipe's sources without
// changing what they mean: those that every source includes at its very start, among nothing but
// other standard headers. Best choice first; each is the text of a header.
Words usable_headers(const Recipe& recipe);

// Precompiled headers, shared by all submissions. Safe to share between threads.
class PrecompiledHeaders {
 public:
  // Compiles a header's text to the files of a shared folder; gives none on failure.
  using Build = std::function<std::vector<NamedBlob>(const std::string& text)>;

  explicit PrecompiledHeaders(Cache& cache) : cache_(cache) {}

  // Says that a recipe will be compiled. A header is built only if enough of them can use it.
  void expect(const Recipe& recipe);

  // A folder that holds header.h and its compiled form, or nothing. It never waits for another
  // thread's build.
  std::optional<fs::path> folder_for(const Recipe& recipe, const Digest& toolchain,
                                     const Build& build);

  // A program failed to compile with this folder and compiled without it.
  void distrust(const fs::path& folder);

 private:
  Cache& store();

  Cache& cache_;
  std::mutex mutex_;
  std::map<std::string, size_t> demand_;
  std::set<Digest> attempted_;
  std::set<fs::path> distrusted_;
  std::optional<TemporaryFolder> own_folder_;  // stands in for a cache that is switched off
  std::optional<Cache> own_cache_;
};

}  // namespace nonet::language
