#pragma once

#include "game/ui/sound.hpp"

#include <string>

namespace clew {

/// What the game asks of the desktop, apart from drawing.
class Host {
public:
    virtual ~Host() = default;

    virtual std::string clipboard() = 0;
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
