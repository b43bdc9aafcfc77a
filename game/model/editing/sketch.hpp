#pragma once

#include "game/model/editing/history.hpp"
#include "game/model/editing/selection.hpp"
#include "game/model/editing/stroke.hpp"

#include <optional>

namespace clew {

/// A maze being edited: its history, and the things that undo does not restore, which are the tool, the
/// cursor, the selection and the stroke in hand.
class Sketch {
public:
    explicit Sketch(Maze maze) : cursor(maze.start()), history_(std::move(maze)) {}

    Tool tool = Tool::wall;
    Mirror mirror = Mirror::off;
    Square cursor;

    const History& history() const { return history_; }
    void markSaved() { history_.markSaved(); }
    void markUnsaved() { history_.markUnsaved(); }
    /// The maze as it will be if the stroke in hand ends now.
    const Maze& maze() const;
    /// The selection, likewise.
    const Selection& selection() const;

    /// The stroke that a press here would begin: on S or F, most tools drag it.
    Stroke strokeAt(Spot spot, bool erases) const;
    /// With `adds`, the Select tool adds to the selection. With `erases`, it takes from it.
    void begin(Stroke stroke, bool adds);
    void extend(Spot spot);
    /// A whole stroke is one step of the history.
    void end();
    void abandon();
    const std::optional<Stroke>& stroke() const { return stroke_; }

    void toggleWall(Direction side);
    /// False if the other end is there.
    bool putEnd(Tool end, Square square);
    /// See Change for `offset`.
    void replace(Maze maze, Square offset = {});
    void undo();
    void redo();

    void select(Selection selection);
    std::optional<Clipping> copy() const;
    void eraseSelection();
    /// With its top left at `square`, or as near as lets it fit. The clipping must be of the maze's style.
    void paste(Clipping clipping, Square square);
    void moveSelection(Square offset);
    /// The whole maze turns with its frame. False if a part of it would no longer fit.
    bool turnSelection(Turn turn);

private:
    /// A selection that has been moved or pasted stays above the maze, so moving it again uncovers what it
    /// hid.
    struct Lifted {
        Maze under;
        Clipping clipping;

        Maze together() const;
    };

    Lifted lifted() const;
    Lifted moved(Square offset) const;
    void putDown(Lifted lifted);
    void applyStroke();
    Maze afterStroke() const;
    /// A block maze that is walled all round stays so, except where an end stands in the wall.
    Maze withBorderKept(Maze edited) const;
    Selection selectionAfterStroke() const;
    Square dragOffset() const { return stroke_->path.back().square() - stroke_->path.front().square(); }
    void settle();

    History history_;
    Selection selection_;
    std::optional<Lifted> lifted_;
    std::optional<Stroke> stroke_;
    bool addsToSelection_ = false;
    bool dragsSelection_ = false;
    // Made when asked for, since one frame can bring many pointer moves.
    mutable std::optional<Maze> preview_;
    mutable std::optional<Selection> selectionPreview_;
};

} // namespace clew
