#include "game/system/threads.hpp"

#include <system_error>
#include <thread>

namespace clew {

bool startInBackground(Workload workload, std::function<void()> job) try {
    if (workload == Workload::quick) return false;
    std::thread(std::move(job)).detach();
    return true;
} catch (const std::system_error&) {
    return false; // no thread could be started, but a save must still happen
}

void yieldToBrowser() {}

} // namespace clew
