#pragma once

#include "game/model/editing/clipping.hpp"
#include "game/model/editing/history.hpp"

namespace clew {

/// A selection that has been moved or pasted stays above the level, so moving it again uncovers what it hid.
struct FloatingSelection {
    Level under;
    Clipping clipping;
};

struct Rearrangement {
    History::Edit edit;
    std::shared_ptr<const FloatingSelection> lifted; ///< Null if the selection stays where it is.
};

/// A level and its selection at one moment. It owns all that it reads, so what can be done with it may be
/// done on another thread, and it serves as the clipboard too.
struct SelectedPart {
    std::shared_ptr<const Level> level;
    Selection selection;
    std::shared_ptr<const FloatingSelection> lifted;

    Rearrangement erased() const;
    Rearrangement moved(Square offset) const;
    /// The level that moved() would give.
    Level previewOfMove(Square offset) const;
    /// The whole maze can always be rotated, since its size changes with it. A part must still fit inside.
    bool canReorient(Reorientation reorientation) const;
    Rearrangement reoriented(Reorientation reorientation) const;
    /// With its top left at `square`, or as near as lets it fit. The two mazes must be of one style.
    Rearrangement pasted(const SelectedPart& copied, Square square) const;
    Level previewOfPaste(const SelectedPart& copied, Square square) const;
};

} // namespace clew
