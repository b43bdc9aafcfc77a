#pragma once

#include "game/platform/sdl/handles.hpp"
#include "game/ui/input/input.hpp"
#include "game/ui/input/pad.hpp"

#include <map>
#include <vector>

namespace clew {

/// Turns SDL's events into the game's Input. A controller's buttons and stick become keys.
class EventTranslator {
public:
    /// Pointer positions are multiplied by `density`, so that they are in pixels.
    std::vector<Input> translate(const SDL_Event& event, double density);

    bool hasPad() const { return !pads_.empty(); }

private:
    std::vector<Input> padEvent(const SDL_Event& event);

    std::vector<Input> padAxis(const SDL_ControllerAxisEvent& axis);

    std::map<SDL_JoystickID, Handle<SDL_GameController, SDL_GameControllerClose>> pads_;
    Point pointer_;
    Pad pad_;
};

/// The game's name for the key at a position, in the current layout.
std::string keyName(SDL_Scancode position, SDL_Keycode meaning);

} // namespace clew
