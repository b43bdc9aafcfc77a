#include "game/system/local_date.hpp"

#include <ctime>

namespace clew {

std::chrono::sys_days localDate() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    ::localtime_r(&now, &local);
    const std::chrono::sys_days newYear = std::chrono::year(local.tm_year + 1900) / 1 / 1;
    return newYear + std::chrono::days(local.tm_yday);
}

} // namespace clew
