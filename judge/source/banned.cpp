#include "judge/source/banned.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/source/own_names.hpp"

namespace nonet::source {
namespace {

constexpr size_t cited_use_limit = 20;

// A ban may be qualified, as Arrays.sort and std::sort are.
std::string last_part(const std::string& banned) {
  return banned.substr(banned.find_last_of(".:") + 1);
}

bool is_use_of(const TokenPosition& position, const std::string& banned, const OwnNames& own) {
  if (!banned.ends_with(position[0]) || position[0] != last_part(banned)) return false;
  if (position[0] != banned && !has_text(banned, position.qualifier())) return false;
  // If it is not called, it may be handed on: as a pointer, in a macro, or under another name.
  const bool is_handed_on = position[1] != "." && !position.is(-1, "< >");
  return (position[1] == "(" || is_handed_on) && !own.is_own(position);
}

bool is_part_of(const std::string& header, const std::string& banned) {
  return header == banned || header.starts_with(banned + ".") || header.starts_with(banned + "/") ||
         header.starts_with(banned + "::");
}

}  // namespace

Words banned_uses(const Code& code, const BannedNames& bans) {
  if (bans.functions.empty() && bans.headers.empty()) return {};
  const OwnNames own(code, mapped(bans.functions, last_part));
  Words uses;
  for_each_token(code, [&](const TokenPosition& position) {
    if (uses.size() >= cited_use_limit) return;
    const auto cite = [&](const std::string& what) {
      const auto line = std::count(position.file.text.data(), position[0].data(), '\n') + 1;
      const std::string use =
          printable_line(fmt::format("{}:{} {}", position.file.name, line, what));
      if (!contains(uses, use)) uses.push_back(use);
    };
    for (const std::string& name : bans.functions) {
      if (is_use_of(position, name, own)) cite("uses " + name);
    }
    for (const std::string& header : position.imports()) {
      for (const std::string& name : bans.headers) {
        if (is_part_of(header, name))
          cite((position[0] == "include" ? "includes " : "imports ") + name);
      }
    }
  });
  return uses;
}

}  // namespace nonet::source
