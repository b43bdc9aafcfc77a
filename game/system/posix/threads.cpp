#include "game/system/threads.hpp"

#include <system_error>
#include <thread>

namespace clew {

bool startBeside(Effort effort, std::function<void()> job) try {
    if (effort == Effort::quick) return false;
    std::thread(std::move(job)).detach();
    return true;
} catch (const std::system_error&) {
    return false; // there is no memory for a thread, which is when a save matters most
}

void giveWay() {}

} // namespace clew
