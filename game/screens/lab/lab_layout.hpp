#pragma once

#include "engine/maze/square.hpp"
#include "game/ui/drawing/canvas.hpp"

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
    double leastHeading = 0; ///< For a finger, since the heading chooses the algorithm.
    double leastMaze = 0; ///< Text gives way rather than leave a maze shorter than this on its longer side.
    bool hasStep = true;  ///< The caption and the containers.
};

struct LabLayout {
    PaneBoxes first;
    Point offset;      ///< From the first pane to the second.
    LabContents shown; ///< What there was room for.

    PaneBoxes pane(int index) const;
};

/// Side by side or one above the other, with the text below or beside: whichever shows the maze largest.
/// Where that leaves the mazes too small, the pseudocode gives way, and then the captions of two panes.
LabLayout layOutPanes(const Rect& room, const LabContents& contents);

/// What surrounds the panes in a compact window.
struct CompactLab {
    Rect back;
    Rect subject; ///< Empty on a turned phone, which has one row for all the rest.
    Rect more;
    Rect playback;
    Rect panes;

    explicit CompactLab(const Viewport& window);
};

struct PlaybackBoxes {
    Rect toggle;
    Rect back;
    Rect forward;
    Rect scrubber;
    Rect bar; ///< The scrubber's line.
    Rect position;
    Rect slower;
    Rect speed;
    Rect faster;

    /// `side` is that of a button. In a box that is two buttons high, the scrubber has a row of its own.
    PlaybackBoxes(Rect box, double side, double positionWidth);
};

} // namespace clew
