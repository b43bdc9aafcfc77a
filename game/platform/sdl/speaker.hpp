#pragma once

#include "game/ui/sound.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace clew {

/// Plays sounds on a thread of its own, because opening a device can take longer than a frame.
/// The device is open only while there is something to hear. With no device, nothing happens.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(Sound sound, double volume);

private:
    void serve();
    /// Moves the front of the mix to the device, which calls this.
    void feed(float* out, std::size_t count);

    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<float> mix_; ///< What is still to be heard, all sounds added together.
    bool silent_ = false;    ///< There is no device, or the game is closing.
    std::thread thread_;
};

} // namespace clew
