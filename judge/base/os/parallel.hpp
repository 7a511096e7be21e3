#pragma once

#include <cstddef>
#include <functional>

namespace nonet {

// The processors that this process may use.
size_t available_cores();

// Calls work(0) ... work(count - 1) on up to `threads` threads. After an exception no new call
// starts, and the exception with the lowest index is rethrown.
void parallel_for(size_t count, size_t threads, const std::function<void(size_t)>& work);

}  // namespace nonet
