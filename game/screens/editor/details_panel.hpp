#pragma once

#include "game/model/editing/inspector.hpp"
#include "game/screens/editor/document.hpp"

namespace clew {

/// The level's title and rules. A change applies as it is typed, and all made in one visit are one step of
/// undo.
void openDetailsPanel(Ui& ui, Document& document, const Inspector& inspector);

/// "Fog · Rival: Stack · Target 60", or empty for a plain maze.
std::string summaryOf(const Challenge& challenge);

} // namespace clew
