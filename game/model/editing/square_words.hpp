#pragma once

#include "game/model/editing/edit_session.hpp"

namespace clew {

/// The cursor's square, for a screen reader: "Column 3, row 2. Open up and left. Round key."
std::string wordsOnCursor(const EditSession& editSession);

} // namespace clew
