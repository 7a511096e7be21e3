#include "judge/contest/pages/api.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/archive/writer.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/contest/clics/event_feed.hpp"
#include "judge/contest/judging/feedback.hpp"
#include "judge/web/json_body.hpp"

namespace nonet::contest {
namespace {

using clics::View;
using web::HttpError;
using web::RequestContext;
using web::Response;

using ApiHandler = std::function<Response(ContestService&, const RequestContext&, const View&)>;

web::Handler api_handler(ContestService& service, ApiHandler handler) {
  return [&service, handler = std::move(handler)](const RequestContext& context) {
    if (context.parts.contains("contest") && context.part("contest") != service.config.id) {
      throw HttpError(404, "The only contest here is " + in_quotes(service.config.id) + ".");
    }
    const std::shared_ptr<const ContestState> state = service.store.state();
    Response response = handler(
        service, context, {service.config, service.problem_set, *state, viewer_of(context), now()});
    response.headers["Access-Control-Allow-Origin"] = "*";
    return response;
  };
}

ApiHandler whole(Json (View::*object)() const) {
  return [object](ContestService&, const RequestContext&, const View& view) {
    return web::json((view.*object)());
  };
}

ApiHandler filtered(Json (View::*items)() const) {
  return [items](ContestService&, const RequestContext& context, const View& view) {
    Json kept = Json::array();
    for (Json& item : (view.*items)()) {
      const auto matches = [&](const auto& filter) {
        const auto& [key, value] = filter;
        return !key.ends_with("_id") || !item.contains(key) || item[key] == value;
      };
      if (std::ranges::all_of(context.query, matches)) kept.push_back(std::move(item));
    }
    return web::json(kept);
  };
}

ApiHandler one_of(Json (View::*items)() const) {
  return [items](ContestService&, const RequestContext& context, const View& view) {
    for (const Json& item : (view.*items)()) {
      if (item.at("id") == context.part("id")) return web::json(item);
    }
    throw HttpError(404, "Nothing here has that id.");
  };
}

Response api_information(ContestService& /*service*/, const RequestContext& /*context*/,
                         const View& /*view*/) {
  return web::json({{"version", "2026-01"},
                    {"version_url", "https://ccs-specs.icpc.io/2026-01/contest_api"},
                    {"provider", {{"name", "Nonet"}}}});
}

Response api_contests(ContestService& /*service*/, const RequestContext& /*context*/,
                      const View& view) {
  return web::json(Json::array({view.contest()}));
}

Response api_scoreboard(ContestService& service, const RequestContext& context, const View& view) {
  if (context.query.contains("group_id")) throw HttpError(400, "This contest has no groups.");
  Response response =
      web::json({{"time", clics::absolute_time(view.time)},
                 {"contest_time", clics::relative_time(view.state.schedule.elapsed(view.time))},
                 {"state", view.contest_state()}});
  response.body.resize(response.body.rfind('}'));
  response.body += R"(,"rows":)";
  response.shared_body = service.boards(view.viewer).of(view.state, view.time)->json_rows;
  return response;
}

Response api_event_feed(ContestService& service, const RequestContext& context, const View& view) {
  if (context.query.contains("since_token")) {
    throw HttpError(400, "This feed has no tokens. Read it again from its start.");
  }
  const bool stays_open = web::value_of(context.query, "stream") != "false";
  Response response = web::content("application/x-ndjson", "");
  response.heartbeat = "\n";
  response.stream = [&service, viewer = view.viewer, stays_open,
                     feed = clics::EventFeed()]() mutable -> std::optional<std::string> {
    const std::shared_ptr<const ContestState> state = service.store.state();
    std::string lines = feed.next({service.config, service.problem_set, *state, viewer, now()});
    if (lines.empty() && (feed.has_ended() || !stays_open)) return std::nullopt;
    return lines;
  };
  return response;
}

Response api_files(ContestService& service, const RequestContext& context, const View& view) {
  std::vector<archive::ZipEntry> entries;
  const TeamSubmission& one = own_submission(view.state, view.viewer, context.part("id"));
  for (const NamedBlob& file : service.store.files(one.id)) {
    entries.push_back({file.name, file.contents});
  }
  return web::download(fmt::format("submission-{}.zip", one.id), "application/zip",
                       archive::zip_bytes(entries));
}

Response api_feedback(ContestService& service, const RequestContext& context, const View& view) {
  const TeamSubmission& one = own_submission(view.state, view.viewer, context.part("id"));
  Json json{{"format", 1},
            {"id", std::to_string(one.id)},
            {"status", one.needs_jury()   ? "delayed"
                       : one.is_pending() ? "pending"
                                          : "judged"},
            {"verdict", nullptr},
            {"score", nullptr},
            {"text", ""}};
  if (one.is_pending()) return web::json(json);
  const Verdict verdict = one.judgement->verdict;
  json["verdict"] = to_text(verdict);
  if (service.config.scoring == Scoring::ioi) json["score"] = json_number(one.judgement->score);
  json["text"] = feedback_for(service.store, service.config, view.state, view.viewer, one)
                     .value("text", fmt::format("Submission {}: {} ({}), by the jury's decision\n",
                                                one.id, to_text(verdict), in_words(verdict)));
  return web::json(json);
}

Response api_submit(ContestService& service, const RequestContext& context, const View& view) {
  const Json body = web::json_object_in(context.request);
  for (const char* key : {"id", "time", "contest_time"}) {
    if (!body.value(key, Json()).is_null()) {
      throw HttpError(400, fmt::format("The server sets \"{}\". Leave it out.", key));
    }
  }
  if (const Json team = body.value("team_id", Json());
      !team.is_null() && team != view.viewer.submitter()) {
    throw HttpError(403, "A team can submit only as itself.");
  }
  const std::int64_t id =
      service.submit({view.viewer.submitter(), web::required_text(body, "problem_id"),
                      web::required_text(body, "language_id"),
                      unzip_sources(web::posted_zip(body), service.config.source_limit),
                      context.request.header("idempotency-key"), context.request.received});
  Response response = web::json(view.submission(service.store.state()->submissions[id - 1]), 201);
  response.headers["Location"] = fmt::format("/api/contests/{}/submissions/{}", view.config.id, id);
  return response;
}

}  // namespace

void add_api(web::Site& site, ContestService& service) {
  const std::string base = "/api/contests/{contest}";
  const auto get = [&](const std::string& path, ApiHandler handler,
                       web::Access access = web::anyone) {
    site.get(path, access, api_handler(service, std::move(handler)));
  };
  get("/api", api_information);
  get("/api/contests", api_contests);
  get(base, whole(&View::contest));
  get(base + "/access", whole(&View::access));
  get(base + "/state", whole(&View::contest_state));
  get(base + "/scoreboard", api_scoreboard);
  get(base + "/event-feed", api_event_feed);
  for (const auto& [name, items] : clics::collections) {
    get(base + "/" + std::string(name), filtered(items));
    get(base + "/" + std::string(name) + "/{id}", one_of(items));
  }
  get(base + "/submissions/{id}/files", api_files, web::members);
  get(base + "/submissions/{id}/feedback", api_feedback, web::members);
  site.post(base + "/submissions", web::members, api_handler(service, api_submit));
}

}  // namespace nonet::contest
