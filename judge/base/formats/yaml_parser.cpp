// Builds a Node from yaml-cpp's events, and refuses what yaml-cpp would silently accept:
// duplicate keys, a second document, an unclosed quote, and aliases that expand too far or refer to
// themselves.

#include "judge/base/formats/yaml_parser.hpp"

#include <map>
#include <sstream>

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "judge/base/text/encoding.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::yaml {

class Builder : public YAML::EventHandler {
 public:
  Builder(const std::string& name, std::string_view source)
      : file_(std::make_shared<std::string>(name)), source_(source) {}

  Node result() const { return root_ ? *root_ : make(1, {}); }

  [[noreturn]] void fail(int line, const std::string& message) const {
    make(line, {}).fail(message);
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    // A stray "," or "]" makes yaml-cpp begin empty documents for ever.
    if (++documents_ > 8) fail(mark.line + 1, "this is not valid YAML; check the punctuation here");
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    // The word "null" is text like any other: a program may be expected to print it.
    // An empty value has the mark of whatever follows it, which may be a key such as "nullable".
    const std::string_view rest = from(mark);
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t\n,]}"));
    if (word == "null" || word == "Null" || word == "NULL" || word == "~") {
      return add(make(mark.line + 1, {Node::Kind::scalar, std::string(word)}), anchor);
    }
    add(make(mark.line + 1, {}), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) {
      fail(mark.line + 1, "this alias is inside the value that it names; write the value out");
    }
    Node node = found->second;
    node.line_ = mark.line + 1;
    add_weight(node.data_->weight, node.line_);
    add(std::move(node), YAML::NullAnchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    check_quotes(mark);
    check_nothing_is_dropped(mark, tag, value);
    Node::Data data{Node::Kind::scalar, repaired(value), {}, 1 + value.size() / 64};
    if (tag == unquoted) {
      check_not_pasted(mark, value);
      const bool is_under_key =
          !open_.empty() && open_.back().key && open_.back().key->line_ <= mark.line;
      data.has_joined_lines =
          is_under_key && anchor == YAML::NullAnchor && !from(mark).starts_with(value);
    }
    add(make(mark.line + 1, std::move(data)), anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Node::Kind::list, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Node::Kind::map, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  static constexpr std::string_view unquoted = "?";  // the tag of such a scalar
  static constexpr size_t depth_limit = 64;
  static constexpr size_t weight_limit = 2'000'000;

  struct Open {
    Node::Data data;
    int line = 0;
    YAML::anchor_t anchor = YAML::NullAnchor;
    std::optional<Node> key;  // waiting for its value
    std::map<std::string, int> key_lines;
    std::vector<Node> merged;
  };

  // yaml-cpp turns the escapes \N and \_ into single bytes instead of UTF-8.
  static std::string repaired(const std::string& value) {
    if (is_utf8(value)) return value;
    std::string text;
    for (std::string_view rest = value; !rest.empty();) {
      const std::string_view before = rest;
      if (!take_character(rest)) text += '\xC2';
      text += before.substr(0, before.size() - rest.size());
    }
    return text;
  }

  std::string_view from(const YAML::Mark& mark) const {
    return source_.substr(std::min<size_t>(mark.pos, source_.size()));
  }

  Node make(int line, Node::Data data) const {
    Node node;
    node.data_ = std::make_shared<Node::Data>(std::move(data));
    node.file_ = file_;
    node.line_ = line;
    return node;
  }

  // An unclosed quote runs to the end of the file, or to the next quote, which was meant to open
  // other text. yaml-cpp accepts the first case, and reports the second far from its cause.
  void check_quotes(const YAML::Mark& mark) const {
    const std::string_view rest = from(mark);
    if (!rest.starts_with('"') && !rest.starts_with('\'')) return;
    for (size_t at = 1; at < rest.size(); ++at) {
      if (rest.substr(at).starts_with(rest[0] == '"' ? "\\" : "''")) {
        ++at;
      } else if (rest[at] == rest[0]) {
        const size_t next = rest.find_first_not_of(" \t", at + 1);
        if (!has_text(rest.substr(0, at), "\n") || has_text("\n#,]}", rest.substr(next, 1))) return;
        break;
      }
    }
    fail(mark.line + 1, "the quote that opens on this line is not closed; add the closing quote");
  }

  // YAML takes "!x" for a tag, and the "#1" of "Case #1" for a comment.
  void check_nothing_is_dropped(const YAML::Mark& mark, const std::string& tag,
                                const std::string& value) const {
    const std::string_view rest = from(mark);
    const bool is_standard = tag.starts_with("tag:yaml.org,2002:") && !tag.ends_with("binary");
    if ((rest.starts_with('!') || tag.size() > 1) && !is_standard) {
      fail(mark.line + 1, "a value that starts with \"!\" needs quotes; put it in quotes");
    }
    if (tag != unquoted || !rest.starts_with(value)) return;
    const std::string_view after = rest.substr(value.size(), 3);
    if (after.size() == 3 && after.starts_with(" #") && is_digit(after[2])) {
      fail(mark.line + 1,
           "\" #\" starts a comment here; put the text in quotes, or a space after the \"#\"");
    }
  }

  // Word processors and web pages put in quotes and spaces that YAML takes for part of the text.
  void check_not_pasted(const YAML::Mark& mark, std::string_view value) const {
    if ((value.starts_with("“") && value.ends_with("”")) ||
        (value.starts_with("‘") && value.ends_with("’"))) {
      fail(mark.line + 1, "these quotes are curly; retype them as straight ones");
    }
    if (value.starts_with("\u00a0") || value.ends_with("\u00a0") || has_text(value, ":\u00a0")) {
      fail(mark.line + 1,
           "there is a non-breaking space here; retype it, or put the text in quotes");
    }
  }

  void add_weight(size_t weight, int line) {
    total_weight_ += weight;
    if (total_weight_ > weight_limit) {
      fail(line, fmt::format("with its aliases written out, this file has more than {}; use fewer "
                             "aliases, or move large data to files",
                             count_of(weight_limit, "value")));
    }
  }

  void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    if (open_.size() == depth_limit) {
      fail(mark.line + 1, fmt::format("values are nested more than {} deep; check the brackets "
                                      "and the indentation",
                                      depth_limit));
    }
    open_.push_back({{kind}, mark.line + 1, anchor});
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    for (const Node& source : done.merged) {
      for (const Node& entry : source.entries()) {
        if (done.key_lines.emplace(entry.key(), 0).second) done.data.children.push_back(entry);
      }
    }
    add(make(done.line, std::move(done.data)), done.anchor);
  }

  void add(Node node, YAML::anchor_t anchor) {
    add_weight(1, node.line_);
    if (anchor != YAML::NullAnchor) anchors_.insert_or_assign(anchor, node);
    if (open_.empty()) {
      if (node.is_null()) return;
      if (root_) node.fail("a second document starts here; remove the \"---\" line above");
      root_ = std::move(node);
      return;
    }
    Open& parent = open_.back();
    parent.data.weight += node.data_->weight;
    if (parent.data.kind == Node::Kind::list) {
      parent.data.children.push_back(std::move(node));
    } else if (!parent.key) {
      parent.key = std::move(node);
    } else {
      add_entry(parent, *std::exchange(parent.key, std::nullopt), std::move(node));
    }
  }

  static void add_entry(Open& map, const Node& key, Node value) {
    if (!key.is_scalar()) key.fail("a key is missing here, or is not a word; check the colons");
    value.key_ = key.text();
    value.line_ = key.line_;
    if (value.key_ == "<<") {
      for (const Node& source : value.is_list() ? value.items() : std::vector{value}) {
        map.merged.push_back(source);
      }
      return;
    }
    if (const auto [first, fresh] = map.key_lines.emplace(value.key_, value.line_); !fresh) {
      key.fail(fmt::format("duplicate key {}, first used on line {}; keep one of them",
                           in_quotes(value.key_), first->second));
    }
    map.data.children.push_back(std::move(value));
  }

  std::shared_ptr<const std::string> file_;
  std::string_view source_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Node> anchors_;
  std::optional<Node> root_;
  size_t total_weight_ = 0;
  int documents_ = 0;
};

