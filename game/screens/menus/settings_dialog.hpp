#pragma once

#include "game/screens/app.hpp"

namespace clew {

/// Each change takes effect, and is saved, at once.
void openSettings(App& app);

} // namespace clew
