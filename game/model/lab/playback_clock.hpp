#pragma once

#include "engine/seconds.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>

namespace clew {

/// The Lab's one clock: where it stands, whether it runs, and how fast.
class PlaybackClock {
public:
    std::int64_t length() const { return length_; }
    std::int64_t position() const { return static_cast<std::int64_t>(position_); }
    bool atEnd() const { return position() == length_; }
    bool playing() const { return playing_; }
    std::int64_t speed() const { return std::min(speed_, std::max<std::int64_t>(length_, 1)); }
    std::string speedText() const;

    /// A run that was at its end stays at its end. Until the user sets a speed, it is chosen from the length.
    void setLength(std::int64_t length);
    /// For another maze, which needs its own speed.
    void reset() { *this = {}; }
    /// Pauses there.
    void goTo(std::int64_t step);
    /// It may be asked for before the length is known.
    void goToEnd();
    void togglePlaying();
    /// One notch up or down, from a step a second to the whole run in a second.
    void changeSpeed(int notches);
    void update(Seconds elapsed);
    /// Until the next step is due.
    Seconds wait() const { return (std::floor(position_) + 1 - position_) / static_cast<double>(speed()); }

private:
    std::int64_t length_ = 0;
    double position_ = 0;
    std::int64_t speed_ = 1;
    bool speedChosen_ = false;
    bool playing_ = false;
    bool staysAtEnd_ = false;
};

} // namespace clew
