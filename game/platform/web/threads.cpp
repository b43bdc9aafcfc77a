#include "game/system/threads.hpp"

#include "game/platform/web/page.hpp"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <map>
#include <optional>

/// Pauses the job, and returns once the browser has handled its events. It is in slices_library.js.
extern "C" void pauseWork();

namespace clew {
namespace {

constexpr double sliceMilliseconds = 10;

struct Job {
    std::function<void()> work;
    /// Each job has its own stack, since the game uses the main one while the job is paused.
    struct alignas(16) Stack {
        std::array<std::byte, std::size_t{1} << 20U> bytes;
    };
    std::unique_ptr<Stack> stack = std::make_unique_for_overwrite<Stack>();
};

std::map<int, Job> jobs;
std::optional<double> sliceBegan; ///< None while no job is running.

void runJob(int number) {
    sliceBegan = emscripten_get_now();
    jobs.at(number).work();
    sliceBegan.reset();
}

void endJob(int number) {
    jobs.erase(number);
}

} // namespace

bool startInBackground(Workload workload, std::function<void()> job) {
    static int jobsBegun = 0;
    if (workload != Workload::slow) return false;
    const Job& entered = jobs[++jobsBegun] = {std::move(job)};
    scriptObject("slices").call<void>("start", reinterpret_cast<std::uintptr_t>(&runJob), jobsBegun,
                                      reinterpret_cast<std::uintptr_t>(entered.stack.get() + 1));
    return true;
}

void yieldToBrowser() {
    // There is one record of the exceptions being handled, so a job must not pause inside a catch.
    if (!sliceBegan || emscripten_get_now() - *sliceBegan < sliceMilliseconds || std::current_exception())
        return;
    sliceBegan.reset();
    pauseWork();
    sliceBegan = emscripten_get_now();
}

EMSCRIPTEN_BINDINGS(threads) {
    emscripten::function("endJob", &endJob);
}

} // namespace clew
