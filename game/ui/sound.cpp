#include "game/ui/sound.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace clew {
namespace {

struct Note {
    double begins; ///< Seconds.
    double hertz;
    double lasts;
    double loudness;
};

std::vector<Note> scoreOf(Sound sound) {
    switch (sound) {
    case Sound::step: return {{0, 440, 0.05, 0.07}};
    case Sound::bump: return {{0, 130, 0.11, 0.22}};
    case Sound::hint: return {{0, 587, 0.25, 0.1}, {0.06, 784, 0.25, 0.1}, {0.12, 1175, 0.35, 0.08}};
    case Sound::landmark: return {{0, 880, 0.4, 0.1}, {0.08, 1319, 0.5, 0.08}};
    case Sound::win:
        return {{0, 523, 0.5, 0.16}, {0.1, 659, 0.5, 0.16}, {0.2, 784, 0.6, 0.16}, {0.32, 1047, 1, 0.18}};
    case Sound::wait: return {{0, 330, 0.09, 0.05}};
    case Sound::key: return {{0, 1568, 0.12, 0.07}, {0.05, 2093, 0.14, 0.06}, {0.1, 2637, 0.3, 0.05}};
    case Sound::door: return {{0, 196, 0.14, 0.1}, {0.06, 294, 0.2, 0.08}};
    case Sound::lever: return {{0, 740, 0.03, 0.1}, {0.07, 247, 0.1, 0.14}};
    case Sound::gate: return {{0, 622, 0.05, 0.05}, {0.02, 659, 0.07, 0.05}};
    case Sound::ice: return {{0, 2349, 0.1, 0.03}, {0.04, 2093, 0.1, 0.03}, {0.08, 1865, 0.18, 0.03}};
    case Sound::arrow: return {{0, 523, 0.05, 0.06}, {0.04, 784, 0.07, 0.06}};
    case Sound::portal: return {{0, 311, 0.12, 0.07}, {0.05, 622, 0.12, 0.07}, {0.1, 1245, 0.25, 0.05}};
    case Sound::stamp: return {{0, 82, 0.12, 0.2}};
    case Sound::snort:
        return {{0, 104, 0.09, 0.1}, {0, 117, 0.09, 0.1}, {0.11, 92, 0.2, 0.1}, {0.11, 109, 0.2, 0.1}};
    case Sound::caught: return {{0, 147, 0.3, 0.16}, {0.02, 156, 0.3, 0.12}, {0.16, 98, 0.5, 0.16}};
    case Sound::peg: return {{0, 988, 0.1, 0.08}, {0.06, 1480, 0.25, 0.06}};
    case Sound::bridge: return {{0, 262, 0.05, 0.08}, {0.05, 330, 0.05, 0.08}};
    case Sound::windIn: return {{0, 370, 0.05, 0.06}};
    case Sound::twang: return {{0, 196, 0.35, 0.12}, {0, 199, 0.35, 0.1}, {0, 392, 0.2, 0.05}};
    case Sound::tug: return {{0, 294, 0.05, 0.1}, {0.06, 220, 0.09, 0.1}};
    case Sound::snip: return {{0, 2800, 0.02, 0.06}, {0.04, 3300, 0.03, 0.06}};
    case Sound::lose: return {{0, 392, 0.35, 0.14}, {0.16, 294, 0.6, 0.14}};
    }
    return {};
}

} // namespace

std::vector<float> synthesise(Sound sound) {
    std::vector<float> samples;
    for (const Note& note : scoreOf(sound)) {
        const auto first = static_cast<std::size_t>(note.begins * sampleRate);
        const auto count = static_cast<std::size_t>(note.lasts * sampleRate);
        samples.resize(std::max(samples.size(), first + count));
        for (std::size_t i = 0; i < count; ++i) {
            const double time = static_cast<double>(i) / sampleRate;
            const double phase = 2 * std::numbers::pi * note.hertz * time;
            // It rises from silence and falls back to it, since a jump at either end is heard as a click.
            const double envelope = std::min(1.0, time / 0.004) * std::pow(1 - time / note.lasts, 3);
            samples[first + i] +=
                static_cast<float>(note.loudness * envelope * (std::sin(phase) + 0.2 * std::sin(2 * phase)));
        }
    }
    return samples;
}

} // namespace clew
