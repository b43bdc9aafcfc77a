#pragma once

#include "game/ui/sound.hpp"

#include <string>

namespace clew {

/// What the game asks of the desktop, apart from drawing.
class Host {
public:
    virtual ~Host() = default;

    /// X11 takes 16 MiB in one request, and ends a program that sends more.
    static constexpr std::size_t clipboardLimit = (std::size_t{16} << 20U) - 1024;

    /// Empty if it holds no text, or more than the desktop will hand over.
    virtual std::string clipboard() = 0;
    /// `text` must be within the limit.
    virtual void setClipboard(const std::string& text) = 0;
    /// What is printed, in the user's layout, on the key at a position.
    virtual std::string keyAt(const std::string& position) = 0;
    /// A different number each time, from 0 to 999,999.
    virtual int freshSeed() = 0;
    virtual void toggleFullScreen() = 0;
    /// Returns at once. `volume` is from 0 to 1.
    virtual void play(Sound sound, double volume) = 0;
};

} // namespace clew
