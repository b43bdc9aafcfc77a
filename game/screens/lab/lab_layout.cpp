#include "game/screens/lab/lab_layout.hpp"

#include <string>

namespace clew {
namespace {

/// Where the text goes.
enum class TextPlace : std::uint8_t { below, belowInTwoColumns, pseudocodeBeside, allBeside };

PaneBoxes divided(Rect room, TextPlace place, const LabContents& contents) {
    const TextScale sized = contents.enlargement;
    const double codeHeight = sized(18) * contents.pseudocodeLines;
    const double codeWidth = contents.pseudocodeLines > 0 ? sized(330) : 0;
    const double rowsHeight = sized(30) * contents.containers;
    const double captionHeight = sized(44);

    PaneBoxes boxes;
    const auto cutStep = [&](Rect& from) {
        boxes.caption = from.cutTop(captionHeight).inset(4, 0);
        boxes.containers = from.cutTop(rowsHeight, sized(6)).inset(4, 0);
    };
    const double stepHeight = captionHeight + rowsHeight;
    boxes.heading = room.cutTop(sized(30), 4);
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
        Rect text = room.cutRight(sized(350), 12);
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
    const bool fits = boxes.caption.width >= std::min(room.width - 8, contents.enlargement(320)) &&
                      boxes.pseudocode.bottom() <= room.bottom() + 1 &&
                      boxes.pseudocode.within(boxes.caption).empty();
    const Rect inside = boxes.maze.inset(8);
    return fits ? std::min(inside.width / contents.maze.columns, inside.height / contents.maze.rows) : 0;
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
    const double gap = room.width > 1000 ? 32 : 16;
    const Rect left = room.column(0, contents.panes, gap);
    const Rect upper = room.row(0, contents.panes, 10);

    LabLayout best{divided(left, TextPlace::below, contents), {left.width + gap, 0}};
    double largest = squareSideIn(best.first, left, contents);
    for (const auto& [pane, offset] :
         {std::pair{left, best.offset}, std::pair{upper, Point{0, upper.height + 10}}}) {
        for (const TextPlace place : {TextPlace::below, TextPlace::belowInTwoColumns,
                                      TextPlace::pseudocodeBeside, TextPlace::allBeside}) {
            const PaneBoxes boxes = divided(pane, place, contents);
            const double side = squareSideIn(boxes, pane, contents);
            if (side <= 1.1 * largest) continue; // a small gain is not worth a less usual layout
            largest = side;
            best = {boxes, offset};
        }
    }
    return best;
}

} // namespace clew
