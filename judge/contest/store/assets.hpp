#pragma once

#include "judge/base/assets.hpp"

namespace nonet::embedded {
const Assets& contest_assets();
}
