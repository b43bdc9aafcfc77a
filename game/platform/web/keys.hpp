#pragma once

#include "game/ui/input/input.hpp"

namespace clew {

/// The game's name for a place on the keyboard, from a KeyboardEvent's `code`.
std::string positionOfCode(const std::string& code);

/// The game's name for what that key means in the user's layout, from the event's `key`.
std::string nameOfKey(const std::string& key, const std::string& code);

/// Whether the key is left to the browser: the function keys, and Ctrl shortcuts that are not for editing.
bool isBrowserShortcut(std::string_view name, Modifiers modifiers);

} // namespace clew
