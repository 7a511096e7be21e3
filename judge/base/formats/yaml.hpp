#pragma once

#include <memory>

#include "judge/base/os/files.hpp"
#include "judge/base/text/text.hpp"

namespace nonet::yaml {

constexpr Bytes file_limit = mebibytes(32);

// A value in a YAML file, with its file name and line. Every scalar is text until it is asked for
// as something else, so `010` and `NO` stay as they were typed. Each accessor throws InputError,
// with the file, the line and a remedy, if the value is not of its kind.
class Node {
 public:
  enum class Kind { null, scalar, list, map };

  Kind kind() const { return data_->kind; }
  bool is_null() const { return kind() == Kind::null; }
  bool is_scalar() const { return kind() == Kind::scalar; }
  bool is_list() const { return kind() == Kind::list; }
  bool is_map() const { return kind() == Kind::map; }

  // True if the value was several lines below its key with no "|", so YAML joined them into one.
  bool has_joined_lines() const { return data_->has_joined_lines; }

  const std::string& key() const { return key_; }  // its key in the map that holds it
  int line() const { return line_; }
  std::string place() const;  // "problem.yaml:12"
  [[noreturn]] void fail(const std::string& message) const;

  const std::string& text() const;
  bool boolean() const;
  double number() const;
  int whole_number(int least, int most) const;
  Duration duration() const;
  Bytes bytes() const;
  double percentage() const;
  size_t one_of(const Words& choices) const;  // the index; any letter case

  const std::vector<Node>& items() const;    // of a list
  std::vector<Node> one_or_more() const;     // of a list; a lone value is a list of one
  Words texts() const;                       // the same, as text
  const std::vector<Node>& entries() const;  // of a map

  // Fails on any other key. An entry of `keys` with a dot, such as "limits.time", is used only in
  // suggestions.
  void allow_keys(const Words& keys) const;
  const Node* find(std::string_view key) const;
  const Node& at(std::string_view key) const;
  // This map, and then the entries of `other` whose keys it does not have.
  Node with_defaults(const Node& other) const;

 private:
  friend class Builder;

  struct Data {
    Kind kind = Kind::null;
    std::string text;
    std::vector<Node> children;
    size_t weight = 1;  // its size with every alias written out
    bool has_joined_lines = false;
  };

  [[noreturn]] void fail_expecting(std::string_view wanted) const;

  std::shared_ptr<const Data> data_;
  std::shared_ptr<const std::string> file_;
  std::string key_;
  int line_ = 1;
};

// Refuses a document whose `format` is newer than `newest`.
void check_format(const Node& document, int newest);

// `text`, which is UTF-8, as a scalar that every YAML reader takes for that same text, ending in a
// newline. Lines of a block are indented by `indent`.
std::string scalar(std::string_view text, size_t indent);

}  // namespace nonet::yaml
