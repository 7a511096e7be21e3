#include "judge/marking/serve.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/text/unicode.hpp"
#include "judge/course/report/repair.hpp"
#include "judge/course/report/report_writer.hpp"
#include "judge/marking/frame.hpp"
#include "judge/marking/pages.hpp"
#include "judge/web/server.hpp"

namespace nonet::marking {
namespace {

void require_loopback(const std::string& listen) {
  const std::string host = listen.substr(0, listen.rfind(':') + 1);
  if (contains(Words{"", "127.0.0.1:", "localhost:", "[::1]:"}, host)) return;
  throw InputError("the marking pages listen only on this machine, and not at " +
                   in_quotes(listen) +
                   "; use 127.0.0.1:PORT, with an SSH tunnel if you are elsewhere");
}

// The secret of a link that works once.
class OneTimeToken {
 public:
  std::string current() {
    const std::scoped_lock lock(mutex_);
    return token_;
  }

  // Hashes are compared, so the time that it takes tells nothing.
  bool use(const std::string& given) {
    const std::scoped_lock lock(mutex_);
    if (Hasher().add(given).finish() != Hasher().add(token_).finish()) return false;
    token_ = fresh();
    return true;
  }

 private:
  static std::string fresh() { return web::random_password() + "-" + web::random_password(); }

  std::mutex mutex_;
  std::string token_ = fresh();
};

void run_site(const MarkedFolder& folder, const std::string& listen,
              const std::function<void(const std::string&, bool)>& on_link) {
  const TemporaryFolder sessions;
  web::Accounts accounts(sessions.path() / "accounts.db", std::chrono::hours(24 * 7));
  const web::User user = accounts.add("marker", web::random_password(), "marker");
  const Assets assets = assets_with({});
  // Two markers on one machine must not share a cookie.
  web::Site site(accounts, "nonet_mark_" + web::random_password(), assets);
  const std::string title = folder.reader.setup().value().title;
  const auto render = [&](const web::RequestContext& context, std::string_view name,
                          const std::string& heading, Json values) {
    const Frame frame = context.user ? Frame{title, folder.marker, {}, false} : Frame{"Nonet"};
    return render_in(frame, assets, context, name == "login" ? "enter" : name, heading,
                     std::move(values));
  };
  web::use_refusal_pages(site, render);
  add_marking_pages(site, {folder.path, web::members, render,
                           [&](const web::RequestContext& /*context*/) { return folder; }});
  OneTimeToken token;
  std::string entrance;
  site.get("/", web::members, [&](const auto& /*context*/) { return web::redirect(folder.path); });
  site.get("/login", web::anyone, [&](const web::RequestContext& context) {
    if (context.user) return web::redirect(folder.path);
    if (!token.use(web::value_of(context.query, "token")))
      return web::refused({403, ""}, render(context, "enter", "Marking", Json::object()));
    on_link(entrance + token.current(), false);
    return site.log_in(context, user, folder.path);
  });
  web::Server server(site, {listen});
  entrance = server.url() + "/login?token=";
  on_link(entrance + token.current(), true);
  server.run();
}

}  // namespace

void serve_marking(const fs::path& folder, const MarkingOptions& options,
                   const std::function<void(const std::string& link, bool is_first)>& on_link) {
  require_loopback(options.listen);
  course::CourseStore writer(folder, course::CourseStore::Use::append);
  course::CourseStore reader(folder, course::CourseStore::Use::read);
  course::repair_reports(reader);
  course::require_whole_class({{}, folder, reader.setup().value()});
  course::ReportWriter reports;
  run_site({reader, writer, "/mark", options.marker, [&] { reports.note_change(folder); }},
           options.listen, on_link);
  reports.finish();
}

}  // namespace nonet::marking
