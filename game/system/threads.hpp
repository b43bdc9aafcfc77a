#pragma once

#include <cstdint>
#include <functional>

namespace clew {

/// Quick work runs at once, on the caller's thread. Slow work runs beside it, so the window stays alive. So
/// does storing, where there is a disk to wait for.
enum class Workload : std::uint8_t { quick, storing, slow };

/// On a thread of its own or, in a browser, in slices. False if the caller must run it.
bool startInBackground(Workload workload, std::function<void()> job);

/// From such a job: where it runs in slices, one may end here.
void yieldToBrowser();

} // namespace clew
