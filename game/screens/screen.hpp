#pragma once

#include "game/ui/canvas.hpp"
#include "game/ui/controls.hpp"

#include <string>

namespace clew {

class App;

/// One layer of the window. Only the top one gets input, but all of them get time.
class Screen {
public:
    explicit Screen(App& owner) : app(owner) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Offers the input to the controls, and then to handleKey().
    virtual void handle(const Input& input);
    virtual void update(Seconds /*elapsed*/) {}
    virtual void draw(Canvas& canvas) = 0;

    /// Input has stopped coming: another screen is on top, or the window lost the focus. Let go of what is
    /// held.
    virtual void interrupt() {}
    /// For the window's title. Empty leaves it to the screen below.
    virtual std::string title() const { return {}; }
    /// An overlay is drawn over the screen below it.
    virtual bool isOverlay() const { return false; }
    virtual Scope scope() const { return Scope::menus; }

    Controls controls;

protected:
    /// If the input is a key with a command, obeys it.
    void handleKey(const Input& input);
    /// By default: help, full screen, closing, and moving among the controls.
    virtual void obey(Command command, const KeyDown& key);

    App& app;
};

} // namespace clew
