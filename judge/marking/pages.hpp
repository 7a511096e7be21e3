#pragma once

#include "judge/marking/marked_class.hpp"

namespace nonet::marking {

// What a site gives the marking pages.
struct MarkingHost {
  std::string route;  // of the first page, such as /mark; the others lie below it
  web::Access access;
  web::PageRenderer render;
  std::function<MarkedFolder(const web::RequestContext&)> folder_of;
};

void add_marking_pages(web::Site& site, const MarkingHost& host);

}  // namespace nonet::marking
