#include "game/ui/widgets/scroll_list.hpp"

#include "game/ui/widgets/widgets.hpp"

namespace clew {
namespace {

constexpr double listPadding = 6;

} // namespace

void ScrollList::reset(int count) {
    count_ = count;
    fitScroller();
    scroller_.scrollTo(0);
    picked_.reset();
}

void ScrollList::fit(const Rect& box, const Ui& ui) {
    box_ = box;
    forTouch_ = ui.usingTouch();
    rowHeight_ = forTouch_ || isCompact(ui.viewport().bounds) ? buttonHeightIn(ui.viewport()) : 32;
    rowsShown_ = std::max(1, static_cast<int>(box.inset(listPadding).height / rowHeight_));
    fitScroller();
}

void ScrollList::fitScroller() {
    scroller_.fit(box_.inset(listPadding).cutTop(rowHeight_ * rowsShown_), rowHeight_ * count_);
}

void ScrollList::pick(int index) {
    if (count_ == 0) return;
    picked_ = std::clamp(index, 0, count_ - 1);
    scroller_.reveal(rowHeight_ * *picked_, rowHeight_ * (*picked_ + 1));
}

std::optional<int> ScrollList::rowAfter(Command command) const {
    switch (command) {
    case Command::up: return picked_.value_or(1) - 1;
    case Command::down: return picked_.value_or(-1) + 1;
    case Command::previousPage: return picked_.value_or(0) - rowsShown_;
    case Command::nextPage: return picked_.value_or(0) + rowsShown_;
    default: return std::nullopt;
    }
}

void ScrollList::draw(Canvas& canvas, Controls& controls, Point shift, const std::function<void(int)>& click,
                      const std::function<void(int, Rect)>& drawRow) {
    const Theme& theme = canvas.theme();
    canvas.rounded(box_.moved(shift), spacing::controlRadius, theme.background);
    Rect room = box_.moved(shift).inset(listPadding);
    if (scroller_.overflows()) scroller_.drawBar(canvas, controls, room.cutRight(12, 2), forTouch_);
    // It moves by whole rows, so that no row's buttons are cut.
    const auto first = static_cast<int>(std::lround(scroller_.offset() / rowHeight_));
    for (int index = first; index < std::min(count_, first + rowsShown_); ++index) {
        const Rect row = room.cutTop(rowHeight_);
        const bool hovered = controls
                                 .add({.box = row,
                                       .press = [click, index] { click(index); },
                                       .focusable = false,
                                       .isChosen = picked_ == index})
                                 .hovered;
        if (picked_ == index || hovered) canvas.rounded(row, 6, theme.line.faded(picked_ == index ? 1 : 0.5));
        drawRow(index, row);
    }
}

} // namespace clew
