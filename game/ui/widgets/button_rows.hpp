#pragma once

#include "game/ui/widgets/widgets.hpp"

namespace clew {

/// Buttons side by side, in as many rows as their labels need.
class ButtonRows {
public:
    ButtonRows(Canvas& canvas, std::vector<ButtonSpec> buttons, double width);

    double height() const { return boxes_.empty() ? 0 : boxes_.back().bottom(); }
    /// Where one would be if they were drawn in `room`. None if there is no button of that number.
    std::optional<Rect> boxOf(int number, const Rect& room) const;
    /// From the top left of `room`.
    void draw(Canvas& canvas, Controls& controls, const Rect& room) const;

private:
    std::vector<ButtonSpec> buttons_;
    std::vector<Rect> boxes_;
};

} // namespace clew
