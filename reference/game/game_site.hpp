#pragma once

#include "judge/store/lock.hpp"
#include "judge/web/site.hpp"
#include "reference/game/game_store.hpp"

namespace nonet::game {

// The game as a web site, with its accounts and games in one folder.
class GameSite {
 public:
  // The folder must exist. Throws InputError if it is in use, or its files are not ours.
  explicit GameSite(const fs::path& folder, web::Accounts::Now clock = now);

  const web::Site& site() const { return site_; }

 private:
  void add_pages();
  void add_api();
  web::Response view_of(const Game& game) const;

  store::FolderLock lock_;
  web::Accounts::Now now_;
  web::Accounts accounts_;
  GameStore games_;
  Assets assets_;
  web::Site site_;
};

}  // namespace nonet::game
