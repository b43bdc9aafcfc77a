#pragma once

#include "game/ui/drawing/canvas.hpp"

namespace clew {

/// The parts of the card that arranges a chapter.
struct ChapterLayout {
    static constexpr double width = 640;

    Rect view;
    double height = 0; ///< More than the view's only under a keyboard.
    Rect heading;
    std::vector<Rect> details; ///< None in a compact window, where they have a dialog of their own.
    Rect list;
    Rect note;
    Rect levelButtons; ///< For the picked level. Empty where each row has its own.
    std::vector<Rect> buttons;

    ChapterLayout(const Viewport& window, bool forTouch, int detailCount, int buttonCount);
};

} // namespace clew
