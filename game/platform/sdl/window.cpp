#include "game/platform/sdl/window.hpp"

#include "game/platform/sdl/key_symbols.hpp"
#include "game/platform/sdl/renderer.hpp"
#include "game/platform/sdl/speaker.hpp"
#include "game/platform/sdl/translator.hpp"

#include <clocale>
#include <cstdlib>
#include <random>
#include <utility>

namespace clew {
namespace {

using SdlString = Handle<char, SDL_free>;

SDL_Window* openWindow(const std::filesystem::path& icon) {
    SDL_Rect desktop{0, 0, 1280, 800};
    SDL_GetDisplayUsableBounds(0, &desktop);
    // On a 4K desktop with no scaling, the window is enlarged to fill the same share of the screen.
    const int zoom = std::max(1, std::min(desktop.w / 1600, desktop.h / 1000));
    SDL_Window* window = SDL_CreateWindow(
        "Clew", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, std::min(1280 * zoom, desktop.w),
        std::min(800 * zoom, desktop.h), SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    requireSdl(window != nullptr, "open a window");
    SDL_SetWindowMinimumSize(window, std::min(480, desktop.w), std::min(360, desktop.h));
    if (const PixelsHandle pixels{SDL_LoadBMP(icon.c_str())}) SDL_SetWindowIcon(window, pixels.get());
    return window;
}

/// Shrinks the window until its frame is on the screen too. False while the frame is not known, which on X11
/// is until the window manager has drawn one.
bool fitOnScreen(SDL_Window* window) {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    if (SDL_GetWindowBordersSize(window, &top, &left, &bottom, &right) != 0)
        top = 40; // the frame is unknown, so allow for a tall title bar
    SDL_Rect room{};
    if (top + left + bottom + right == 0 ||
        SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &room) != 0)
        return false;
    room = {room.x + left, room.y + top, room.w - left - right, room.h - top - bottom};

    SDL_Rect now{};
    SDL_GetWindowSize(window, &now.w, &now.h);
    SDL_GetWindowPosition(window, &now.x, &now.y);
    const int width = std::min(now.w, room.w);
    const int height = std::min(now.h, room.h);
    if (width == now.w && height == now.h && now.y + now.h <= room.y + room.h) return true;
    SDL_SetWindowSize(window, width, height);
    SDL_SetWindowPosition(window, room.x + (room.w - width) / 2, room.y + (room.h - height) / 2);
    return true;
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
    // The XDG standard counts an empty value as none, and SDL does not.
    if (const char* home = std::getenv("XDG_DATA_HOME"); home != nullptr && *home == 0)
        unsetenv("XDG_DATA_HOME");
    const SdlString folder(SDL_GetPrefPath("", "clew"));
    return folder ? std::filesystem::path(folder.get()).parent_path() : std::filesystem::path();
}

struct Window::Parts {
    struct Video {
        Video() {
            std::setlocale(LC_CTYPE, ""); // or X11 drops a title that is not ASCII
            SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
            SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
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
        : window(openWindow(assets / "icon.bmp")), renderer(window.get(), assets) {
        SDL_ShowWindow(window.get()); // only now: choosing a renderer can replace the window
        fitted = fitOnScreen(window.get());
    }

    Video video;
    Handle<SDL_Window, SDL_DestroyWindow> window;
    Renderer renderer;
    EventTranslator translator;
    KeySymbols keySymbols;
    Speaker speaker;
    bool padsStarted = false;
    bool fitted = false;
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

void Window::setTyping(std::optional<PixelRect> field) {
    if (field) {
        const auto points = [density = parts_->renderer.density()](int pixels) {
            return static_cast<int>(pixels / density);
        };
        SDL_Rect box{points(field->x), points(field->y), points(field->width), points(field->height)};
        SDL_SetTextInputRect(&box);
    }
    parts_->keySymbols.setTyping(field.has_value());
}

void Window::demandStop() {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
}

void Window::wait(std::optional<Seconds> timeout) {
    // The frame is on screen by now, so opening a sound device holds up nothing that the player is waiting
    // for.
    if (const std::optional<Seconds> due = parts_->speaker.updateDevice())
        timeout = std::min(timeout.value_or(*due), *due);

    const int milliseconds = timeout ? static_cast<int>(std::ceil(std::max(0.0, *timeout) * 1000)) : -1;
    if (!parts_->translator.hasPad()) {
        SDL_WaitEventTimeout(nullptr, milliseconds);
        return;
    }
    // While it waits, SDL polls a controller 1,000 times a second. 100 times feels as quick, and costs less.
    constexpr int pollMilliseconds = 10;
    SDL_Delay(static_cast<Uint32>(timeout ? std::min(milliseconds, pollMilliseconds) : pollMilliseconds));
}

std::optional<std::vector<Input>> Window::poll() {
    SDL_Event event;
    if (SDL_PollEvent(&event) == 0) {
        parts_->keySymbols.stopListening();
        return std::nullopt;
    }
    if (event.type == SDL_RENDER_DEVICE_RESET) parts_->renderer.forgetTextures();
    if (event.type == SDL_WINDOWEVENT && !parts_->fitted) parts_->fitted = fitOnScreen(parts_->window.get());
    if (!parts_->keySymbols.interpret(event)) return std::vector<Input>();
    return parts_->translator.translate(event, parts_->renderer.density());
}

std::string Window::clipboard() {
    const SdlString text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void Window::setClipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::string_view Window::controlKey() const {
    return std::string_view(SDL_GetPlatform()) == "Mac OS X" ? "Cmd" : "Ctrl";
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
