#pragma once

#include "game/model/editing/edit_session.hpp"
#include "game/ui/drawing/geometry.hpp"

#include <vector>

namespace clew {

/// The editor for a mouse and keys: its room between the tabs and the keys.
struct DesktopLayout {
    Rect maze;
    Rect tools;
    Rect side;
    Rect threadBar; ///< Empty, as is the next, where the level has no use for it.
    Rect solutionBar;

    DesktopLayout(const Rect& body, const EditSession& editSession);
};

/// The sizes of things for a finger. They shrink with the window, whose units grow with the text size.
struct TouchSizes {
    double target; ///< The least side of a button.
    double margin;
    double gap;

    explicit TouchSizes(const Rect& window);
};

/// A row or a column of buttons.
struct ButtonStrip {
    Rect box;
    bool isRow = true;
    double least = 1; ///< Of a button, along the strip.
    double gap = 0;

    std::size_t capacity() const;
    Rect slot(std::size_t index, std::size_t count) const;
};

/// The editor on a phone or a tablet. No part depends on the tool, so the maze never moves under a finger.
struct TouchLayout {
    Rect maze;
    Rect back;
    Rect names;
    Rect save;
    Rect menu;
    Rect verdict;
    Rect testPlay;
    Rect advice;
    Rect notice;
    ButtonStrip options; ///< What can be done with the tool in hand.
    ButtonStrip dock;    ///< The tools, Undo and Redo.

    explicit TouchLayout(const Rect& window);

private:
    void stackFromTop(const TouchSizes& sizes);
    void flankTheMaze(const TouchSizes& sizes);
};

} // namespace clew
