#pragma once

#include "game/model/editing/edit_session.hpp"
#include "game/ui/ui.hpp"

namespace clew {

struct LevelRebuild {
    std::string subject;
    std::function<Level(const Level&, const Progress&)> make;
    Size size = {};            ///< Of the result, if that is another.
    Square offset = {};        ///< See Change.
    std::string noChange = {}; ///< What to say then.
};

/// As one step of the history.
void remake(Ui& ui, EditSession& editSession, const LevelRebuild& how);

} // namespace clew
