#include "game/system/threads.hpp"

#include <system_error>
#include <thread>

namespace clew {

bool startInBackground(Workload workload, std::function<void()> job) try {
    if (workload == Workload::quick) return false;
    std::thread(std::move(job)).detach();
    return true;
} catch (const std::system_error&) {
    return false; // there is no memory for a thread, which is when a save matters most
}

void yieldToBrowser() {}

} // namespace clew
