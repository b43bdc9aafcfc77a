#pragma once

#include "game/model/editing/edit_session.hpp"

namespace clew {

/// The cursor's square, for a screen reader: "Row 2, column 3. Open up and left. Round key."
std::string wordsOnCursor(const EditSession& editSession);

} // namespace clew
