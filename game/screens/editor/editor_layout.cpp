#include "game/screens/editor/editor_layout.hpp"

#include "game/ui/drawing/canvas.hpp"

namespace clew {
namespace {

constexpr double touchNoticeHeight = 50;

} // namespace

DesktopLayout::DesktopLayout(const Rect& body, const EditSession& editSession) : maze(body) {
    const bool isWide = body.width >= 1000;
    tools = maze.cutLeft(isWide ? 168 : 142, isWide ? 16 : 10);
    side = maze.cutRight(isWide ? 220 : 176, isWide ? 16 : 10);
    // The bars are there as soon as pieces are in hand, so that the first piece does not move the maze.
    if (editSession.tool == Tool::piece || editSession.history().level().isPuzzle()) {
        threadBar = maze.cutTop(38, 8);
        solutionBar = maze.cutBottom(92, 8);
    }
}

TouchSizes::TouchSizes(const Rect& window)
    : target(std::clamp(std::min(window.width, window.height) / 7.2, 30.0, 48.0)), margin(target / 8),
      gap(target / 12) {}

std::size_t ButtonStrip::capacity() const {
    return static_cast<std::size_t>(std::max(0.0, ((isRow ? box.width : box.height) + gap) / (least + gap)));
}

Rect ButtonStrip::slot(std::size_t index, std::size_t count) const {
    // A few buttons keep a button's shape, and stay together in the middle.
    const double longest = static_cast<double>(count) * ((isRow ? 3.2 : 1.3) * least + gap);
    const auto which = static_cast<int>(index);
    const auto all = static_cast<int>(count);
    return isRow
               ? Rect::around(box.centre(), std::min(box.width, longest), box.height).column(which, all, gap)
               : Rect::around(box.centre(), box.width, std::min(box.height, longest)).row(which, all, gap);
}

TouchLayout::TouchLayout(const Rect& window) {
    const TouchSizes sizes(window);
    maze = window.inset(sizes.margin);
    if (isShort(window)) {
        flankTheMaze(sizes);
    } else {
        stackFromTop(sizes);
    }
}

void TouchLayout::stackFromTop(const TouchSizes& sizes) {
    const auto [target, margin, gap] = sizes;
    const bool isWide = maze.width >= 14.5 * target;
    names = maze.cutTop(target, margin);
    back = names.cutLeft(target, 2 * gap);
    menu = names.cutRight(1.4 * target, gap);
    save = names.cutRight(1.4 * target, gap);
    verdict = isWide ? names.cutRight(7 * target, gap) : maze.cutTop(target, margin);
    testPlay = verdict.cutRight(2.6 * target, gap);

    dock = {maze.cutBottom(1.2 * target, gap), true, 1.1 * target, gap};
    options = {maze.cutBottom(target), true, 1.15 * target, gap};
    advice = maze.cutBottom(isWide ? 34 : 28 + target / 4);
    notice = {advice.x - margin, advice.bottom() - touchNoticeHeight, advice.width + 2 * margin,
              touchNoticeHeight};
}

void TouchLayout::flankTheMaze(const TouchSizes& sizes) {
    const auto [target, margin, gap] = sizes;
    dock = {maze.cutLeft(1.35 * target, gap), false, target, gap};
    options = {maze.cutLeft(1.8 * target, margin), false, target, gap};

    advice = maze.cutRight(std::max(3.2 * target, 112.0), margin);
    Rect row = advice.cutTop(target, gap);
    back = row.cutLeft(target, gap);
    save = row.column(0, 2, gap);
    menu = row.column(1, 2, gap);
    names = advice.cutTop(target, gap).inset(gap, 0);
    testPlay = advice.cutBottom(target, gap);
    verdict = advice.cutBottom(target, gap);
    notice = Rect(maze).cutTop(touchNoticeHeight);
}

} // namespace clew
