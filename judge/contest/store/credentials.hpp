#pragma once

#include "judge/contest/model/config.hpp"
#include "judge/web/accounts.hpp"

namespace nonet::contest {

// The accounts of the jury and the teams, and credentials.csv, which holds their passwords for
// whoever hands them out. Logging in never reads that file. Threads may share it.
class Credentials {
 public:
  // Gives every team and the jury an account, and removes any other. A juror whose line is not in
  // the file gets a new password.
  Credentials(fs::path file, web::Accounts& accounts, const std::vector<Team>& teams, Words jurors);

  // Gives a team a new password, and an account if it has none. Slow.
  void issue(const std::string& team);
  std::string password_of(const std::string& user) const;  // "" if it is not in the file

 private:
  std::string role_of(const std::string& user) const;
  void set_account(const std::string& user, const std::string& password);
  void save() const;

  fs::path file_;
  web::Accounts& accounts_;
  Words jurors_;
  mutable std::mutex mutex_;
  std::map<std::string, std::string> passwords_;
};

}  // namespace nonet::contest
