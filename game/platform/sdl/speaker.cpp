#include "game/platform/sdl/speaker.hpp"

#include <algorithm>
#include <utility>

namespace clew {
namespace {

void ignoreComplaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

/// ALSA prints its own complaints on the terminal, a screenful for a machine with no sound card.
void quietenAlsa() {
    using Handler = decltype(&ignoreComplaint);
    static void* const alsa = SDL_LoadObject("libasound.so.2"); // unloading would reset its handler
    if (alsa == nullptr) return;
    if (void* const setHandler = SDL_LoadFunction(alsa, "snd_lib_error_set_handler"))
        reinterpret_cast<int (*)(Handler)>(setHandler)(ignoreComplaint);
}

} // namespace

void Speaker::play(Sound sound, double volume) {
    if (device_ == 0 && Clock::now() < nextTry_) return;
    wanted_ = true;
    lastSound_ = Clock::now();

    const std::vector<float> samples = synthesise(sound);
    const std::scoped_lock lock(mutex_);
    mix_.resize(std::max(mix_.size(), samples.size()));
    for (std::size_t i = 0; i < samples.size(); ++i)
        mix_[i] = std::clamp(mix_[i] + samples[i] * static_cast<float>(volume), -1.0F, 1.0F);
}

std::optional<Seconds> Speaker::updateDevice() {
    constexpr Seconds linger = 10;
    const Seconds quiet = std::chrono::duration<Seconds>(Clock::now() - lastSound_).count();
    if (device_ != 0 && (quiet >= linger || SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED))
        close(); // it has been idle, or was unplugged
    if (std::exchange(wanted_, false) && device_ == 0) open();
    return device_ != 0 ? std::optional(linger - quiet) : std::nullopt;
}

void Speaker::open() {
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

    quietenAlsa();
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0 || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ != 0) {
        SDL_PauseAudioDevice(device_, 0);
        pauseAfterFailure_ = std::chrono::seconds(1);
        return;
    }

    // Restart SDL's audio on the next try. Wait longer after each failure, since a try can delay a frame.
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    mix_.clear();
    nextTry_ = Clock::now() + pauseAfterFailure_;
    pauseAfterFailure_ = std::min(2 * pauseAfterFailure_, std::chrono::seconds(30));
}

void Speaker::close() {
    if (device_ != 0) SDL_CloseAudioDevice(std::exchange(device_, 0));
}

void Speaker::feed(float* out, std::size_t count) {
    const std::scoped_lock lock(mutex_);
    const auto ready = static_cast<std::ptrdiff_t>(std::min(count, mix_.size()));
    std::fill(std::copy_n(mix_.begin(), ready, out), out + count, 0.0F);
    mix_.erase(mix_.begin(), mix_.begin() + ready);
}

} // namespace clew
