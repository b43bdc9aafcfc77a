#pragma once

#include "game/shell/context.hpp"
#include "game/view/camera.hpp"
#include <map>

namespace clew {

/// One entry along the bottom of the window. With a command it can also be clicked.
struct KeyHint {
    std::optional<Command> command;
    std::string meaning;
    std::string key = {}; ///< In place of the command's own.
};

/// Whether the window is that of a phone whose text is enlarged, where every unit counts.
inline bool isCramped(const Rect& window) {
    return std::min(window.width, window.height) < 330;
}

/// How play, the editor and the Lab divide the window.
struct Frame {
    Rect names;
    Rect tabs;
    Rect corner; ///< Free, at the top right.
    Rect body;
    Rect hints;

    bool hintsAreButtons; ///< Large enough for a finger, and with no keys named.

    int buttonLines = 1; ///< Their rows or, on a turned phone, their columns.

    /// `buttons` is how many the hints must have room for, if they are buttons.
    Frame(const Viewport& viewport, bool forTouch, int buttons = 1);
};

/// What play, the editor and the Lab share: the tabs between them, the keys along the bottom, and the zoom.
class MazeScreen : public Screen {
public:
    /// The level as it stands, for another of the three to take.
    virtual LoadedLevel currentLevel() = 0;
    const Projection& projection() const { return camera.projection(); }
    /// For the help: the keys that mean something else on this level. An empty meaning leaves a key out.
    virtual std::map<Command, std::string_view> otherMeanings() const { return {}; }
    Rect noticeBox() const override;

protected:
    MazeScreen(Context& owner, Camera view) : Screen(owner.ui), context(owner), camera(std::move(view)) {}

    Frame frame() const { return {ui.viewport(), ui.usingTouch(), mostButtons()}; }
    /// The frame keeps room for so many, so that the maze does not move when one comes or goes.
    virtual int mostButtons() const { return 1; }
    /// As keys, the last two hints always show, and the others as far as there is room. As buttons, each that
    /// has a command shows, but for Help.
    Frame drawFrame(Canvas& canvas, std::string_view heading, std::string_view subheading,
                    const std::vector<KeyHint>& hints);

    /// Where it is false, or the window has no room for them, the keys and the pause menu lead to the others.
    virtual bool showsTabs() const { return !frame().tabs.empty(); }
    /// A button's action that does what the key does.
    Action actionFor(Command command) {
        return [this, command] { obey(command, {}); };
    }
    void obey(Command command, const KeyDown& key) override;
    /// Zooms by the wheel or a pinch, and pans while a pan is in hand. False if the input was neither.
    bool steerCamera(const Input& input);
    void interrupt() override { panFrom.reset(); }

    Context& context;
    Camera camera;
    std::optional<Point> panFrom;

private:
    void drawTabs(Canvas& canvas, const Rect& box);
    void drawHintButtons(Canvas& canvas, const Frame& frame, std::vector<KeyHint> hints);
    void drawHints(Canvas& canvas, Rect row, std::vector<KeyHint> hints);
};

} // namespace clew
