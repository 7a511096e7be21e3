#include "judge/statement/pictures.hpp"

#include "judge/base/cache/hash.hpp"
#include "judge/base/text/escape.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::statement {
namespace {

constexpr Bytes picture_limit = mebibytes(16);

// The media type without "image/", by the extension. A PDF is turned into a PNG.
const std::map<std::string, std::string>& picture_types() {
  static const std::map<std::string, std::string> types{
      {".png", "png"},     {".jpg", "jpeg"},  {".jpeg", "jpeg"}, {".gif", "gif"},
      {".svg", "svg+xml"}, {".webp", "webp"}, {".pdf", "png"}};
  return types;
}

}  // namespace

std::optional<fs::path> find_picture(const problem::ProblemInfo& problem, const std::string& link) {
  // LaTeX may leave out the extension.
  for (const char* extension : {"", ".png", ".jpg", ".jpeg", ".svg", ".pdf"}) {
    const fs::path file = problem.statement.parent_path() / (url_decode(link) + extension);
    if (picture_types().contains(lower(file.extension().native())) && is_file(file) &&
        is_within(file, problem.root())) {
      return file.lexically_normal();
    }
  }
  return std::nullopt;
}

PictureLink picture_link(Converter& converter, const std::string& link, const std::string& prefix,
                         std::vector<NamedBlob>& served) {
  const auto missing = [&](const std::string& remedy) {
    return PictureLink{.marker = converter.gap("the picture " + in_quotes(link), remedy,
                                               "A picture is missing here: " + link)};
  };
  const auto file = find_picture(converter.problem, link);
  if (!file) return missing("put it beside the statement, as a PNG, JPEG, SVG or PDF file");
  std::string extension = lower(file->extension().native());
  Blob picture = Blob::of_file(*file);
  if (picture.size() > picture_limit.count)
    return missing("keep it under " + to_text(picture_limit));
  if (extension == ".pdf") {
    const auto run = converter.run({"pdftoppm", "-png", "-singlefile", "-r", "130", "picture.pdf"},
                                   {.files = {{"picture.pdf", picture}}});
    if (!run) return missing("install the package poppler-utils");
    if (!run->outcome.succeeded()) return missing("the PDF is damaged, so save it again");
    picture = Blob(run->output.text());
    extension = ".png";
  }
  if (prefix.empty()) {
    return {"data:image/" + picture_types().at(extension) + ";base64," +
            base64_encode(picture.text())};
  }
  // An open page fetches a picture again only if its name changes.
  const std::string name =
      "picture-" + to_text(Hasher().add(picture).finish()).substr(0, 12) + extension;
  if (std::ranges::count(served, name, &NamedBlob::name) == 0) served.push_back({name, picture});
  return {prefix + name};
}

}  // namespace nonet::statement
