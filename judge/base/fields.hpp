#pragma once

#include <cstdint>
#include <tuple>

#include <boost/preprocessor/repetition/enum_params.hpp>
#include <boost/preprocessor/repetition/repeat_from_to.hpp>

namespace nonet {

// Converts to any type, so that `Struct{AnyField(), AnyField()}` compiles if there are two fields.
struct AnyField {
  template <class Field>
  operator Field() const;
};

template <class Struct, class... Given>
constexpr std::size_t field_count() {
  if constexpr (requires { Struct{Given()..., AnyField()}; }) {
    return field_count<Struct, Given..., AnyField>();
  } else {
    return sizeof...(Given);
  }
}

// References to all the fields of a plain struct, in order. The compiler finds them, so a new field
// can't be forgotten. (Boost.PFR does the same, but Debian 12's Boost is too old to have it.)
template <class Struct>
auto fields_of(Struct& value) {
  constexpr std::size_t count = field_count<std::remove_const_t<Struct>>();
  static_assert(count > 0 && count < 40);
#define NONET_TIE(z, n, unused)                  \
  if constexpr (count == (n)) {                  \
    auto& [BOOST_PP_ENUM_PARAMS(n, f)] = value;  \
    return std::tie(BOOST_PP_ENUM_PARAMS(n, f)); \
  }
  BOOST_PP_REPEAT_FROM_TO(1, 40, NONET_TIE, )
#undef NONET_TIE
}

// A struct that is stored as JSON lists its keys once, for writing and for reading:
//
//   static void json_fields(auto& self, auto field) {
//     field("name", self.name);
//     field("hint", self.hint, IfEmpty::omit);
//   }
//
// An enum needs a function `enum_names(Enum)`. See formats/json_fields.hpp.
enum class IfEmpty : std::uint8_t { write, omit, null };

}  // namespace nonet
