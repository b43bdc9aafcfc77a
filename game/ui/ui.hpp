#pragma once

#include "game/ui/drawing/canvas.hpp"
#include "game/ui/input/bindings.hpp"
#include "game/ui/widgets/controls.hpp"

#include <memory>

namespace clew {

class Screen;

/// All that a screen may ask of the window that it stands in. It cannot see the other screens there.
class Ui {
public:
    virtual ~Ui() = default;

    // A change to the stack is only asked for, and happens once the caller has returned.

    virtual void later(Action action) = 0;
    /// Opens an overlay whose constructor takes this Ui and then these arguments.
    template <class Overlay, class... Arguments>
    void open(const Arguments&... arguments) {
        later([this, arguments...] { push(std::make_unique<Overlay>(*this, arguments...)); });
    }
    /// Only from inside later().
    virtual void push(std::unique_ptr<Screen> screen) = 0;
    virtual void close(const Screen& screen) = 0;
    virtual void showHelp(Scope scope) = 0;
    virtual bool isTop(const Screen& screen) const = 0;

    virtual void redraw() = 0;
    /// From update(): asks for another update() within this time.
    virtual void wakeAfter(Seconds delay) = 0;
    /// From update(): work on another thread is awaited.
    virtual void awaitWork() = 0;
    /// From update(): something is moving.
    void animate() {
        redraw();
        wakeAfter(0);
    }

    /// A line that shows for a few seconds. An empty one ends the last.
    virtual void notify(std::string text) = 0;
    /// A sentence that only a screen reader meets. Notices are spoken too.
    virtual void say(std::string text) = 0;
    virtual void play(Sound sound) = 0;

    virtual Host& host() = 0;
    virtual Viewport viewport() const = 0;
    virtual Bindings bindings() = 0;
    virtual bool reducedMotion() const = 0;
    /// The last key was a controller's, so labels name its buttons.
    virtual bool usingPad() const = 0;
    /// The last press was a finger's.
    virtual bool usingTouch() const = 0;

    std::string keyLabel(Command command, Scope scope) {
        return bindings().label(command, scope, usingPad());
    }
};

} // namespace clew
