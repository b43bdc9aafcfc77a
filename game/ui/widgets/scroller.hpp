#pragma once

#include "game/ui/drawing/canvas.hpp"
#include "game/ui/widgets/finger_scroll.hpp"

namespace clew {

/// How far a page has been scrolled behind its view, by a finger, the wheel or its bar.
class Scroller {
public:
    void fit(const Rect& view, double pageHeight);
    const Rect& view() const { return view_; }
    bool overflows() const { return furthest() > 0.5; }
    double offset() const { return offset_; }

    void scrollTo(double offset);
    /// Scrolls as little as brings these heights on the page into view.
    void reveal(double top, double bottom);

    /// True if the input scrolled it.
    bool handle(const Input& input, Controls& controls);
    /// True while it glides on after a flick.
    bool update(Seconds elapsed, bool reducedMotion);

    /// Only if it overflows. A finger drags the page itself, so for touch the bar takes no press.
    void drawBar(Canvas& canvas, Controls& controls, const Rect& track, bool forTouch);

private:
    double furthest() const { return std::max(0.0, pageHeight_ - view_.height); }

    Rect view_;
    double pageHeight_ = 0;
    double offset_ = 0;
    double glideLeft_ = 0;
    FingerScroll finger_;
};

} // namespace clew
