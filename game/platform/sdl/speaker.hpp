#pragma once

#include "engine/seconds.hpp"
#include "game/platform/sdl/handles.hpp"
#include "game/ui/sound.hpp"

#include <chrono>
#include <mutex>
#include <optional>
#include <vector>

namespace clew {

/// Plays sounds. The device is open only while there is something to hear, and if it cannot be opened, a
/// later sound tries again. SDL wants all of that done on the main thread.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker() { close(); }

    /// It is heard after the next updateDevice().
    void play(Sound sound, double volume);
    /// Opens or closes the device, which can take longer than a frame. Returns how soon to call it again, if
    /// at all.
    std::optional<Seconds> updateDevice();

private:
    using Clock = std::chrono::steady_clock;

    void open();
    void close();
    /// Moves the front of the mix to the device, which calls this on its own thread.
    void feed(float* out, std::size_t count);

    std::mutex mutex_;
    std::vector<float> mix_; ///< What is still to be heard, all sounds added together.
    SDL_AudioDeviceID device_ = 0;
    bool wanted_ = false;
    Clock::time_point lastSound_;
    Clock::time_point nextTry_;
    std::chrono::seconds pauseAfterFailure_{1};
};

} // namespace clew
