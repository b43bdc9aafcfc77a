#pragma once

#include "game/ui/widgets/controls.hpp"

namespace clew {

/// Tells a finger that scrolls from one that taps.
class FingerScroll {
public:
    struct Step {
        double distance; ///< Down the page.
        bool isFlick;    ///< The finger has lifted, and this is how far the page should glide on.
    };

    /// For a touch that began in `view`. Once it scrolls, `controls` are as if it had not pressed them.
    std::optional<Step> handle(const Input& input, const Rect& view, Controls& controls);
    bool isDown() const { return drag_.has_value(); }

private:
    struct Drag {
        double at; ///< A height in the window.
        int focusBefore;
        double lastStep = 0;
        bool scrolls = false; ///< It has gone too far for a tap.
    };
    std::optional<Drag> drag_;
};

} // namespace clew
