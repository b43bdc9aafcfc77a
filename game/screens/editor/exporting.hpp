#pragma once

#include "game/screens/editor/document.hpp"

namespace clew {

/// Asks how, and where. It begins from `suggestion`, a path whose extension need not be a picture's.
void askExport(Context& context, Document& document, const std::filesystem::path& suggestion);

} // namespace clew
