#pragma once

#include "judge/base/formats/yaml.hpp"

namespace nonet::yaml {

// Reads one document in any usual encoding. `name` is the file's name in messages.
Node parse(std::string_view bytes, const std::string& name);
Node load(const fs::path& path);

}  // namespace nonet::yaml
