#pragma once

#include <SDL.h>
#include <SDL_ttf.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace clew {

template <auto Release>
struct Releaser {
    void operator()(auto* handle) const { Release(handle); }
};

template <class T, auto Release>
using Handle = std::unique_ptr<T, Releaser<Release>>;

using TextureHandle = Handle<SDL_Texture, SDL_DestroyTexture>;
using PixelsHandle = Handle<SDL_Surface, SDL_FreeSurface>;

/// For a call that the game cannot do without.
inline void requireSdl(bool succeeded, const std::string& task) {
    if (!succeeded) throw std::runtime_error("cannot " + task + ": " + SDL_GetError());
}

} // namespace clew
