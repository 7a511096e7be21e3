#pragma once

#include "judge/store/database.hpp"
#include "judge/web/http.hpp"
#include "judge/web/rate_limiter.hpp"

namespace nonet::web {

struct User {
  std::int64_t id = 0;  // never given to another
  std::string name;     // as it was first written; it matches in any letter case
  std::string role;
};

// Why `name` can't be a user's, or "": it takes 1 to 36 ASCII letters, digits, "_", "-" and ".".
std::string user_name_fault(std::string_view name);

// Three groups of four characters that can't be mistaken for each other: 59 random bits.
std::string random_password();

// Users, their Argon2id password hashes and their sessions, in an SQLite file of their own. Threads
// may share it. The calls marked slow take tens of milliseconds: make them from
// HandlerPool::password.
class Accounts {
 public:
  using Now = std::function<Instant()>;

  Accounts(const fs::path& file, std::chrono::seconds session_length, Now clock = now);

  // Slow. Throws HttpError if the name is faulty or taken, or the password is too short or too
  // long.
  User add(const std::string& name, const std::string& password, const std::string& role);
  // Like add(), for a visitor who registers. It is rate-limited for each address.
  User register_from(const std::string& address, const std::string& name,
                     const std::string& password, const std::string& role);
  // Slow. Ends the user's sessions.
  void set_password(const User& user, const std::string& password);
  void remove(const User& user);

  std::optional<User> find(const std::string& name);
  std::vector<User> all();

  // Slow, unless remembers(). Throws HttpError: 401 if they don't match, and 429 after too many
  // failures from `address`. Failures from elsewhere never lock a user out.
  User check(const std::string& address, const std::string& name, const std::string& password);
  bool remembers(const std::string& name, const std::string& password) const;

  // A session is known by a random token, of which only a hash is stored.
  std::string open_session(const User& user);
  std::optional<User> user_of(const std::string& token);
  void close_session(const std::string& token);
  std::chrono::seconds session_length() const { return session_length_; }

 private:
  std::string fingerprint(const std::string& name, const std::string& password) const;
  std::optional<User> verify(const std::string& name, const std::string& password);
  void change(const User& user, const std::function<void()>& work);

  store::Database database_;
  std::chrono::seconds session_length_;
  Now now_;
  RateLimiter failures_by_user_{5, std::chrono::seconds(15)};
  RateLimiter failures_by_address_{100, std::chrono::seconds(1)};
  RateLimiter registrations_{40, std::chrono::seconds(30)};
  std::string secret_;  // random, and new at each start
  mutable std::mutex mutex_;
  std::map<std::string, User> verified_;  // by fingerprint
  size_t changes_ = 0;
};

}  // namespace nonet::web
