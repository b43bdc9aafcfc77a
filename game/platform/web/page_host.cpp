#include "game/platform/web/page_host.hpp"

#include <random>

namespace clew {

std::string PageHost::keyAt(const std::string& position) {
    const bool isLetter = position.size() == 1 && position[0] >= 'A' && position[0] <= 'Z';
    return isLetter ? scriptObject("input").call<std::string>("letterAt", position) : position;
}

int PageHost::freshSeed() {
    return static_cast<int>(std::random_device()() % 1'000'000);
}

void PageHost::play(Sound sound, double volume) {
    const emscripten::val speaker = scriptObject("speaker");
    const auto number = static_cast<int>(sound);
    if (!speaker.call<bool>("knows", number))
        speaker.call<void>("learn", number, viewOf<float>(synthesise(sound)), sampleRate);
    speaker.call<void>("play", number, volume);
}

} // namespace clew
