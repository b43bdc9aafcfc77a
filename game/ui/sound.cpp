#include "game/ui/sound.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace clew {
namespace {

struct Pluck {
    double begins; ///< Seconds.
    double hertz;
    double lasts;
    double loudness;
};

std::vector<Pluck> scoreOf(Sound sound) {
    switch (sound) {
    case Sound::step: return {{0, 440, 0.05, 0.07}};
    case Sound::bump: return {{0, 130, 0.11, 0.22}};
    case Sound::hint: return {{0, 587, 0.25, 0.1}, {0.06, 784, 0.25, 0.1}, {0.12, 1175, 0.35, 0.08}};
    case Sound::landmark: return {{0, 880, 0.4, 0.1}, {0.08, 1319, 0.5, 0.08}};
    case Sound::win:
        return {{0, 523, 0.5, 0.16}, {0.1, 659, 0.5, 0.16}, {0.2, 784, 0.6, 0.16}, {0.32, 1047, 1, 0.18}};
    case Sound::lose: return {{0, 392, 0.35, 0.14}, {0.16, 294, 0.6, 0.14}};
    }
    return {};
}

} // namespace

std::vector<float> synthesise(Sound sound) {
    std::vector<float> samples;
    for (const Pluck& pluck : scoreOf(sound)) {
        const auto first = static_cast<std::size_t>(pluck.begins * sampleRate);
        const auto count = static_cast<std::size_t>(pluck.lasts * sampleRate);
        samples.resize(std::max(samples.size(), first + count));
        for (std::size_t i = 0; i < count; ++i) {
            const double time = static_cast<double>(i) / sampleRate;
            const double phase = 2 * std::numbers::pi * pluck.hertz * time;
            // It rises from silence and falls back to it, since a jump at either end is heard as a click.
            const double envelope = std::min(1.0, time / 0.004) * std::pow(1 - time / pluck.lasts, 3);
            samples[first + i] +=
                static_cast<float>(pluck.loudness * envelope * (std::sin(phase) + 0.2 * std::sin(2 * phase)));
        }
    }
    return samples;
}

} // namespace clew
