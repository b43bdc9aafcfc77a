#pragma once

#include "engine/sound.hpp"

#include <vector>

namespace clew {

inline constexpr int sampleRate = 44100;

/// Mono samples between -1 and 1.
std::vector<float> synthesise(Sound sound);

} // namespace clew
