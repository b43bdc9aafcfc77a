#pragma once

#include "game/ui/input/input.hpp"

#include <vector>

namespace clew {

/// Turns a controller's buttons, stick and trigger into keys.
class Pad {
public:
    /// `name` is such as "Pad A", or empty for a button with no job.
    std::vector<Input> button(const std::string& name, bool down) const;
    /// From -1 to 1 each way.
    std::vector<Input> tilt(Point stick);
    /// The right trigger, from 0 to 1.
    std::vector<Input> squeeze(double depth);
    Point stick() const { return stick_; }

private:
    Point stick_;
    std::string stickKey_; ///< The key that the stick is holding, if any.
    bool runs_ = false;
};

} // namespace clew
