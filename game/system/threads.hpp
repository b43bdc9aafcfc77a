#pragma once

#include <cstdint>
#include <functional>

namespace clew {

/// Quick work runs at once, on the caller's thread. Slow work runs in the background, so that the window
/// keeps responding. Storing runs in the background on the desktop, and at once in a browser.
enum class Workload : std::uint8_t { quick, storing, slow };

/// Starts the job on a new thread or, in a browser, in short slices between frames. Returns false if it did
/// not, and the caller must then run the job.
bool startInBackground(Workload workload, std::function<void()> job);

/// A background job calls this often. In a browser it may pause the job, and elsewhere it does nothing.
void yieldToBrowser();

} // namespace clew
