#include "judge/language/class_file.hpp"

namespace nonet::language {
namespace {

constexpr size_t constant_count_place = 8;

enum ConstantTag : std::uint8_t {
  text_tag = 1,
  long_tag = 5,
  double_tag = 6,
  class_tag = 7,
  string_tag = 8,
  field_tag = 9,
  interface_method_tag = 11,
  method_handle_tag = 15,
  method_type_tag = 16,
  module_tag = 19,
  package_tag = 20,
};

std::string two_bytes(size_t value) {
  return {static_cast<char>(value >> 8), static_cast<char>(value)};
}

// Past the end, everything reads as zero.
class ClassReader {
 public:
  explicit ClassReader(std::string_view bytes) : rest_(bytes), file_{bytes} {}

  std::optional<ClassFile> read() {
    if (number(4) != 0xCAFEBABE) return std::nullopt;
    take(4);
    read_constants();
    file_.flags = number(2);
    file_.name = class_name(number(2));
    file_.supertypes.push_back(class_name(number(2)));
    for (unsigned count = number(2); count > 0 && !is_cut_; --count)
      file_.supertypes.push_back(class_name(number(2)));
    read_members();  // the fields
    read_members();  // the methods
    if (is_cut_) return std::nullopt;
    list_uses();
    return std::move(file_);
  }

 private:
  struct Constant {
    unsigned tag = 0;
    size_t place = 0;
    std::string_view text;
    unsigned first = 0;  // indexes of other constants
    unsigned second = 0;
  };

  size_t place() const { return file_.bytes.size() - rest_.size(); }

  std::string_view take(size_t size) {
    is_cut_ = is_cut_ || size > rest_.size();
    const std::string_view bytes = rest_.substr(0, size);
    rest_.remove_prefix(bytes.size());
    return bytes;
  }

  unsigned number(size_t size) {
    unsigned value = 0;
    for (const unsigned char byte : take(size)) value = value << 8 | byte;
    return value;
  }

  Constant constant(unsigned index) const {
    return index < constants_.size() ? constants_[index] : Constant();
  }

  std::string_view class_name(unsigned index) const { return constant(constant(index).first).text; }

  void read_constants() {
    file_.constant_count = number(2);
    constants_.resize(std::min(file_.constant_count, rest_.size()));
    for (size_t index = 1; index < constants_.size(); ++index) {
      Constant& entry = constants_[index];
      entry.tag = number(1);
      entry.place = place();
      switch (entry.tag) {
        case text_tag: entry.text = take(number(2)); break;
        case class_tag:
        case string_tag:
        case method_type_tag:
        case module_tag:
        case package_tag: entry.first = number(2); break;
        case method_handle_tag: take(3); break;
        case long_tag:
        case double_tag:
          take(8);
          ++index;  // these take two places
          break;
        default: entry.first = number(2); entry.second = number(2);
      }
    }
    file_.constants_end = place();
    is_cut_ = is_cut_ || constants_.size() < file_.constant_count;
  }

  void read_members() {
    for (unsigned count = number(2); count > 0 && !is_cut_; --count) {
      JavaMember& member = file_.members.emplace_back(JavaMember{file_.name});
      member.flags = number(2);
      member.name = constant(number(2)).text;
      member.type = constant(number(2)).text;
      for (unsigned attributes = number(2); attributes > 0 && !is_cut_; --attributes) {
        take(2);
        take(number(4));
      }
    }
  }

  void list_uses() {
    for (const Constant& entry : constants_) {
      if (entry.tag == class_tag) file_.used_classes.push_back(constant(entry.first).text);
      if (entry.tag < field_tag || entry.tag > interface_method_tag) continue;
      const Constant signature = constant(entry.second);
      file_.used_members.push_back({class_name(entry.first), constant(signature.first).text,
                                    constant(signature.second).text, 0, entry.place});
    }
  }

  std::string_view rest_;
  ClassFile file_;
  std::vector<Constant> constants_;
  bool is_cut_ = false;
};

}  // namespace

bool ClassFile::has_main() const {
  return std::ranges::any_of(members, [](const JavaMember& member) {
    return (~member.flags & (is_public | is_static)) == 0 && member.name == "main" &&
           member.type == "([Ljava/lang/String;)V";
  });
}

std::optional<std::string> ClassFile::with_owner(const std::vector<JavaMember>& used,
                                                 std::string_view owner) const {
  if (constant_count + 2 > UINT16_MAX) return std::nullopt;
  std::string changed(bytes.substr(0, constants_end));
  changed.replace(constant_count_place, 2, two_bytes(constant_count + 2));
  for (const JavaMember& member : used)
    changed.replace(member.owner_place, 2, two_bytes(constant_count + 1));
  changed.append(1, text_tag).append(two_bytes(owner.size())).append(owner);
  changed.append(1, class_tag).append(two_bytes(constant_count));
  return changed.append(bytes.substr(constants_end));
}

std::optional<ClassFile> read_class_file(std::string_view bytes) {
  return ClassReader(bytes).read();
}

}  // namespace nonet::language
