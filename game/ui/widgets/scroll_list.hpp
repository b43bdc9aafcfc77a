#pragma once

#include "game/ui/ui.hpp"
#include "game/ui/widgets/controls.hpp"
#include "game/ui/widgets/scroller.hpp"

namespace clew {

/// Rows of which some are in view, and one may be picked.
class ScrollList {
public:
    /// At the top, with nothing picked.
    void reset(int count);
    /// From update(): where it will be drawn.
    void fit(const Rect& box, const Ui& ui);

    std::optional<int> picked() const { return picked_; }
    /// Picks that row, or the nearest one that exists, and scrolls it into view.
    void pick(int index);
    void unpick() { picked_.reset(); }
    /// The row that Up, Down or a page key leads to. None for any other command.
    std::optional<int> rowAfter(Command command) const;
    /// True if the input scrolled it.
    bool handle(const Input& input, Controls& controls) { return scroller_.handle(input, controls); }
    /// True while it glides on after a flick.
    bool update(Seconds elapsed, bool reducedMotion) { return scroller_.update(elapsed, reducedMotion); }

    /// Where it was fitted, moved by `shift`.
    void draw(Canvas& canvas, Controls& controls, Point shift, const std::function<void(int)>& click,
              const std::function<void(int, Rect)>& drawRow);

private:
    void fitScroller();

    Rect box_;
    int count_ = 0;
    int rowsShown_ = 1;
    double rowHeight_ = 32;
    bool forTouch_ = false;
    Scroller scroller_;
    std::optional<int> picked_;
};

} // namespace clew
