#include "game/platform/sdl/speaker.hpp"

#include <SDL.h>

#include <algorithm>
#include <chrono>

namespace clew {

Speaker::~Speaker() {
    {
        const std::scoped_lock lock(mutex_);
        silent_ = true;
    }
    changed_.notify_all();
    if (thread_.joinable()) thread_.join();
}

void Speaker::play(Sound sound, double volume) {
    const std::vector<float> samples = synthesise(sound);
    const std::scoped_lock lock(mutex_);
    if (silent_) return;
    mix_.resize(std::max(mix_.size(), samples.size()));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        mix_[i] = std::clamp(mix_[i] + samples[i] * static_cast<float>(volume), -1.0F, 1.0F);
    }
    if (!thread_.joinable()) thread_ = std::thread([this] { serve(); });
    changed_.notify_all();
}

void Speaker::feed(float* out, std::size_t count) {
    const std::scoped_lock lock(mutex_);
    const auto ready = static_cast<std::ptrdiff_t>(std::min(count, mix_.size()));
    std::fill(std::copy_n(mix_.begin(), ready, out), out + count, 0.0F);
    mix_.erase(mix_.begin(), mix_.begin() + ready);
}

void Speaker::serve() {
    SDL_AudioSpec wanted{};
    wanted.freq = sampleRate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 1;
    wanted.samples = 512;
    wanted.userdata = this;
    wanted.callback = [](void* self, Uint8* bytes, int size) {
        static_cast<Speaker*>(self)->feed(reinterpret_cast<float*>(bytes),
                                          static_cast<std::size_t>(size) / sizeof(float));
    };
    const bool hasAudio = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;

    while (true) {
        const SDL_AudioDeviceID device = hasAudio ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
        if (device != 0) SDL_PauseAudioDevice(device, 0);

        std::unique_lock lock(mutex_);
        if (device == 0) silent_ = true;
        while (!silent_ && changed_.wait_for(lock, std::chrono::seconds(4)) == std::cv_status::no_timeout) {
        }
        lock.unlock(); // closing waits for feed(), which takes the lock
        if (device != 0) SDL_CloseAudioDevice(device);
        lock.lock();
        changed_.wait(lock, [this] { return silent_ || !mix_.empty(); });
        if (silent_) return;
    }
}

} // namespace clew
