#pragma once

#include "game/model/editing/history.hpp"
#include "game/model/editing/pins.hpp"
#include "game/model/editing/selected_part.hpp"
#include "game/model/editing/stroke.hpp"

namespace clew {

/// A level being edited: its history, and the things that undo does not restore, which are the tool, the
/// cursor, the selection, the pins and the stroke in progress.
class EditSession {
public:
    explicit EditSession(std::shared_ptr<const Level> level)
        : cursor(level->maze.start()), history_(std::move(level)) {}

    Tool tool = Tool::wall;
    Piece piece = Piece::minotaur; ///< What the Pieces tool puts down.
    Mirror mirror = Mirror::off;
    Square cursor;
    int sideTurns = 0; ///< In a round or hexagonal maze: see markedSide().

    /// Takes up what another session has in hand, as far as this level has a use for it.
    void takeToolsOf(const EditSession& other);

    const History& history() const { return history_; }
    void markSaved() { history_.markSaved(); }
    void markUnsaved() { history_.markUnsaved(); }

    /// The level as it will be if the stroke or the paste in progress ends now.
    const std::shared_ptr<const Level>& snapshot() const;
    const Level& level() const { return *snapshot(); }
    const Maze& maze() const { return level().maze; }
    /// The selection, likewise.
    const Selection& selection() const;
    /// The pins, likewise.
    Pins pins() const;

    /// The stroke that a press here would begin: on S or F, most tools drag it.
    Stroke strokeAt(MazePoint location, bool erases) const;
    /// With `adds`, the Select tool adds to the selection. With `erases`, it takes from it.
    void begin(Stroke stroke, bool adds);
    void extend(MazePoint location);
    /// A whole stroke is one step of the history.
    void end();
    void abandon();
    const std::optional<Stroke>& stroke() const { return stroke_; }
    /// The first portal of a pair, while it waits for its twin. It is not in the level until the next click.
    std::optional<Square> lonePortal() const;
    void dropLonePortal() { lonePortal_.reset(); }
    /// How far the stroke in progress has dragged the selection, if it has.
    std::optional<Square> drag() const;

    /// A paste that follows the pointer. It is not in the level until it is put down.
    struct Paste {
        SelectedPart copied;
        Square at;
    };
    /// It takes the place of any that is held.
    void hold(Paste paste);
    void movePaste(Square to);
    /// Lets go of it, for the caller to put down or to drop.
    std::optional<Paste> takePaste();
    bool isPasting() const { return paste_.has_value(); }

    /// To the next square or cell that way, through any wall.
    void moveCursor(Direction direction);
    /// In a round or hexagonal maze, the side of the cursor's cell that the Wall tool's key toggles.
    const CellSide& markedSide() const;
    /// The one that moveCursor() would cross. With the Pin tool, it is the wall's pin that comes or goes.
    void toggleWall(Direction side);
    /// It takes the place of any piece. False if the other end is there.
    bool putEnd(Tool end, Square square);
    void replace(Level level);
    /// For a panel that applies each change at once: all that it does to `first` is one step of the history.
    void amendDetails(const Level& first, Details details);
    void apply(History::Edit edit);
    void undo();
    void redo();

    void select(Selection selection);
    /// Without the stroke in progress.
    SelectedPart selectedPart() const { return {history_.snapshot(), selection_, lifted_}; }
    /// It must come from selectedPart() as that is now.
    void rearrange(Rearrangement rearrangement);

private:
    void applyStroke();
    Level afterStroke() const;
    Selection selectionAfterStroke() const;
    void settle(Square offset);
    void putSquareToolsAway();

    History history_;
    Selection selection_;
    Pins pins_;
    std::shared_ptr<const FloatingSelection> lifted_;

    std::optional<Square> lonePortal_;
    std::optional<Stroke> stroke_;
    std::optional<Paste> paste_;
    bool addsToSelection_ = false;
    bool dragsSelection_ = false;
    // Made when asked for, since one frame can bring many pointer moves.
    mutable std::shared_ptr<const Level> preview_;
    mutable std::optional<Selection> selectionPreview_;
};

} // namespace clew
