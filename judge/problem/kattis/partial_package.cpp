#include "judge/problem/kattis/partial_package.hpp"

#include "judge/base/formats/yaml_parser.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::problem::kattis {
namespace {

constexpr size_t largest_source = 4 << 20;

bool is_allowed_name(std::string_view name) {
  return !name.starts_with('-') && std::ranges::all_of(name, [](char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '.' || c == '-' || c == '+';
  });
}

}  // namespace

std::string PartialPackage::name_of(const fs::path& path) const {
  return to_text(path.lexically_relative(folder()));
}

std::vector<fs::path> PartialPackage::entries(const fs::path& parent) {
  if (!is_folder(parent)) return {};
  if (fs::is_symlink(parent)) require_within(parent, problem.root());
  std::vector<fs::path> found = plain_entries(parent);
  std::erase_if(found, [&](const fs::path& entry) {
    if (fs::is_symlink(entry)) require_within(entry, problem.root());
    if (package.is_legacy || is_allowed_name(entry.filename().native())) return false;
    const std::string note = name_of(entry) + " is ignored: the format does not allow its name";
    if (!contains(package.notes, note)) package.notes.push_back(note);
    return true;
  });
  return found;
}

std::vector<NamedBlob> PartialPackage::program_files(const fs::path& path) const {
  std::vector<NamedBlob> files =
      is_folder(path) ? files_below(path, folder_file_limit, problem.root())
                      : std::vector<NamedBlob>{{path.filename(), Blob::of_file(path)}};
  for (NamedBlob& file : files) {
    // Our own table of languages goes by other extensions for these two.
    if (file.name.ends_with(".py3")) file.name.pop_back();
    if (file.name.ends_with(".C")) file.name.replace(file.name.size() - 1, 1, "cpp");
    if (!package.constants.empty() && file.contents.size() <= largest_source) {
      file.contents = Blob(with_constants(file.contents.text(), package.constants));
    }
  }
  return files;
}

yaml::Node PartialPackage::load_yaml(const fs::path& path) const {
  std::string bytes = read_file(path, yaml::file_limit);
  if (!package.constants.empty()) bytes = with_constants(to_utf8(bytes), package.constants);
  const yaml::Node node = yaml::parse(bytes, to_text(path));
  return node.is_null() ? yaml::parse("{}", to_text(path)) : node;
}

// A case's CRs may be intended, so they are kept, unless problem.yaml has CRs too or the file has a
// byte-order mark.
Blob PartialPackage::data(const fs::path& path) const {
  const std::string start = Blob::of_file(path).head(3);
  const bool has_mark =
      start == "\xEF\xBB\xBF" || start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF");
  return read_data_file(path, !is_from_windows && !has_mark, false);
}

Words words_in(const yaml::Node& node) {
  if (node.is_null()) return {};
  if (!node.is_scalar()) return node.texts();
  const auto words = split_blanks(node.text());
  return {words.begin(), words.end()};
}

double number_in(const yaml::Node& node) {
  const auto value = parse_float(node.text());
  if (!value) node.fail(in_quotes(node.text()) + " is not a number; write one such as 10 or 2.5");
  return *value;
}

std::string language_id(const std::string& code) { return code == "python3" ? "python" : code; }

CompareRules match_of_flags(const Words& flags, const std::string& place) {
  const Words known{"case_sensitive", "space_change_sensitive", "float_tolerance",
                    "float_absolute_tolerance", "float_relative_tolerance"};
  const auto fail = [&](const std::string& why) { throw InputError(place + ": " + why); };
  CompareRules match{Comparison::tokens, true};
  for (size_t at = 0; at < flags.size(); ++at) {
    const std::string& flag = flags[at];
    if (!contains(known, flag)) {
      fail("the default validator has no flag " + in_quotes(flag) + "; " + suggest(flag, known));
    }
    if (flag == "case_sensitive") match.ignores_case = false;
    if (flag == "space_change_sensitive") match.comparison = Comparison::exact;
    if (!flag.starts_with("float")) continue;
    const auto margin = ++at < flags.size() ? parse_float(flags[at]) : std::nullopt;
    if (!margin || *margin < 0) fail(flag + " needs a number from 0 up; write one such as 1e-6");
    if (!has_text(flag, "relative")) match.tolerance.absolute = margin;
    if (!has_text(flag, "absolute")) match.tolerance.relative = margin;
  }
  return match;
}

}  // namespace nonet::problem::kattis
