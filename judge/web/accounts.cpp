#include "judge/web/accounts.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include "judge/base/cache/hash.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::embedded {
const Assets& web_assets();
}

namespace nonet::web {
namespace {

// OWASP's recommendation for Argon2id. Each hash stores its own cost, so these can be raised later.
constexpr int argon_passes = 2;
constexpr Bytes argon_memory = mebibytes(19);

constexpr size_t shortest_password = 8;
constexpr size_t longest_password = 256;
constexpr int sessions_for_each_user = 50;

std::string random_text(size_t length) {
  constexpr std::string_view alphabet = "abcdefghjkmnpqrstuvwxyz23456789";
  if (sodium_init() < 0) throw JudgeError("cannot start libsodium");
  std::string text(length, ' ');
  for (char& c : text) c = alphabet[randombytes_uniform(alphabet.size())];
  return text;
}

std::string hash_password(const std::string& password) {
  if (password.size() < shortest_password || password.size() > longest_password) {
    throw HttpError(400, fmt::format("Choose a password of {} to {} characters.", shortest_password,
                                     longest_password));
  }
  std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
  if (crypto_pwhash_argon2id_str(hash.data(), password.data(), password.size(), argon_passes,
                                 argon_memory.count) != 0) {
    throw JudgeError("cannot hash a password: out of memory");
  }
  return hash.data();
}

std::string token_hash(const std::string& token) { return to_text(Hasher().add(token).finish()); }

User user_in(const store::QueryRow& row) {
  return {row.integer("id"), row.text("name"), row.text("role")};
}

void refuse_for(int wait, std::string_view what) {
  if (wait > 0) {
    throw HttpError(
        429, fmt::format("Too many {}. Try again in {}.", what, count_of(wait, "second")), wait);
  }
}

}  // namespace

std::string user_name_fault(std::string_view name) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  const auto is_allowed = [&](char c) { return is_plain(c) || c == '-' || c == '.'; };
  if (name.empty() || name.size() > 36) return "a user name has 1 to 36 characters";
  if (!std::ranges::all_of(name, is_allowed)) {
    return R"(a user name has only the letters a to z, digits, "_", "-" and ".")";
  }
  if (!is_plain(name.front()) || name.back() == '.') {
    return R"(a user name can't start with "-" or ".", or end with ".")";
  }
  return "";
}

std::string random_password() {
  return random_text(4) + "-" + random_text(4) + "-" + random_text(4);
}

Accounts::Accounts(const fs::path& file, std::chrono::seconds session_length, Now clock)
    : database_(file, {embedded::web_assets(), "accounts", 0x4e6f4163}),
      session_length_(session_length),
      now_(std::move(clock)),
      secret_(random_text(52)) {}

User Accounts::add(const std::string& name, const std::string& password, const std::string& role) {
  if (const std::string fault = user_name_fault(name); !fault.empty()) {
    throw HttpError(400, "Choose another name: " + fault + ".");
  }
  const auto row = database_.select_one("add_account", {name, role, hash_password(password)});
  if (!row) throw HttpError(409, "The name " + in_quotes(name) + " is taken. Choose another.");
  return user_in(*row);
}

User Accounts::register_from(const std::string& address, const std::string& name,
                             const std::string& password, const std::string& role) {
  refuse_for(registrations_.take(address, now_()), "new accounts");
  return add(name, password, role);
}

void Accounts::change(const User& user, const std::function<void()>& work) {
  database_.transaction([&] {
    work();
    database_.execute("close_sessions", {user.id});
  });
  const std::scoped_lock lock(mutex_);
  ++changes_;
  std::erase_if(verified_, [&](const auto& entry) { return entry.second.id == user.id; });
}

void Accounts::set_password(const User& user, const std::string& password) {
  const std::string hash = hash_password(password);
  change(user, [&] { database_.execute("set_password", {hash, user.id}); });
}

void Accounts::remove(const User& user) {
  change(user, [&] { database_.execute("remove_account", {user.id}); });
}

std::optional<User> Accounts::find(const std::string& name) {
  const auto row = database_.select_one("account", {name});
  return row ? std::optional(user_in(*row)) : std::nullopt;
}

std::vector<User> Accounts::all() {
  std::vector<User> users;
  database_.for_each("accounts", {},
                     [&](const store::QueryRow& row) { users.push_back(user_in(row)); });
  return users;
}

std::string Accounts::fingerprint(const std::string& name, const std::string& password) const {
  return to_text(Hasher().add(secret_).add(lower(name)).add(password).finish());
}

bool Accounts::remembers(const std::string& name, const std::string& password) const {
  const std::string key = fingerprint(name, password);
  const std::scoped_lock lock(mutex_);
  return verified_.contains(key);
}

std::optional<User> Accounts::verify(const std::string& name, const std::string& password) {
  const std::string key = fingerprint(name, password);
  std::unique_lock lock(mutex_);
  if (const auto known = verified_.find(key); known != verified_.end()) return known->second;
  const size_t changes_before = changes_;
  lock.unlock();

  const auto row = database_.select_one("account", {name});
  if (!row) {
    hash_password(secret_);  // an unknown name takes as long as a wrong password
    return std::nullopt;
  }
  if (crypto_pwhash_argon2id_str_verify(row->text("password_hash").c_str(), password.data(),
                                        password.size()) != 0) {
    return std::nullopt;
  }
  lock.lock();
  if (changes_ == changes_before) return verified_[key] = user_in(*row);
  lock.unlock();
  return verify(name, password);  // it may have been this password that changed meanwhile
}

User Accounts::check(const std::string& address, const std::string& name,
                     const std::string& password) {
  const std::string attempt = address + " " + lower(clip(name, 64));
  const Instant time = now_();
  refuse_for(
      std::max(failures_by_user_.wait(attempt, time), failures_by_address_.wait(address, time)),
      "failed logins");
  if (const auto user = verify(name, password)) return *user;
  failures_by_user_.spend(attempt, time);
  failures_by_address_.spend(address, time);
  throw HttpError(401, "That user name and password don't match.");
}

std::string Accounts::open_session(const User& user) {
  std::string token = random_text(52);
  const Instant expires = now_() + session_length_;
  database_.transaction(
      [&] {
        database_.execute("drop_old_sessions", {user.id, sessions_for_each_user - 1});
        database_.execute("open_session",
                          {token_hash(token), user.id, expires.time_since_epoch().count()});
      },
      store::Database::Sync::none);
  return token;
}

std::optional<User> Accounts::user_of(const std::string& token) {
  if (token.empty()) return std::nullopt;
  const auto row =
      database_.select_one("session", {token_hash(token), now_().time_since_epoch().count()});
  return row ? std::optional(user_in(*row)) : std::nullopt;
}

void Accounts::close_session(const std::string& token) {
  database_.execute("close_session", {token_hash(token)});
}

}  // namespace nonet::web
