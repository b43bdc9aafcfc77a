#include "game/platform/sdl/key_symbols.hpp"

#include <utility>

namespace clew {

namespace {

/// Many systems now run SDL2 on top of SDL3, which decides on text before it queues a key. So this asks SDL3
/// directly what a key types. It returns 0 on a real SDL2.
SDL_Keycode typedUnderSdl3(const SDL_Keysym& key) {
    using Lookup = SDL_Keycode (*)(SDL_Scancode, Uint16 modifiers, bool forEvent);
    static const auto lookUp = []() -> Lookup {
        SDL_version version{};
        SDL_GetVersion(&version);
        if (version.patch < 50) return nullptr; // which is how sdl2-compat numbers itself
        for (const char* name : {"libSDL3.so.0", "libSDL3.0.dylib"}) {
            if (void* sdl3 = SDL_LoadObject(name))
                return reinterpret_cast<Lookup>(SDL_LoadFunction(sdl3, "SDL_GetKeyFromScancode"));
        }
        return nullptr;
    }();
    return lookUp != nullptr ? lookUp(key.scancode, key.mod & KMOD_SHIFT, false) : 0;
}

} // namespace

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
    if (event.type != SDL_KEYDOWN) return event.type != SDL_TEXTINPUT;

    SDL_Keycode typed = typedUnderSdl3(event.key.keysym);
    if (SDL_Event following{};
        SDL_PeepEvents(&following, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
        following.type == SDL_TEXTINPUT)
        typed = static_cast<unsigned char>(following.text.text[0]);
    if (typed == SDLK_PLUS || typed == SDLK_MINUS) event.key.keysym.sym = typed;
    return true;
}

void KeySymbols::stopListening() {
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
