#include "game/screens/lab/lab_layout.hpp"

#include "game/ui/widgets/widgets.hpp"

#include <string>

namespace clew {
namespace {

/// Where the text goes.
enum class TextPlace : std::uint8_t { below, belowInTwoColumns, pseudocodeBeside, allBeside };

PaneBoxes divided(Rect room, TextPlace place, const LabContents& contents) {
    const TextScale sized = contents.enlargement;
    const double codeHeight = sized(18) * contents.pseudocodeLines;
    const double codeWidth = contents.pseudocodeLines > 0 ? sized(330) : 0;
    const double rowsHeight = contents.hasStep ? sized(30) * contents.containers : 0;
    const double textWidth =
        place == TextPlace::allBeside ? std::min(sized(350), 0.6 * room.width) : room.width;
    const double captionHeight = !contents.hasStep ? 0 : sized(textWidth < sized(320) ? 58 : 44);

    PaneBoxes boxes;
    const auto cutStep = [&](Rect& from) {
        boxes.caption = from.cutTop(captionHeight).inset(4, 0);
        boxes.containers = from.cutTop(rowsHeight, sized(6)).inset(4, 0);
    };
    const double stepHeight = captionHeight + rowsHeight;
    boxes.heading = room.cutTop(std::max(sized(30), contents.leastHeading), 4);
    if (place == TextPlace::below) {
        Rect text = room.cutBottom(stepHeight + (codeHeight > 0 ? codeHeight + sized(6) : 0), 2);
        cutStep(text);
        boxes.pseudocode = text;
    } else if (place == TextPlace::belowInTwoColumns) {
        Rect text = room.cutBottom(std::max(stepHeight, codeHeight), 6);
        boxes.pseudocode = text.cutRight(codeWidth, 12).cutTop(codeHeight);
        cutStep(text);
    } else if (place == TextPlace::pseudocodeBeside) {
        Rect text = room.cutBottom(stepHeight, 2);
        cutStep(text);
        boxes.pseudocode = room.cutRight(codeWidth, 12).cutTop(codeHeight);
    } else {
        Rect text = room.cutRight(contents.pseudocodeLines > 0 ? sized(350) : textWidth, 12);
        cutStep(text);
        boxes.pseudocode = text.cutTop(codeHeight);
    }

    boxes.panel = boxes.maze = room;
    boxes.maze.cutTop(sized(14));
    boxes.maze.cutLeft(sized(4 + 7 * static_cast<double>(std::to_string(contents.maze.rows - 1).size())));
    return boxes;
}

/// How large a square would be, or 0 if the text would not fit.
double squareSideIn(const PaneBoxes& boxes, const Rect& room, const LabContents& contents) {
    const bool fits =
        boxes.caption.width >=
            std::min(room.width - 9, contents.enlargement(contents.pseudocodeLines > 0 ? 320 : 260)) &&
        boxes.heading.width >= 200 &&
        (contents.pseudocodeLines == 0 || boxes.pseudocode.width >= contents.enlargement(310)) &&
        boxes.pseudocode.bottom() <= room.bottom() + contents.enlargement(6) + 1 &&
        boxes.pseudocode.within(boxes.caption).empty();
    const Rect inside = boxes.maze.inset(8);
    return fits ? std::min(inside.width / contents.maze.columns, inside.height / contents.maze.rows) : 0;
}

/// And the side of a square in it.
std::pair<LabLayout, double> largestLayout(const Rect& room, const LabContents& contents) {
    const double gap = room.width > 1000 ? 32 : 16;
    const Rect left = room.column(0, contents.panes, gap);
    const Rect upper = room.row(0, contents.panes, 10);

    LabLayout best{divided(left, TextPlace::below, contents), {left.width + gap, 0}, contents};
    double largest = squareSideIn(best.first, left, contents);
    for (const auto& [pane, offset] :
         {std::pair{left, best.offset}, std::pair{upper, Point{0, upper.height + 10}}}) {
        for (const TextPlace place : {TextPlace::below, TextPlace::belowInTwoColumns,
                                      TextPlace::pseudocodeBeside, TextPlace::allBeside}) {
            const PaneBoxes boxes = divided(pane, place, contents);
            const double side = squareSideIn(boxes, pane, contents);
            if (side <= 1.1 * largest) continue; // a small gain is not worth a less usual layout
            largest = side;
            best = {boxes, offset, contents};
        }
    }
    return {best, largest};
}

} // namespace

PaneBoxes LabLayout::pane(int index) const {
    PaneBoxes boxes = first;
    for (Rect* box :
         {&boxes.heading, &boxes.panel, &boxes.maze, &boxes.pseudocode, &boxes.caption, &boxes.containers})
        *box = box->moved(offset * index);
    return boxes;
}

LabLayout layOutPanes(const Rect& room, const LabContents& contents) {

    const auto isLargeEnough = [&](const std::pair<LabLayout, double>& tried) {
        return tried.second * std::max(contents.maze.columns, contents.maze.rows) >= contents.leastMaze;
    };
    LabContents shown = contents;
    if (const auto whole = largestLayout(room, shown); isLargeEnough(whole)) return whole.first;
    shown.pseudocodeLines = 0;
    if (const auto brief = largestLayout(room, shown); isLargeEnough(brief) || shown.panes == 1)
        return brief.first;
    shown.hasStep = false;
    return largestLayout(room, shown).first;
}

CompactLab::CompactLab(const Viewport& window) : panes(window.bounds.inset(8, 6)) {
    const double side = buttonHeightIn(window);
    const bool isUpright = isNarrow(window.bounds);
    Rect row = isUpright ? panes.cutTop(side, 4) : panes.cutBottom(side, 6);
    back = row.cutLeft(58, 8);
    more = row.cutRight(58, 8);
    if (isUpright) subject = row;
    playback = isUpright ? panes.cutBottom(2 * side, 4) : row;
}

PlaybackBoxes::PlaybackBoxes(Rect box, double side, double positionWidth) {
    constexpr double speedWidth = 124;
    const bool hasTwoRows = box.height >= 2 * side;
    if (hasTwoRows) scrubber = box.cutTop(side);
    if (hasTwoRows) side = box.width / 5;
    toggle = box.cutLeft(std::max(side, box.height));
    back = box.cutLeft(side);
    forward = box.cutLeft(side);
    faster = box.cutRight(side);
    const bool isRoomy = box.width >= side + speedWidth + positionWidth + 140;
    if (isRoomy) speed = box.cutRight(speedWidth);
    slower = box.cutRight(side);
    if (isRoomy) position = box.cutRight(positionWidth + 6).cutLeft(positionWidth);
    if (!hasTwoRows) scrubber = box;
    bar = scrubber.inset(12, 0);
    if (isRoomy) return;
    // The figures stand over the line.
    speed = bar.cutTop(16).inset(-8, 0);
    position = speed.cutLeft(std::min(positionWidth, speed.width));
}

} // namespace clew
