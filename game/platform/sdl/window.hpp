#pragma once

#include "game/ui/drawing/surface.hpp"
#include "game/ui/host.hpp"
#include "game/ui/input/input.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

namespace clew {

/// The folder with the fonts and the levels, found from where the program is.
std::filesystem::path assetFolder();
/// The user's own folder, made if need be. Empty if there can be none.
std::filesystem::path userFolder();

/// The game's one window. No SDL shows in this header, so nothing that includes it knows SDL.
class Window final : public Host {
public:
    /// Throws std::runtime_error if there is no display.
    explicit Window(const std::filesystem::path& assets);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() override;

    Surface& surface();
    void present();
    void setTitle(const std::string& title);
    /// Text input is on only inside a field, since an input method would otherwise swallow keys. Its list of
    /// candidates opens beside the field.
    void setTyping(std::optional<PixelRect> field);
    /// From any thread: makes StopDemanded the next input.
    static void demandStop();

    /// Sleeps until there is input or the time is up. With no time given, it waits for as long as it takes.
    void wait(std::optional<Seconds> timeout);
    /// The inputs of the next event, or none if no event is waiting.
    std::optional<std::vector<Input>> poll();

    std::string clipboard() override;
    void setClipboard(const std::string& text) override;
    std::string keyAt(const std::string& position) override;
    std::string_view controlKey() const override;
    int freshSeed() override;
    void toggleFullScreen() override;
    void play(Sound sound, double volume) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace clew
