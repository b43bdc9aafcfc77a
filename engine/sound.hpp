#pragma once

#include <cstdint>

namespace clew {

/// The names of the sounds, so that a piece can have one. Their notes are in game/ui/sound.cpp.
enum class Sound : std::uint8_t {
    step,
    bump,
    hint,
    landmark,
    win,
    lose,
    wait,
    key,
    door,
    lever,
    gate,
    ice,
    arrow,
    portal,
    stamp,
    snort,
    caught,
    peg,
    bridge,
    windIn,
    twang, ///< A step into the thread.
    tug,   ///< The thread has run out.
    snip
};

} // namespace clew
