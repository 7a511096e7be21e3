#include "judge/base/formats/yaml.hpp"

#include <cmath>

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::yaml {
namespace {

// Printable to YAML 1.1 and 1.2 alike, and not a line break to either.
bool needs_no_escape(char32_t c) {
  return (c >= 0x20 && c < 0x7F) ||
         (c >= 0xA0 && c != 0x2028 && c != 0x2029 && c != 0xFEFF && c != 0xFFFE && c != 0xFFFF);
}

bool fits_a_block(std::string_view text) {
  if (std::ranges::count(text, '\n') < 2 || is_blank(text.front()) || !text.ends_with('\n') ||
      text.ends_with("\n\n") || has_text(text, " \n")) {
    return false;
  }
  while (!text.empty()) {
    const char32_t c = take_character(text).value_or(0);
    if (c != '\n' && !needs_no_escape(c)) return false;
  }
  return true;
}

}  // namespace

std::string Node::place() const { return fmt::format("{}:{}", *file_, line_); }

void Node::fail(const std::string& message) const { throw InputError(place() + ": " + message); }

void Node::fail_expecting(std::string_view wanted) const {
  const std::string found = is_null()     ? "empty"
                            : is_scalar() ? in_quotes(data_->text)
                            : is_list()   ? "a list"
                                          : "a set of keys";
  fail(fmt::format("{} is {}; write {}", key_.empty() ? "this" : in_quotes(key_), found, wanted));
}

const std::string& Node::text() const {
  if (!is_scalar()) fail_expecting("text, in quotes if it is empty or has brackets or a colon");
  return data_->text;
}

bool Node::boolean() const {
  const std::string word = lower(data_->text);
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  fail_expecting("true or false");
}

double Node::number() const {
  const auto value = parse_number(data_->text);
  if (!value || *value > 1e9) fail_expecting("a number from 0 up, such as 20 or 2.5");
  return *value;
}

int Node::whole_number(int least, int most) const {
  const auto value = parse_number(data_->text);
  if (!value || *value != std::floor(*value) || *value < least || *value > most) {
    fail_expecting(fmt::format("a whole number from {} to {}", least, most));
  }
  return static_cast<int>(*value);
}

Duration Node::duration() const {
  const auto value = parse_duration(data_->text);
  if (!value) fail_expecting("a time with its unit, such as 500ms, 2s or 10m");
  return *value;
}

Bytes Node::bytes() const {
  const auto value = parse_bytes(data_->text);
  if (!value) fail_expecting("a size with its unit, such as 64KiB, 256MiB or 1GiB");
  return *value;
}

double Node::percentage() const {
  const auto value = data_->text == "0" ? 0.0 : parse_percentage(data_->text);
  if (!value || *value > 1) fail_expecting("a percentage from 0% to 100%, such as 10%");
  return *value;
}

size_t Node::one_of(const Words& choices) const {
  if (!is_scalar()) fail_expecting(list_of(choices, "or"));
  const auto choice = std::ranges::find(choices, lower(text()));
  if (choice == choices.end()) {
    fail(fmt::format("unknown value {}; {}", in_quotes(text()), suggest(text(), choices)));
  }
  return choice - choices.begin();
}

const std::vector<Node>& Node::items() const {
  if (!is_list()) fail_expecting("a list, with \"- \" before each item");
  return data_->children;
}

std::vector<Node> Node::one_or_more() const {
  if (is_scalar()) return {*this};
  return items();
}

Words Node::texts() const {
  return mapped(one_or_more(), [](const Node& item) { return item.text(); });
}

const std::vector<Node>& Node::entries() const {
  if (!is_map()) fail_expecting("keys and values, as in \"name: value\"");
  return data_->children;
}

void Node::allow_keys(const Words& keys) const {
  for (const Node& entry : entries()) {
    if (const size_t dot = entry.key().find('.'); contains(keys, entry.key())) {
      if (dot == std::string::npos) continue;
      entry.fail(fmt::format("write {} as \"{}: {{{}: ...}}\"", in_quotes(entry.key()),
                             entry.key().substr(0, dot), entry.key().substr(dot + 1)));
    }
    entry.fail(
        fmt::format("unknown key {}; {}", in_quotes(entry.key()), suggest(entry.key(), keys)));
  }
}

const Node* Node::find(std::string_view key) const {
  const auto entry = std::ranges::find(entries(), key, &Node::key);
  return entry == entries().end() ? nullptr : &*entry;
}

const Node& Node::at(std::string_view key) const {
  const Node* entry = find(key);
  if (entry == nullptr) fail(fmt::format("the key \"{}\" is missing here; add it", key));
  return *entry;
}

Node Node::with_defaults(const Node& other) const {
  auto data = std::make_shared<Data>(*data_);
  for (const Node& entry : other.entries()) {
    if (find(entry.key()) == nullptr) data->children.push_back(entry);
  }
  Node merged = *this;
  merged.data_ = std::move(data);
  return merged;
}

void check_format(const Node& document, int newest) {
  const Node* format = document.find("format");
  if (format != nullptr && format->whole_number(1, 1'000'000) > newest) {
    format->fail(
        fmt::format("this file has format {}, and this Nonet reads up to format {}; "
                    "upgrade Nonet",
                    format->text(), newest));
  }
}

std::string scalar(std::string_view text, size_t indent) {
  if (fits_a_block(text)) {
    std::string block = "|\n";
    for (const std::string_view line : split_lines(text)) {
      block.append(line.empty() ? 0 : indent, ' ').append(line).append("\n");
    }
    return block;
  }
  std::string out = "\"";
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t c = take_character(text).value_or(0xFFFD);
    if (c == '"' || c == '\\') out += '\\';
    if (needs_no_escape(c)) {
      out += before.substr(0, before.size() - text.size());
    } else {
      out += c == '\n' ? "\\n" : fmt::format("\\u{:04x}", static_cast<unsigned>(c));
    }
  }
  return out + "\"\n";
}

}  // namespace nonet::yaml
