// Each slow job is a fiber, which runs for a slice of time and then lets the browser draw and hear events.
// Emscripten compiles the pausing into the program, so it asks nothing of the browser.

#include "game/system/threads.hpp"

#include "game/platform/web/page.hpp"

#include <emscripten/emscripten.h>
#include <emscripten/fiber.h>

#include <array>
#include <memory>

namespace clew {
namespace {

constexpr double sliceMilliseconds = 12;

/// Where a paused fiber keeps its local variables.
using PausedCalls = std::array<std::byte, std::size_t{1} << 17U>;

struct Job {
    std::function<void()> work; ///< Empty once it is done.
    emscripten_fiber_t fiber;
    alignas(16) std::array<std::byte, std::size_t{1} << 20U> stack;
    alignas(16) PausedCalls pausedCalls;
};

emscripten_fiber_t browserFiber;
alignas(16) PausedCalls browserCalls;
Job* running = nullptr;
double sliceBegan = 0;

void runJob(void* /*unused*/) {
    running->work();
    running->work = nullptr;
    emscripten_fiber_swap(&running->fiber, &browserFiber); // a fiber must not return
}

/// Owns the job, and passes it on to the next slice.
void runSlice(void* job) {
    std::unique_ptr<Job> owned(static_cast<Job*>(job));
    running = owned.get();
    sliceBegan = emscripten_get_now();
    emscripten_fiber_init_from_current_context(&browserFiber, browserCalls.data(), browserCalls.size());
    emscripten_fiber_swap(&browserFiber, &owned->fiber);
    running = nullptr;
    if (owned->work) {
        emscripten_async_call(runSlice, owned.release(), 0);
    } else {
        scriptObject("loop").call<void>("wake");
    }
}

} // namespace

bool startInBackground(Workload workload, std::function<void()> job) {
    if (workload != Workload::slow) return false;
    auto begun = std::make_unique_for_overwrite<Job>();
    begun->work = std::move(job);
    emscripten_fiber_init(&begun->fiber, runJob, nullptr, begun->stack.data(), begun->stack.size(),
                          begun->pausedCalls.data(), begun->pausedCalls.size());
    emscripten_async_call(runSlice, begun.release(), 0);
    return true;
}

void yieldToBrowser() {
    // WebAssembly cannot be paused inside a catch, or while an exception is on its way to one.
    if (running == nullptr || emscripten_get_now() - sliceBegan < sliceMilliseconds ||
        std::current_exception() || std::uncaught_exceptions() > 0)
        return;
    emscripten_fiber_swap(&running->fiber, &browserFiber);
}

} // namespace clew