namespace {

std::string syntax_remedy(std::string_view source, size_t line) {
  const auto lines = split_lines(source);
  const std::string_view text = line < lines.size() ? lines[line] : "";
  if (has_text(text.substr(0, text.find_first_not_of(" \t")), "\t")) {
    return "indent with spaces, not tabs";
  }
  if (text.starts_with("```")) return "remove the lines that start with ```";
  // A non-breaking space after a key's colon causes an error on the next line, so check the line
  // above too.
  const std::string_view above = line - 1 < lines.size() ? lines[line - 1] : "";
  if (has_text(text, "\u00a0") || has_text(above, ":\u00a0")) {
    return "replace the non-breaking spaces with ordinary ones";
  }
  return "check the indentation and the brackets, and put text that has \": \" in quotes";
}

}  // namespace

Node parse(std::string_view bytes, const std::string& name) {
  std::string source = unix_line_ends(to_utf8(bytes));
  // A block's last line keeps its newline even if the editor dropped the file's last one.
  if (!source.ends_with('\n')) source += '\n';
  Builder builder(name, source);
  // yaml-cpp takes the byte 4 for the end of the file.
  if (const size_t zero = std::min(source.find('\0'), source.find('\4')); zero < source.size()) {
    builder.fail(1 + std::count(source.begin(), source.begin() + zero, '\n'),
                 "this is not a text file; save it as plain text");
  }
  std::istringstream stream(source);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) continue;
  } catch (const YAML::Exception& error) {
    builder.fail(std::max(error.mark.line, 0) + 1,
                 fmt::format("this is not valid YAML ({}); {}", printable_line(error.msg),
                             syntax_remedy(source, error.mark.line)));
  }
  return builder.result();
}

Node load(const fs::path& path) {
  const std::string bytes = read_file(path, file_limit);
  Node root = parse(bytes, to_text(path));
  warn_unless_unicode(bytes, to_text(path));
  return root;
}

}  // namespace nonet::yaml
