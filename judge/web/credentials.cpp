#include "judge/web/credentials.hpp"

#include <set>

#include <spdlog/spdlog.h>

#include "judge/base/formats/sheet.hpp"
#include "judge/base/os/interrupt.hpp"
#include "judge/base/os/parallel.hpp"

namespace nonet::web {
namespace {

constexpr size_t hashes_at_once = 4;  // each takes 19 MiB
constexpr size_t accounts_between_reports = 100;

}  // namespace

const std::string& Credentials::role_of(const std::string& user) const {
  return contains(organisers_.names, user) ? organisers_.role : member_role_;
}

void Credentials::set_account(const std::string& user, const std::string& password) {
  if (const auto known = accounts_.find(user)) {
    accounts_.set_password(*known, password);
  } else {
    accounts_.add(user, password, role_of(user));
  }
}

Credentials::Credentials(fs::path file, Accounts& accounts, UsersOfRole organisers,
                         const UsersOfRole& others)
    : file_(std::move(file)),
      accounts_(accounts),
      organisers_(std::move(organisers)),
      member_role_(others.role) {
  std::set<std::string> users(organisers_.names.begin(), organisers_.names.end());
  users.insert(others.names.begin(), others.names.end());
  if (is_file(file_) && !fs::is_empty(file_)) {
    for (const auto& row : sheet::parse(read_file(file_, sheet::file_limit), to_text(file_)).rows) {
      const bool is_heading = row.at(1) == "password";
      if (!is_heading && users.contains(row.at(0))) passwords_[row.at(0)] = row.at(1);
    }
  }
  for (const User& user : accounts_.all()) {
    if (contains(organisers_.names, user.name) && !passwords_.contains(user.name)) {
      spdlog::warn("{} has no line for {}, who gets a new password", to_text(file_), user.name);
      accounts_.remove(user);
    } else if (user.role != role_of(user.name) || users.erase(user.name) == 0) {
      accounts_.remove(user);
    }
  }
  // Save the file first, so that no account can have a password that nobody knows.
  const Words fresh(users.begin(), users.end());
  for (const std::string& user : fresh) passwords_[user] = random_password();
  save();
  parallel_for(fresh.size(), std::min(available_cores(), hashes_at_once), [&](size_t index) {
    throw_if_interrupted();
    if (fresh.size() > accounts_between_reports && index % accounts_between_reports == 0)
      spdlog::info("making passwords: {} of {}", index, fresh.size());
    set_account(fresh[index], passwords_.at(fresh[index]));
  });
}

void Credentials::issue(const std::string& member) {
  const std::scoped_lock lock(mutex_);
  const std::string password = random_password();
  set_account(member, password);
  passwords_[member] = password;
  save();
}

void Credentials::withdraw(const std::string& member) {
  const std::scoped_lock lock(mutex_);
  if (const auto known = accounts_.find(member)) accounts_.remove(*known);
  passwords_.erase(member);
  save();
}

std::string Credentials::password_of(const std::string& user) const {
  const std::scoped_lock lock(mutex_);
  const auto found = passwords_.find(user);
  return found == passwords_.end() ? "" : found->second;
}

// Our user names and passwords need no CSV quotes, and never look like spreadsheet formulas.
void Credentials::save() const {
  std::string first;
  std::string last;
  for (const auto& [user, password] : passwords_) {
    (role_of(user) == member_role_ ? last : first) +=
        fmt::format("{},{},{}\n", user, password, role_of(user));
  }
  const fs::path staged = file_.native() + ".new";
  const std::string action = "write " + to_text(file_);
  ::unlink(staged.c_str());
  const Fd out(
      checked(::open(staged.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600), action));
  write_all(out.get(), "user,password,role\n" + first + last, action);
  checked(::fsync(out.get()), action);
  checked(::rename(staged.c_str(), file_.c_str()), action);
}

}  // namespace nonet::web
