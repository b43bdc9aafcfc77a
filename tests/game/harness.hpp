#pragma once

#include "game/app/app.hpp"
#include "game/platform/sdl/fonts.hpp"
#include "game/screens/play/play_screen.hpp"
#include "tests/support/example.hpp"
#include "tests/support/scratch_folder.hpp"

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace clew::test {

struct Label {
    std::string text;
    Rect box;              ///< In pixels.
    bool isShrunk = false; ///< It was set smaller than its style, to fit.
    bool isPartlyHidden = false;
};

/// What a browser would have been asked to do.
class FakeBrowser final : public Browser {
public:
    std::map<std::string, std::string> downloads;
    int linksLeft = 0;
    int printed = 0;

    void pickFiles() override {}
    void download(const std::string& name, const std::string& bytes) override { downloads[name] = bytes; }
    void print(const std::string& /*pages*/) override { ++printed; }
    std::string linkTo(const std::string& level, const std::string& check) override {
        return check + " for " + level;
    }
    void leaveLink() override { ++linksLeft; }
    bool keeps(std::string_view key, Modifiers modifiers) const override {
        return modifiers.control && key == "R";
    }
};

/// A desktop with no window. It notes the text of the top layer, measured in the real font.
class FakeDesktop final : public Surface, public Host {
public:
    PixelRect window{0, 0, 1280, 800};
    std::vector<Label> labels;
    std::multimap<std::string, Rect> sprites; ///< Those of the last frame that are not faded.
    std::vector<Sound> sounds;
    std::string clipboardText;
    std::map<std::string, std::string> layout; ///< The keys that differ from a US keyboard's.
    std::size_t shapesDrawn = 0;
    std::optional<FakeBrowser> asBrowser;

    PixelRect bounds() const override { return window; }
    double density() const override { return 1; }
    void clip(PixelRect rect) override { clip_ = rect; }
    void fill(PixelRect rect, Color color) override;
    void stamp(const Shape& /*shape*/, PixelRect /*part*/, int /*x*/, int /*y*/, Color /*color*/) override {
        ++shapesDrawn;
    }
    void sprite(std::string_view name, PixelRect to, int /*degrees*/, std::uint8_t alpha) override {
        if (alpha == 255)
            sprites.emplace(name, Rect{1.0 * to.x, 1.0 * to.y, 1.0 * to.width, 1.0 * to.height});
    }
    void picture(PictureName /*name*/, PixelRect /*to*/, std::uint8_t /*alpha*/,
                 const std::function<Image()>& /*paint*/) override {
        ++shapesDrawn;
    }
    void image(const Image& /*image*/, PixelRect /*to*/) override { ++shapesDrawn; }
    void text(const std::string& text, Font font, int left, int middle, Color color) override;
    int measure(const std::string& text, Font font) override;

    std::string clipboard() override { return clipboardText; }
    void setClipboard(const std::string& text) override { clipboardText = text; }
    std::string keyAt(const std::string& position) override {
        return layout.contains(position) ? layout[position] : position;
    }
    int freshSeed() override { return ++seeds_; }
    void toggleFullScreen() override {}
    Browser* browser() override { return asBrowser ? &*asBrowser : nullptr; }
    void play(Sound sound, double /*volume*/) override { sounds.push_back(sound); }

private:
    Fonts fonts_{CLEW_ASSET_FOLDER "/fonts"};
    std::map<std::pair<Font, std::string>, int> widths_;
    std::array<std::pair<Font, std::string>, 2> lastMeasured_;
    PixelRect clip_;
    int seeds_ = 0;
};

/// The whole game, driven by a script, with its own folder and its own clock.
class Game {
public:
    ScratchFolder scratch;
    Folders folders{CLEW_ASSET_FOLDER, scratch / "user", scratch / "inbox"};
    FakeDesktop desktop;
    Date today = std::chrono::year(2026) / 3 / 9;
    std::unique_ptr<App> app;

    Game() { std::filesystem::create_directory(folders.user); }

    /// Ends the game that is running, if any, with no questions asked, and starts another.
    void start(const Launch& launch = {});
    void play(std::string_view mazeText) { start({.file = scratch.write("maze.txt", mazeText)}); }
    void edit(std::string_view mazeText) {
        start({.file = scratch.write("maze.txt", mazeText), .edit = true});
    }

    /// It also waits for any work that the input starts.
    void send(const Input& input) const;
    /// The same, but the work goes on while the test does.
    void sendWithoutWaiting(const Input& input) const;
    void finishWork() const;
    /// Runs are stored on another thread, in real time.
    void finishWrites() const;
    /// Presses and releases each of a list such as "Ctrl+S Enter".
    void press(std::string_view keys) const;
    /// Arrow keys, for moves such as "RDL".
    void walk(std::string_view moves) const;
    void type(const std::string& text) const { send(TextTyped{text}); }
    /// Throws if there is no such label.
    void click(std::string_view label);
    void click(Point at, Button button = Button::left) const { drag({at}, button); }
    void drag(const std::vector<Point>& path, Button button = Button::left, Modifiers modifiers = {}) const;
    /// By a finger.
    void tap(std::string_view label) { slide({locate(label)}); }
    void slide(const std::vector<Point>& path) const;
    void wait(Seconds time) const;

    /// Draws a frame, and gives its text, a label to a line.
    std::string screen();
    bool shows(std::string_view text) { return has(screen(), text); }
    /// The middle of a label, which a dialog or a menu is scrolled to if need be. Throws if there is none.
    Point locate(std::string_view label);

    /// The middle of a square of the maze that is on top.
    Point locate(Square square);

    template <class Kind>
    Kind& top() {
        auto* found = app->stack().find<Kind>();
        if (found == nullptr) throw std::logic_error("that screen is not open:\n" + screen());
        return *found;
    }

    template <class Kind>
    bool isOnTop() const {
        return dynamic_cast<Kind*>(&app->stack().top()) != nullptr;
    }
};

inline const Run& runOf(Game& game) {
    return game.top<PlayScreen>().run();
}

} // namespace clew::test
