#pragma once

#include "game/model/level.hpp"
#include "game/screens/app.hpp"
#include "game/view/camera.hpp"

#include <optional>
#include <string>
#include <vector>

namespace clew {

/// One entry along the bottom of the window. With a command it can also be clicked.
struct KeyHint {
    std::optional<Command> command;
    std::string meaning;
    std::string key = {}; ///< In place of the command's own.
};

/// What play, the editor and the Lab share: the tabs between them, the keys along the bottom, and the zoom.
class MazeScreen : public Screen {
public:
    /// The maze as it stands, for another of the three to take.
    virtual LoadedLevel currentLevel() = 0;

protected:
    MazeScreen(App& owner, Camera view) : Screen(owner), camera(view) {}

    struct Frame {
        Rect corner; ///< Free, at the top right.
        Rect body;
    };
    /// Of the hints, the last two always show, and the others as far as there is room.
    Frame drawFrame(Canvas& canvas, std::string_view heading, std::string_view subheading,
                    const std::vector<KeyHint>& hints);

    /// A button's action that does what the key does.
    Action actionFor(Command command) {
        return [this, command] { obey(command, {}); };
    }
    void obey(Command command, const KeyDown& key) override;
    /// Zooms by the wheel, and pans while a pan is in hand. False if the input was neither.
    bool steerCamera(const Input& input);
    void interrupt() override { panFrom.reset(); }

    Camera camera;
    std::optional<Point> panFrom;

private:
    void drawTabs(Canvas& canvas, const Rect& box);
    void drawHints(Canvas& canvas, Rect row, std::vector<KeyHint> hints);
};

} // namespace clew
