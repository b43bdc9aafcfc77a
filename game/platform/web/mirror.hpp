#pragma once

#include "game/ui/screen_stack.hpp"

namespace clew {

/// Keeps mirror.js's elements in step with the top screen, and passes on what the game says.
class Mirror {
public:
    void show(ScreenStack& stack);

private:
    std::string shown_; ///< As JSON. Most frames change nothing in it.
};

} // namespace clew
