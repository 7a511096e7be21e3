#pragma once

#include "judge/web/accounts.hpp"

namespace nonet::web {

struct UsersOfRole {
  std::string role;
  Words names;
};

// The accounts that a server's organisers hand out, and credentials.csv, which holds their
// passwords for that. Logging in never reads that file. Threads may share it.
class Credentials {
 public:
  // Gives each of these users an account, and removes any other. No name may be in both lists. An
  // organiser whose line is not in the file gets a new password.
  Credentials(fs::path file, Accounts& accounts, UsersOfRole organisers, const UsersOfRole& others);

  // Gives a member a new password, and an account if they have none. Slow.
  void issue(const std::string& member);
  void withdraw(const std::string& member);
  std::string password_of(const std::string& user) const;  // "" if it is not in the file

 private:
  const std::string& role_of(const std::string& user) const;
  void set_account(const std::string& user, const std::string& password);
  void save() const;

  fs::path file_;
  Accounts& accounts_;
  UsersOfRole organisers_;
  std::string member_role_;
  mutable std::mutex mutex_;
  std::map<std::string, std::string> passwords_;
};

}  // namespace nonet::web
