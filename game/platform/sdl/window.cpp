#include "game/platform/sdl/window.hpp"

#include "game/platform/sdl/renderer.hpp"
#include "game/platform/sdl/speaker.hpp"
#include "game/platform/sdl/translator.hpp"
#include "game/ui/canvas.hpp"

#include <clocale>
#include <random>
#include <utility>

namespace clew {
namespace {

using SdlString = Handle<char, SDL_free>;

SDL_Window* openWindow(const std::filesystem::path& icon) {
    SDL_Rect desktop{0, 0, 1280, 800};
    SDL_GetDisplayUsableBounds(0, &desktop);
    // A 4K desktop that counts in pixels gets a window of the same share as a smaller one.
    const int zoom = std::max(1, std::min(desktop.w / 1600, desktop.h / 1000));
    SDL_Window* window = SDL_CreateWindow(
        "Clew", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, std::min(1280 * zoom, desktop.w),
        std::min(800 * zoom, desktop.h), SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    requireSdl(window != nullptr, "open a window");
    SDL_SetWindowMinimumSize(window, static_cast<int>(Canvas::leastWidth),
                             static_cast<int>(Canvas::leastHeight));
    if (const PixelsHandle pixels{SDL_LoadBMP(icon.c_str())}) SDL_SetWindowIcon(window, pixels.get());
    return window;
}

} // namespace

std::filesystem::path assetFolder() {
    const SdlString base(SDL_GetBasePath());
    requireSdl(base != nullptr, "find the program's folder");
    const std::filesystem::path built = std::filesystem::path(base.get()) / "share/clew";
    return std::filesystem::exists(built)
               ? built
               : (std::filesystem::path(base.get()) / "../share/clew").lexically_normal();
}

std::filesystem::path userFolder() {
    const SdlString folder(SDL_GetPrefPath("", "clew"));
    return folder ? std::filesystem::path(folder.get()).parent_path() : std::filesystem::path();
}

struct Window::Parts {
    struct Video {
        Video() {
            std::setlocale(LC_CTYPE, ""); // or X11 drops a title that is not ASCII
            SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
            SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
            SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
            requireSdl(SDL_Init(SDL_INIT_VIDEO) == 0, "find a display");

            // With no display SDL falls back to one that nobody can see, and the game would wait for ever.
            const std::string_view driver = SDL_GetCurrentVideoDriver();
            if ((driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr) {
                SDL_Quit();
                throw std::runtime_error(
                    "there is no display to open a window on; `maze` works in a terminal");
            }
            SDL_StopTextInput();
        }
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video() { SDL_Quit(); }
    };

    explicit Parts(const std::filesystem::path& assets)
        : window(openWindow(assets / "icon.bmp")), renderer(window.get(), assets / "fonts") {
        SDL_ShowWindow(window.get()); // only now: choosing a renderer can replace the window
    }

    Video video;
    Handle<SDL_Window, SDL_DestroyWindow> window;
    Renderer renderer;
    Translator translator;
    Speaker speaker;
    bool padsStarted = false;
};

Window::Window(const std::filesystem::path& assets) : parts_(std::make_unique<Parts>(assets)) {}
Window::~Window() = default;

Surface& Window::surface() {
    return parts_->renderer;
}

void Window::present() {
    parts_->renderer.present();
    // Looking for controllers is slow, so it waits until there is something on screen.
    if (!std::exchange(parts_->padsStarted, true)) SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Window::setTitle(const std::string& title) {
    if (title != SDL_GetWindowTitle(parts_->window.get()))
        SDL_SetWindowTitle(parts_->window.get(), title.c_str());
}

void Window::setTyping(bool typing) {
    if (typing == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    if (typing) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

void Window::wait(std::optional<Seconds> timeout) {
    const int milliseconds = timeout ? static_cast<int>(std::ceil(std::max(0.0, *timeout) * 1000)) : -1;
    if (!parts_->translator.hasPad()) {
        SDL_WaitEventTimeout(nullptr, milliseconds);
        return;
    }
    // With a controller, SDL would look at it a thousand times a second. A tenth of that is as quick to the
    // hand.
    constexpr int glance = 10;
    SDL_Delay(static_cast<Uint32>(timeout ? std::min(milliseconds, glance) : glance));
}

std::optional<std::vector<Input>> Window::poll() {
    SDL_Event event;
    if (SDL_PollEvent(&event) == 0) return std::nullopt;
    if (event.type == SDL_RENDER_DEVICE_RESET) parts_->renderer.forgetTextures();
    return parts_->translator.translate(event, parts_->renderer.density());
}

std::string Window::clipboard() {
    const SdlString text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void Window::setClipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::string Window::keyAt(const std::string& position) {
    const SDL_Scancode code = SDL_GetScancodeFromName(position.c_str());
    const SDL_Keycode meaning = SDL_GetKeyFromScancode(code);
    const bool isDigit = code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_0; // AZERTY prints the digit too
    return isDigit || meaning <= ' ' || (meaning & SDLK_SCANCODE_MASK) != 0 ? position
                                                                            : SDL_GetKeyName(meaning);
}

int Window::freshSeed() {
    return static_cast<int>(std::random_device()() % 1'000'000);
}

void Window::toggleFullScreen() {
    const bool isFull = (SDL_GetWindowFlags(parts_->window.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(parts_->window.get(), isFull ? 0U : Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP});
}

void Window::play(Sound sound, double volume) {
    parts_->speaker.play(sound, volume);
}

} // namespace clew
