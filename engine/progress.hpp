#pragma once

#include <functional>

namespace clew {

/// Long work calls this now and then with the share that is done, from 0 to 1. It may throw to stop the work.
using Progress = std::function<void(double share)>;

inline void ignoreProgress(double /*share*/) {}

} // namespace clew
