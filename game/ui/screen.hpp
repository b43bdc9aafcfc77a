#pragma once

#include "game/ui/drawing/canvas.hpp"
#include "game/ui/ui.hpp"
#include "game/ui/widgets/controls.hpp"

#include <string>

namespace clew {

/// One layer of the window. Only the top one gets input, but all of them get time.
class Screen {
public:
    explicit Screen(Ui& owner) : ui(owner) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Offers the input to the controls, and then to handleKey().
    virtual void handle(const Input& input);
    /// It comes before every frame, and between any two presses.
    virtual void update(Seconds /*elapsed*/) {}
    /// Draws, and adds the controls. It changes nothing else.
    virtual void draw(Canvas& canvas) = 0;

    /// Input has stopped coming: another screen is on top, or the window lost the focus.
    /// Let go of what is held.
    virtual void interrupt() {}
    /// Files or records have come from outside, so what was read of them is stale.
    virtual void filesChanged() {}

    /// For the window's title. Empty leaves it to the screen below.
    virtual std::string title() const { return {}; }
    /// An overlay is drawn over the screen below it.
    virtual bool isOverlay() const { return false; }
    /// False for an overlay that has not appeared yet. Keys pressed meanwhile wait for the screen below.
    virtual bool isShowing() const { return true; }
    /// False while it is doing something that must be seen through, such as a save.
    virtual bool mayBeClosed() const { return true; }

    /// A file has been dropped, or picked in a browser. True if this screen was waiting for one, so that it
    /// is not opened as a maze.
    virtual bool takeFile(const std::filesystem::path& /*path*/) { return false; }
    /// Where a notice shows. It must not hide a button, and on a phone those reach the bottom.
    virtual Rect noticeBox() const {
        Rect window = ui.viewport().bounds;
        return isCompact(window) ? window.cutTop(50) : window.cutBottom(50);
    }
    virtual Scope scope() const { return Scope::menus; }

    Controls controls;

protected:
    /// If the input is a key with a command, obeys it.
    void handleKey(const Input& input);
    /// By default: help, full screen, closing, and moving among the controls.
    virtual void obey(Command command, const KeyDown& key);

    Ui& ui;
};

} // namespace clew
