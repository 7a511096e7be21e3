#include "judge/term/serve.hpp"

#include "judge/term/pages/api.hpp"
#include "judge/term/pages/roster_pages.hpp"
#include "judge/term/pages/staff_actions.hpp"
#include "judge/term/pages/staff_pages.hpp"
#include "judge/term/pages/student_pages.hpp"

namespace nonet::term {
namespace {

void run_term(TermService& service, web::ServerOptions options,
              const std::function<void(const TermInfo&)>& on_open) {
  web::Site site(
      service.accounts,
      "nonet_term_" +
          to_text(Hasher().add(fs::canonical(service.folder).native()).finish()).substr(0, 8),
      site_assets());
  web::use_refusal_pages(site, renderer_of(service));
  web::add_login_pages(site, renderer_of(service), [](const web::User& user) {
    return user.role == staff_role ? "/staff" : "/";
  });
  for (const auto add :
       {add_student_pages, add_staff_pages, add_staff_actions, add_roster_pages, add_submit_api}) {
    add(site, service);
  }
  // URL encoding turns one byte into as many as three.
  options.limits.body = std::max(mebibytes(1), Bytes{4 * service.config.size_limit.count});
  web::Server server(site, options);
  on_open({server.url(), server.network_urls(), service.folder / "credentials.csv",
           service.store.students().size(), service.resumed});
  server.run();
}

}  // namespace

void serve(const TermConfig& config, const TermOptions& options,
           const std::function<void(const TermInfo&)>& on_open) {
  course::ReportWriter reports;
  {
    TermService service(config, options.data, options.settings, options.languages_file, reports);
    run_term(service, options.server, on_open);
  }
  reports.finish();
}

}  // namespace nonet::term
