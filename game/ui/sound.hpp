#pragma once

#include <cstdint>
#include <vector>

namespace clew {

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
    caught
};

inline constexpr int sampleRate = 44100;

/// Mono samples between -1 and 1.
std::vector<float> synthesise(Sound sound);

} // namespace clew
