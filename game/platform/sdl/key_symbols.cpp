#include "game/platform/sdl/key_symbols.hpp"

#include <string_view>
#include <utility>

namespace clew {

/// SDL calls this as it queues a key, which is after it has asked any input method and before it sends the
/// text.
int KeySymbols::watch(void* self, SDL_Event* event) {
    if (event->type != SDL_KEYDOWN) return 0;
    auto& symbols = *static_cast<KeySymbols*>(self);
    const SDL_Keycode key = event->key.keysym.sym;
    const bool isSign = key > ' ' && (key & SDLK_SCANCODE_MASK) == 0 && (key < 'a' || key > 'z');
    if (isSign && !symbols.typing_ && !std::exchange(symbols.listening_, true))
        SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
    return 0;
}

bool KeySymbols::interpret(SDL_Event& event) const {
    if (typing_) return true;
    SDL_Event following{};
    if (event.type == SDL_KEYDOWN &&
        SDL_PeepEvents(&following, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
        following.type == SDL_TEXTINPUT) {
        const std::string_view text = following.text.text;
        if (text == "+" || text == "-") event.key.keysym.sym = text == "+" ? SDLK_PLUS : SDLK_MINUS;
    }
    return event.type != SDL_TEXTINPUT;
}

void KeySymbols::rest() {
    // Turning it off drops any text that is queued, and SDL can say that no event is left while one is.
    if (!listening_ || SDL_HasEvent(SDL_TEXTINPUT) == SDL_TRUE) return;
    listening_ = false;
    SDL_EventState(SDL_TEXTINPUT, SDL_DISABLE);
}

void KeySymbols::setTyping(bool typing) {
    if (std::exchange(typing_, typing) == typing) return;
    listening_ = false;
    if (typing) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

} // namespace clew
