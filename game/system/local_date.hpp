#pragma once

#include <chrono>

namespace clew {

/// Today's date in the user's time zone.
std::chrono::sys_days localDate();

} // namespace clew
