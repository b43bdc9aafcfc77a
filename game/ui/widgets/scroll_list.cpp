#include "game/ui/widgets/scroll_list.hpp"

namespace clew {
namespace {

constexpr double listRowHeight = 32;
constexpr double listPadding = 6;

} // namespace

void ScrollList::reset(int count) {
    count_ = count;
    firstShown_ = 0;
    picked_.reset();
}

void ScrollList::fit(const Rect& box) {
    box_ = box;
    rowsShown_ = std::max(1, static_cast<int>(box.inset(listPadding).height / listRowHeight));
    scrollTo(firstShown_);
}

void ScrollList::pick(int index) {
    if (count_ == 0) return;
    picked_ = std::clamp(index, 0, count_ - 1);
    scrollTo(std::clamp(firstShown_, *picked_ - rowsShown_ + 1, *picked_));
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

void ScrollList::handle(const Input& input) {
    if (const auto* wheel = std::get_if<WheelTurned>(&input))
        scrollTo(firstShown_ - static_cast<int>(std::lround(3 * wheel->notches)));
}

void ScrollList::scrollTo(int first) {
    firstShown_ = std::clamp(first, 0, std::max(0, count_ - rowsShown_));
}

void ScrollList::draw(Canvas& canvas, Controls& controls, const std::function<void(int)>& click,
                      const std::function<void(int, Rect)>& drawRow) {
    const Theme& theme = canvas.theme();
    canvas.rounded(box_, spacing::controlRadius, theme.background);
    Rect room = box_.inset(listPadding);

    if (count_ > rowsShown_) {
        const Rect track = room.cutRight(12, 2);
        controls.add({.box = track, .focusable = false, .drag = [track, this](Point at) {
                          scrollTo(static_cast<int>((at.y - track.y) / track.height * count_) -
                                   rowsShown_ / 2);
                      }});
        const double thumb = std::max(20.0, track.height * rowsShown_ / count_);
        canvas.rounded(
            {track.x + 3, track.y + (track.height - thumb) * firstShown_ / (count_ - rowsShown_), 6, thumb},
            3, theme.dimText);
    }
    for (int index = firstShown_; index < std::min(count_, firstShown_ + rowsShown_); ++index) {
        const Rect row = room.cutTop(listRowHeight);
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
