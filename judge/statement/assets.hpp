#pragma once

#include "judge/base/assets.hpp"

namespace nonet::embedded {
const Assets& statement_assets();
}
