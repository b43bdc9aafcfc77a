#pragma once

#include "game/model/editing/edit_session.hpp"
#include "game/ui/ui.hpp"

namespace clew {

// What the level's rules have to say about an edit. Each tells the user why not, or what it will cost.

bool mayBePuzzle(Ui& ui, const Level& level);
bool mayAddPieces(Ui& ui, const Level& level);
bool mayBeginStroke(Ui& ui, const Level& level, const Stroke& stroke);

inline constexpr const char* endsNeedASquareEach = "S and F need a square each";

/// What else came or went with the thread. Empty if nothing did.
std::string wordsOnThreadChange(const Details& before, const Details& after);

} // namespace clew
