#include "judge/language/warm/java_classes.hpp"

#include <set>

#include <fmt/format.h>

#include "judge/base/assets.hpp"
#include "judge/base/formats/yaml_parser.hpp"
#include "judge/language/class_file.hpp"

namespace nonet::embedded {
const Assets& language_assets();
}

namespace nonet::language {
namespace {

constexpr size_t class_count_limit = 500;
constexpr Bytes class_size_limit = mebibytes(4);  // of all the classes together

using NameSet = std::set<std::string, std::less<>>;

std::string full_name(const JavaMember& member) {
  return fmt::format("{}.{}", member.owner, member.name);
}

class AllowList {
 public:
  AllowList() {
    const std::string name = "java_allow_list.yaml";
    const yaml::Node root = yaml::parse(embedded::language_assets().at(name), name);
    for (const yaml::Node& package : root.at("classes").entries()) {
      for (const std::string& one : package.texts()) whole_.insert(package.key() + "/" + one);
    }
    for (const auto& [key, set] : {std::pair{"members", &members_}, {"hooks", &hooks_}}) {
      for (const yaml::Node& owner : root.at(key).entries()) {
        partial_.insert(owner.key());
        for (const std::string& one : owner.texts()) set->insert(owner.key() + "." + one);
      }
    }
    refused_names_ = root.at("refused_names").texts();
    refused_methods_ = root.at("refused_methods").texts();
  }

  bool has_whole(std::string_view name) const { return whole_.contains(name); }
  bool has_part_of(std::string_view name) const { return partial_.contains(name); }
  bool is_hooked(const JavaMember& member) const { return hooks_.contains(full_name(member)); }
  bool refuses_name(std::string_view name) const { return contains(refused_names_, name); }

  bool has_member(const JavaMember& member) const {
    const std::string name = full_name(member);
    if (!has_whole(member.owner)) return members_.contains(name) || hooks_.contains(name);
    const std::string signature = name + std::string(member.type);
    const auto is_refused = [&](const std::string& start) { return signature.starts_with(start); };
    return !refuses_name(member.name) && std::ranges::none_of(refused_methods_, is_refused);
  }

 private:
  NameSet whole_;
  NameSet partial_;
  NameSet members_;
  NameSet hooks_;
  Words refused_names_;
  Words refused_methods_;
};

// [[Ljava/lang/String; gives java/lang/String. An array of numbers gives java/lang/Object.
std::string_view element_class(std::string_view name) {
  if (!name.starts_with('[')) return name;
  const std::string_view element = cut(name, "L").second;
  return element.empty() ? "java/lang/Object" : element.substr(0, element.size() - 1);
}

class ProgramClasses {
 public:
  ProgramClasses(const AllowList& allowed, const std::vector<ClassFile>& files)
      : allowed_(allowed) {
    for (const ClassFile& file : files) own_.emplace(file.name, &file);
  }

  // The first thing that `file` may not use; or "".
  std::string first_refused(const ClassFile& file) const {
    if (file.name.starts_with("nonet/") || file.name.starts_with("java/"))
      return "the name " + std::string(file.name);
    for (const JavaMember& member : file.members) {
      if ((member.flags & ClassFile::is_native) != 0) return "a native method";
      if (member.name == "finalize") return "finalize";
    }
    for (const std::string_view name : file.supertypes) {
      if (!own_.contains(name) && !allowed_.has_whole(name)) return std::string(name);
    }
    for (const std::string_view used : file.used_classes) {
      const std::string_view name = element_class(used);
      if (!own_.contains(name) && !allowed_.has_whole(name) && !allowed_.has_part_of(name))
        return std::string(name);
    }
    for (const JavaMember& member : file.used_members) {
      if (!may_use(member)) return full_name(member);
    }
    return "";
  }

 private:
  // An array or a class of the program's own can inherit a member of the library.
  bool may_use(const JavaMember& used) const {
    if (used.owner.starts_with('[')) return !allowed_.refuses_name(used.name);
    const auto own = own_.find(used.owner);
    if (own == own_.end()) return allowed_.has_member(used);
    return !allowed_.refuses_name(used.name) ||
           std::ranges::any_of(own->second->members, [&](const JavaMember& declared) {
             return declared.name == used.name && declared.type == used.type;
           });
  }

  const AllowList& allowed_;
  std::map<std::string_view, const ClassFile*> own_;
};

}  // namespace

HookedClasses hook_java_classes(const std::vector<NamedBlob>& files) {
  static const AllowList allowed;
  Bytes size;
  for (const NamedBlob& file : files) size.count += file.contents.size();
  if (files.size() > class_count_limit || size > class_size_limit) return {"it is too large"};

  const Words contents = mapped(files, [](const NamedBlob& file) { return file.contents.text(); });
  std::vector<ClassFile> classes;
  for (size_t index = 0; index < files.size(); ++index) {
    auto file = read_class_file(contents[index]);
    if (!file || files[index].name != std::string(file->name) + ".class")
      return {"it has the file " + files[index].name};
    classes.push_back(std::move(*file));
  }

  const ProgramClasses program(allowed, classes);
  HookedClasses hooked;
  for (const ClassFile& file : classes) {
    if (const std::string refused = program.first_refused(file); !refused.empty())
      return {"it uses " + replace_all(refused, "/", ".")};
    std::vector<JavaMember> hooks = file.used_members;
    std::erase_if(hooks, [](const JavaMember& member) { return !allowed.is_hooked(member); });
    auto changed = file.with_owner(hooks, "nonet/Hooks");
    if (!changed) return {"it is too large"};
    hooked.files.push_back({std::string(file.name) + ".class", Blob(std::move(*changed))});
  }
  return hooked;
}

}  // namespace nonet::language
