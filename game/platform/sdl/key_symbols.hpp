#pragma once

#include "game/platform/sdl/handles.hpp"

namespace clew {

/// Owns SDL's text input, and finds "+" and "-" on any layout.
///
/// SDL names a key by its unshifted letter, and the top row by its digit, so the "-" of a French keyboard and
/// the "+" of a Swiss one show only in the text that they type. Text input cannot stay on, or an input method
/// would swallow the moves. So outside a field it is let through for just the key that may be one of them.
class KeySymbols {
public:
    KeySymbols() { SDL_AddEventWatch(watch, this); }
    KeySymbols(const KeySymbols&) = delete;
    KeySymbols& operator=(const KeySymbols&) = delete;
    ~KeySymbols() { SDL_DelEventWatch(watch, this); }

    void setTyping(bool typing);
    /// Rewrites a key press that typed "+" or "-" as that key. Returns false if the event should be dropped.
    bool interpret(SDL_Event& event) const;
    /// Turns text input off again. Call it when the event queue is empty.
    void stopListening();

private:
    static int SDLCALL watch(void* self, SDL_Event* event);

    bool typing_ = false;
    bool listening_ = false;
};

} // namespace clew
