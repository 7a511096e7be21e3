#include "judge/marking/pages.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/marking/actions.hpp"
#include "judge/marking/views.hpp"

namespace nonet::marking {
namespace {

struct MarkingRequest {
  const MarkingHost& host;
  const web::RequestContext& context;
  MarkedFolder folder = host.folder_of(context);
  MarkedClass all{folder.reader, context};
};

web::Response class_page(const MarkingRequest& at) {
  return at.host.render(at.context, "marking", "Marking", class_values(at.folder, at.all));
}

web::Response work_page(const MarkingRequest& at) {
  const size_t index = at.all.index_of(at.context.part("key"));
  return at.host.render(at.context, "marking_student", at.all.label(index),
                        student_values(at.folder, at.all, index));
}

web::Response bugs_page(const MarkingRequest& at) {
  return at.host.render(at.context, "marking_bugs", "By bug", bug_values(at.folder, at.all));
}

// It goes round the class once, and ends at the first page if nobody else is left.
web::Response next_unmarked(const MarkingRequest& at) {
  const Words& keys = at.all.keys;
  const std::string& after = web::value_of(at.context.query, "after");
  const size_t start = contains(keys, after) ? at.all.index_of(after) + 1 : 0;
  for (size_t step = 0; step < keys.size(); ++step) {
    const size_t index = (start + step) % keys.size();
    if (keys[index] != after && at.all.needs_marking(index))
      return web::redirect(at.folder.path + "/students/" + keys[index]);
  }
  return web::redirect(at.folder.path);
}

web::Response run_action(const MarkingHost& host, const web::RequestContext& context,
                         std::string (*act)(const MarkerAction&)) {
  const MarkedFolder folder = host.folder_of(context);
  std::string next;
  folder.writer.in_transaction([&] {
    next = act({context, folder.writer, folder.reader, MarkedClass(folder.writer, context),
                folder.marker});
  });
  folder.on_change();
  return web::redirect(folder.path + next);
}

}  // namespace

void add_marking_pages(web::Site& site, const MarkingHost& host) {
  for (const auto& [path, show] : {std::pair{"", &class_page},
                                   {"/next", &next_unmarked},
                                   {"/bugs", &bugs_page},
                                   {"/students/{key}", &work_page}}) {
    site.get(host.route + path, host.access,
             [host, show = show](const web::RequestContext& context) {
               return show({host, context});
             });
  }
  for (const auto& [path, act] : {std::pair{"/students/{key}/marks", &give_mark},
                                  {"/students/{key}/comments", &add_comment},
                                  {"/students/{key}/undo", &take_back},
                                  {"/saved/{saved}", &change_saved_comment},
                                  {"/saved/{saved}/remove", &remove_saved_comment},
                                  {"/bugs", &comment_on_bug}}) {
    site.post(host.route + path, host.access,
              [host, act = act](const web::RequestContext& context) {
                return run_action(host, context, act);
              });
  }
  site.post(host.route + "/names", host.access, [host](const web::RequestContext& context) {
    web::Response response = web::redirect(host.folder_of(context).path);
    response.headers["Set-Cookie"] =
        fmt::format("{}={}; Path=/; Max-Age=31536000; HttpOnly; SameSite=Lax", names_cookie,
                    context.field("names") == "hidden" ? "hidden" : "shown");
    return response;
  });
}

}  // namespace nonet::marking
