#include "game/model/lab/playback_clock.hpp"

#include "engine/round_number.hpp"
#include "engine/text/wording.hpp"

namespace clew {
namespace {

std::int64_t notchBelow(std::int64_t speed) {
    std::int64_t notch = 1;
    while (roundNumberAbove(notch) < speed) notch = roundNumberAbove(notch);
    return notch;
}

} // namespace

std::string PlaybackClock::speedText() const {
    if (speed() == 1) return "1 step / s";
    return speed() == length_ ? "All in 1 s" : grouped(speed()) + " steps / s";
}

void PlaybackClock::setLength(std::int64_t length) {
    constexpr std::int64_t longestWatch = 25; // seconds
    const bool wasAtEnd = staysAtEnd_ || (length_ > 0 && atEnd());
    length_ = length;
    position_ = wasAtEnd ? static_cast<double>(length) : std::min(position_, static_cast<double>(length));
    if (!speedChosen_) speed_ = roundNumberAbove(length / longestWatch);
}

void PlaybackClock::goTo(std::int64_t step) {
    position_ = static_cast<double>(std::clamp<std::int64_t>(step, 0, length_));
    playing_ = staysAtEnd_ = false;
}

void PlaybackClock::goToEnd() {
    goTo(length_);
    staysAtEnd_ = true;
}

void PlaybackClock::togglePlaying() {
    playing_ = !playing_;
    staysAtEnd_ = false;
    if (playing_ && atEnd()) position_ = 0;
}

void PlaybackClock::changeSpeed(int notches) {
    speed_ = notches > 0 ? roundNumberAbove(speed()) : notchBelow(speed());
    speedChosen_ = true;
}

void PlaybackClock::update(Seconds elapsed) {
    if (!playing_) return;
    position_ = std::min(position_ + elapsed * static_cast<double>(speed()), static_cast<double>(length_));
    playing_ = !atEnd();
}

} // namespace clew
