#include "judge/base/text/refusal.hpp"

namespace nonet {
namespace {

std::string as_sentence(std::string text) {
  if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text + ".";
}

std::string remedy_with(const Refusal& refusal, const std::string& way_to_get_source) {
  if (refusal.code != Refusal::Code::no_source) return refusal.remedy;
  return refusal.remedy + (refusal.remedy.empty() ? "" : ", or ") + way_to_get_source;
}

}  // namespace

std::string for_staff(const Refusal& refusal) {
  const std::string remedy = remedy_with(refusal, "ask the student for the source code");
  return refusal.cause + (remedy.empty() ? "" : "; " + remedy);
}

std::string for_sender(const Refusal& refusal) {
  const std::string remedy = remedy_with(refusal, "send the source code");
  return as_sentence(refusal.cause) + (remedy.empty() ? "" : " " + as_sentence(remedy));
}

Refusal refusal_of(const InputError& error) {
  const auto* refused = dynamic_cast<const Refused*>(&error);
  return refused != nullptr ? refused->refusal : Refusal{.cause = error.what()};
}

}  // namespace nonet
