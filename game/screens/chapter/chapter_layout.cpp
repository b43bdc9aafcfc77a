#include "game/screens/chapter/chapter_layout.hpp"

#include "game/ui/widgets/card.hpp"
#include "game/ui/widgets/widgets.hpp"

namespace clew {

ChapterLayout::ChapterLayout(const Viewport& window, bool forTouch, int detailCount, int buttonCount)
    : view(roomInCard(window.bounds, width, forTouch ? 720 : 600)) {
    constexpr double gap = 6;
    const double side = buttonHeightIn(window);
    const double detailHeight = forTouch ? side : 34;
    const bool isRoomy = detailCount > 0;
    const int columns = isRoomy ? buttonCount : 2;
    const int rows = (buttonCount + columns - 1) / columns;
    const double buttonsHeight = (side + gap) * rows - gap;
    const bool sideBySide = !isRoomy && isShort(window.bounds);
    height = std::max(view.height, 36 + (detailHeight + gap) * detailCount + buttonsHeight +
                                       (sideBySide ? 1 : 3) * (side + gap));

    list = Rect(view).cutTop(height);
    Rect beside = sideBySide ? list.cutRight(200, 12) : Rect{};
    Rect& rest = sideBySide ? beside : list;
    heading = rest.cutTop(30, isRoomy ? 14 : gap);
    for (int i = 0; i < detailCount; ++i) details.push_back(rest.cutTop(detailHeight, gap));
    const Rect bottom = rest.cutBottom(buttonsHeight, gap);
    for (int i = 0; i < buttonCount; ++i) {
        // An odd one out has the last row to itself.
        const int inRow = std::min(columns, buttonCount - i / columns * columns);
        buttons.push_back(bottom.row(i / columns, rows, gap).column(i % columns, inRow, isRoomy ? 10 : gap));
    }
    if (isRoomy) {
        note = rest.cutBottom(26, gap);
    } else {
        levelButtons = rest.cutBottom(side, gap);
    }
}

} // namespace clew
