#pragma once

#include "game/ui/widgets/controls.hpp"

namespace clew {

/// Rows of which some are in view, and one may be picked.
class ScrollList {
public:
    /// At the top, with nothing picked.
    void reset(int count);
    /// From update(): where it will be drawn.
    void fit(const Rect& box);

    std::optional<int> picked() const { return picked_; }
    /// Picks that row, or the nearest one that exists, and scrolls it into view.
    void pick(int index);
    void unpick() { picked_.reset(); }
    /// The row that Up, Down or a page key leads to. None for any other command.
    std::optional<int> rowAfter(Command command) const;
    /// Scrolls, if the input is the wheel.
    void handle(const Input& input);

    void draw(Canvas& canvas, Controls& controls, const std::function<void(int)>& click,
              const std::function<void(int, Rect)>& drawRow);

private:
    void scrollTo(int first);

    Rect box_;
    int count_ = 0;
    int rowsShown_ = 1;
    int firstShown_ = 0;
    std::optional<int> picked_;
};

} // namespace clew
