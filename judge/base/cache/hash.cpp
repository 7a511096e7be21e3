#include "judge/base/cache/hash.hpp"

#include <sodium.h>

namespace nonet {

struct Hasher::State {
  crypto_generichash_state blake;
};

std::string to_text(const Digest& digest) {
  std::string hex(digest.size() * 2, '\0');
  sodium_bin2hex(hex.data(), hex.size() + 1, digest.data(), digest.size());
  return hex;
}

Hasher::Hasher() : state_(std::make_unique<State>()) {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw JudgeError("libsodium would not start");
  crypto_generichash_init(&state_->blake, nullptr, 0, Digest().size());
}

Hasher::~Hasher() = default;

void Hasher::absorb(std::string_view bytes) {
  crypto_generichash_update(&state_->blake, reinterpret_cast<const unsigned char*>(bytes.data()),
                            bytes.size());
}

void Hasher::add_text(std::string_view bytes) {
  absorb(wire::encode(std::uint64_t{bytes.size()}));
  absorb(bytes);
}

void Hasher::add_blob(const Blob& blob) {
  absorb(wire::encode(blob.size()));
  blob.for_each_piece([this](std::string_view piece) { absorb(piece); });
}

Digest Hasher::finish() {
  Digest digest{};
  crypto_generichash_final(&state_->blake, digest.data(), digest.size());
  return digest;
}

}  // namespace nonet
