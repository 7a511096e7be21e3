#include "judge/contest/model/config.hpp"

#include "judge/base/formats/yaml_parser.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/contest/model/teams.hpp"
#include "judge/web/accounts.hpp"

namespace nonet::contest {
namespace {

constexpr size_t problem_limit = 52;
constexpr std::array balloon_colours{"#e5484d", "#2f7de1", "#f5b81c", "#30a46c",
                                     "#8e4ec6", "#f2790f", "#12b5c4", "#e868b4",
                                     "#8d6748", "#99c22d", "#3d4db7", "#8b8d98"};

// Ids and labels appear in URLs and in the API, so they follow the rule for user names.
std::string read_identifier(const yaml::Node& node) {
  if (!web::user_name_fault(node.text()).empty()) {
    node.fail(in_quotes(node.text()) + " can't be the " + node.key() +
              R"(; use up to 36 of the letters a to z, digits, "_" and "-")");
  }
  return node.text();
}

Instant read_start(const yaml::Node& node) {
  const auto written = parse_time(node.text());
  if (!written) node.fail(in_quotes(node.text()) + " can't be read: " + time_fault(node.text()));
  if (!written->has_time_of_day) {
    node.fail(in_quotes(node.text()) +
              " is not a date and a time; write it as 2027-01-15T18:00:00+01:00");
  }
  return written->in(Zone::local());
}

void read_times(const yaml::Node& document, ContestConfig& config) {
  const yaml::Node* start = document.find("start");
  if (start != nullptr && !start->is_null()) config.start = read_start(*start);
  config.duration = read_span(document.at("duration"));
  if (config.duration == Span()) document.at("duration").fail("the duration must be more than 0");
  if (const yaml::Node* freeze = document.find("freeze")) {
    config.freeze = read_span(*freeze);
    if (config.freeze > config.duration) {
      freeze->fail("the freeze is longer than the contest; shorten it, or leave it out");
    }
  }
  if (const yaml::Node* penalty = document.find("penalty")) {
    config.penalty = std::chrono::floor<std::chrono::minutes>(read_span(*penalty));
    if (config.penalty != read_span(*penalty)) penalty->fail("write whole minutes, such as 20m");
  }
}

void read_contest_limits(const yaml::Node& limits, ContestConfig& config) {
  limits.allow_keys({"source", "submissions_per_minute"});
  if (const yaml::Node* source = limits.find("source")) {
    config.source_limit = source->bytes();
    if (config.source_limit < kibibytes(1) || config.source_limit > mebibytes(4)) {
      source->fail("limits.source must be from 1 KiB to 4 MiB");
    }
  }
  if (const yaml::Node* rate = limits.find("submissions_per_minute")) {
    config.submissions_per_minute = rate->whole_number(1, 60'000);
  }
}

std::string read_colour(const yaml::Node& node) {
  std::string colour = node.is_null() ? "" : lower(node.text());
  if (colour.size() != 7 || colour[0] != '#' ||
      colour.find_first_not_of("0123456789abcdef", 1) != std::string::npos) {
    node.fail(R"(write a colour in quotes, as "#2f7de1")");
  }
  return colour;
}

ListedProblem read_listed_problem(const yaml::Node& item, size_t index, const fs::path& folder) {
  ListedProblem listed{std::string(index / 26 + 1, static_cast<char>('A' + index % 26)), "",
                       balloon_colours.at(index % balloon_colours.size()), item.place()};
  if (item.is_map()) {
    item.allow_keys({"label", "path", "color"});
    if (const yaml::Node* label = item.find("label")) listed.label = read_identifier(*label);
    if (const yaml::Node* colour = item.find("color")) listed.colour = read_colour(*colour);
  }
  const std::string path = replace_all((item.is_map() ? item.at("path") : item).text(), "\\", "/");
  const fs::path beside = folder / path;
  const bool is_bundled = !has_text(path, "/") && !is_folder(beside) && !is_file(beside);
  listed.path = is_bundled ? path : beside.native();
  return listed;
}

void read_listed_problems(const yaml::Node& list, const fs::path& folder, ContestConfig& config) {
  if (list.items().empty() || list.items().size() > problem_limit) {
    list.fail("list from 1 to " + count_of(problem_limit, "problem"));
  }
  for (const yaml::Node& item : list.items()) {
    ListedProblem listed = read_listed_problem(item, config.problems.size(), folder);
    for (const ListedProblem& other : config.problems) {
      if (lower(other.label) == lower(listed.label)) {
        item.fail("two problems have the label " + listed.label + "; change one");
      }
    }
    config.problems.push_back(std::move(listed));
  }
}

void read_jurors(const yaml::Node& list, ContestConfig& config) {
  std::vector<Team> taken = config.teams;
  for (const yaml::Node& item : list.one_or_more()) {
    try {
      require_free_user_name(item.text(), taken);
    } catch (const InputError& error) {
      item.fail(error.what());
    }
    config.jurors.push_back(taken.emplace_back(Team{item.text()}).id);
  }
}

}  // namespace

ContestConfig load_config(const fs::path& file) {
  const yaml::Node document = yaml::load(file);
  yaml::check_format(document, 1);
  document.allow_keys({"format", "id", "title", "start", "duration", "freeze", "scoring", "penalty",
                       "practice", "warm", "languages", "limits", "problems", "teams", "jury",
                       "follow_links"});
  ContestConfig config;
  const yaml::Node* id = document.find("id");
  config.id = id != nullptr ? read_identifier(*id) : "contest";
  const yaml::Node* title = document.find("title");
  config.title = title != nullptr ? std::string(trim(title->text())) : config.id;
  read_times(document, config);
  if (const yaml::Node* scoring = document.find("scoring")) {
    config.scoring = static_cast<Scoring>(scoring->one_of({"icpc", "ioi"}));
  }
  if (const yaml::Node* practice = document.find("practice")) {
    config.is_practice = practice->boolean();
  }
  if (const yaml::Node* warm = document.find("warm")) config.starts_warm = warm->boolean();
  if (const yaml::Node* languages = document.find("languages")) {
    config.languages = languages->texts();
    config.languages_place = languages->place();
  }
  if (const yaml::Node* limits = document.find("limits")) read_contest_limits(*limits, config);
  read_listed_problems(document.at("problems"), file.parent_path(), config);
  const yaml::Node* teams = document.find("teams");
  if (teams != nullptr && !teams->is_null()) config.teams = read_teams(*teams, file.parent_path());
  if (const yaml::Node* jury = document.find("jury")) read_jurors(*jury, config);
  if (const yaml::Node* root = document.find("follow_links"))
    config.link_root = file.parent_path() / root->text();
  return config;
}

}  // namespace nonet::contest
