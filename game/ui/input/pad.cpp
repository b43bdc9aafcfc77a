#include "game/ui/input/pad.hpp"

#include <utility>

namespace clew {

std::vector<Input> Pad::button(const std::string& name, bool down) const {
    if (name.empty()) return {};
    if (down) return {KeyDown{name, name, {.shift = runs_}}};
    return {KeyUp{name}};
}

std::vector<Input> Pad::squeeze(double depth) {
    if (std::exchange(runs_, depth > 0.3) == (depth > 0.3)) return {};
    return {ShiftChanged{runs_}};
}

std::vector<Input> Pad::tilt(Point stick) {
    stick_ = stick;
    // Between these bounds the stick keeps its key, so that a wobble or a diagonal is not a run of presses.
    const double across = std::abs(stick_.x);
    const double down = std::abs(stick_.y);
    std::string key = stickKey_;
    if (stick_.length() < 0.35) key.clear();
    if (across > 0.55 && across > 1.2 * down) key = stick_.x > 0 ? "Pad Right" : "Pad Left";
    if (down > 0.55 && down > 1.2 * across) key = stick_.y > 0 ? "Pad Down" : "Pad Up";
    if (key == stickKey_) return {};

    std::vector<Input> inputs = button(std::exchange(stickKey_, key), false);
    for (Input& input : button(key, true)) inputs.push_back(std::move(input));
    return inputs;
}

} // namespace clew
