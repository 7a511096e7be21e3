#include "judge/problem/files/data.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::problem {
namespace {

constexpr size_t nesting_limit = 20;

// Rewrites a large text file without holding it in memory.
Blob cleaned_copy(const Blob& raw, bool add_newline) {
  auto copy = std::make_shared<Fd>(make_nameless_file());
  std::uint64_t size = 0;
  const auto write = [&](std::string_view bytes) {
    write_all(copy->get(), bytes, "write a temporary file");
    size += bytes.size();
  };
  std::string held;  // a CR at the end of a piece
  raw.for_each_piece([&](std::string_view piece) {
    if (size == 0 && piece.starts_with("\xEF\xBB\xBF")) piece.remove_prefix(3);
    std::string text = replace_all(held + std::string(piece), "\r\n", "\n");
    held = text.ends_with('\r') ? "\r" : "";
    write({text.data(), text.size() - held.size()});
  });
  write(add_newline ? "\n" : held);
  return Blob::of_spool(std::move(copy), 0, size);
}

bool has_carriage_return(const Blob& blob) {
  bool found = false;
  blob.for_each_piece([&](std::string_view piece) { found = found || has_text(piece, "\r"); });
  return found;
}

// Binary data can look like UTF-16. So without a byte-order mark, it must decode to lines of
// printable text.
bool is_utf16_text(std::string_view head) {
  if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF")) return true;
  if (!is_utf16(head)) return false;
  const std::string text = unix_line_ends(to_utf8(head));
  return has_text(text, "\n") && printable(text) == text;
}

struct FolderWalker {
  size_t limit;
  const fs::path& root;
  size_t entries = 0;
  std::vector<NamedBlob> files;

  void enter(const fs::path& folder, const fs::path& prefix, size_t depth) {
    if (depth > nesting_limit) {
      throw InputError(to_text(folder) + ": folders are nested too deep here; look for a link " +
                       "that leads back to its own folder");
    }
    for (const fs::path& entry : plain_entries(folder)) {
      if (++entries > limit) {
        throw InputError(fmt::format("{}: there are more than {} here; remove some",
                                     to_text(folder), count_of(limit, "file")));
      }
      if (!root.empty() && fs::is_symlink(entry)) require_within(entry, root);
      if (is_folder(entry)) {
        enter(entry, prefix / entry.filename(), depth + 1);
      } else {
        files.push_back({prefix / entry.filename(), Blob::of_file(entry)});
      }
    }
  }
};

}  // namespace

void require_within(const fs::path& path, const fs::path& root) {
  if (is_within(path, root)) return;
  throw InputError(to_text(path) + ": this link leads out of the package; replace it with the " +
                   "file itself. If you trust the repository that holds both, name its folder " +
                   "with --follow-links, or with follow_links in contest.yaml");
}

bool lacks_final_newline(const Blob& blob) {
  char last = '\n';
  blob.for_each_piece([&](std::string_view piece) { last = piece.back(); });
  return last != '\n';
}

bool is_text_without_final_newline(const Blob& blob) {
  return blob.head(small_data).find('\0') == std::string::npos && lacks_final_newline(blob);
}

fs::path existing_file(const yaml::Node& name, const fs::path& folder) {
  fs::path path = folder / replace_all(name.text(), "\\", "/");
  if (!is_file(path)) {
    name.fail(fmt::format("there is no file {}; paths start from the problem's folder, {}",
                          in_quotes(name.text()), to_text(folder)));
  }
  return path;
}

Blob read_data_file(const fs::path& path, bool verbatim, bool imply_newline) {
  Blob raw = Blob::of_file(path);
  std::string head = raw.head(small_data);
  const bool is_small = raw.size() <= small_data;
  const bool is_wide = is_utf16_text(head);
  if (verbatim || (!is_wide && head.find('\0') != std::string::npos)) {
    return is_small ? Blob(std::move(head)) : raw;
  }
  const bool has_mark = head.starts_with("\xEF\xBB\xBF");
  if (is_small || is_wide) {
    if (is_wide || has_mark) head = to_utf8(read_file(path, yaml::file_limit));
    head = has_text(head, "\n") ? replace_all(std::move(head), "\r\n", "\n") : unix_line_ends(head);
    if (imply_newline && !head.empty() && !head.ends_with('\n')) head += '\n';
    return Blob(std::move(head));
  }
  const bool add_newline = imply_newline && lacks_final_newline(raw);
  if (has_mark || add_newline || has_carriage_return(raw)) return cleaned_copy(raw, add_newline);
  return raw;
}

std::vector<fs::path> plain_entries(const fs::path& folder) {
  std::vector<fs::path> entries = list_folder(folder);
  std::erase_if(entries, [](const fs::path& entry) {
    const std::string name = lower(entry.filename().native());
    return name.starts_with('.') || name.starts_with('#') || name.ends_with('~') ||
           name == "__macosx" || name == "__pycache__" || name == "thumbs.db" ||
           name == "desktop.ini";
  });
  return entries;
}

std::vector<NamedBlob> files_below(const fs::path& folder, size_t limit, const fs::path& root) {
  FolderWalker walk{limit, root};
  walk.enter(folder, "", 0);
  return std::move(walk.files);
}

std::vector<NamedBlob> files_named(const yaml::Node& name, const fs::path& folder) {
  const fs::path path = folder / replace_all(name.text(), "\\", "/");
  if (is_within(folder, path)) {
    name.fail("this would include the whole problem, with its answers; name a file or a subfolder");
  }
  if (is_folder(path)) return files_below(path, folder_file_limit);
  return {{path.filename(), Blob::of_file(existing_file(name, folder))}};
}

std::vector<NamedBlob> read_file_list(const yaml::Node& list, const fs::path& folder) {
  std::vector<NamedBlob> files;
  for (const yaml::Node& name : list.one_or_more()) overlay(files, files_named(name, folder));
  return files;
}

bool is_build_file(const fs::path& file) {
  return contains(split_blanks("makefile gnumakefile cmakelists.txt"),
                  lower(file.filename().native()));
}

void overlay(std::vector<NamedBlob>& files, const std::vector<NamedBlob>& more) {
  for (const NamedBlob& file : more) {
    std::erase_if(files, [&](const NamedBlob& old) { return old.name == file.name; });
    files.push_back(file);
  }
}

}  // namespace nonet::problem
