#pragma once

#include "game/model/editing/edit_session.hpp"

namespace clew {

/// A finger that moves a paste. A drag may begin anywhere, so that the finger need not hide what it moves.
class PasteDrag {
public:
    PasteDrag(const EditSession& editSession, Square pressed)
        : pressed_(pressed), before_(editSession.selection().bounds()) {}

    void moveTo(EditSession& editSession, Square square) {
        hasMoved_ = hasMoved_ || square != pressed_;
        editSession.movePaste(before_.first + (square - pressed_));
    }

    /// A tap outside the paste brings it there.
    void lift(EditSession& editSession) const {
        if (!hasMoved_ && !before_.contains(pressed_))
            editSession.movePaste(pressed_ -
                                  Square{(before_.size.columns - 1) / 2, (before_.size.rows - 1) / 2});
    }

private:
    Square pressed_;
    Area before_;
    bool hasMoved_ = false;
};

} // namespace clew
