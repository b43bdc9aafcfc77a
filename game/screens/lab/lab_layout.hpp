#pragma once

#include "engine/maze/square.hpp"
#include "game/ui/drawing/geometry.hpp"
#include "game/ui/drawing/theme.hpp"

namespace clew {

/// How much larger than usual the Lab's text is, with all that goes round it.
struct TextScale {
    double scale = 1;

    double operator()(double length) const { return length * scale; }
    TextStyle operator()(TextStyle style) const { return {style.size * scale, style.bold}; }
};

/// The parts of one pane. None lies over another.
struct PaneBoxes {
    Rect heading;
    Rect panel;
    Rect maze; ///< The panel, less its strips for column and row numbers.
    Rect pseudocode;
    Rect caption;
    Rect containers;
};

struct LabContents {
    Size maze;
    int panes = 1;
    int containers = 1;      ///< The most that one pane has.
    int pseudocodeLines = 0; ///< The same.
    TextScale enlargement;
};

struct LabLayout {
    PaneBoxes first;
    Point offset; ///< From the first pane to the second.

    PaneBoxes pane(int index) const;
};

/// Side by side or one above the other, with the text below or beside: whichever shows the maze largest.
LabLayout layOutPanes(const Rect& room, const LabContents& contents);

} // namespace clew
