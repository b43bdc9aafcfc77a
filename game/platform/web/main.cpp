#include "game/app/app.hpp"
#include "game/pictures/decoding.hpp"
#include "game/platform/web/mirror.hpp"
#include "game/platform/web/page_host.hpp"
#include "game/platform/web/page_surface.hpp"
#include "game/ui/input/fingers.hpp"
#include "game/ui/input/pad.hpp"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

namespace clew {
namespace {

Date todayInPage() {
    return Date(std::chrono::days(scriptObject("loop").call<int>("daysSince1970")));
}

/// The game, as the page's events and its loop call it. Points are in the canvas's pixels.
class PageGame {
public:
    PageGame(int width, int height, double density) {
        surface_.resize(width, height, density);
        app_.emplace(surface_, host_, Folders{"/clew", "/user"}, todayInPage, Launch{});
    }

    /// Draws if need be. Returns the seconds until it should be called again: 0 for the next frame, and -1 to
    /// wait for input.
    double frame() {
        catchUp();
        if (app_->needsDraw()) {
            app_->draw();
            surface_.present();
            mirror_.show(app_->stack());
        }
        return app_->sleepLimit().value_or(-1);
    }
    std::string title() const { return app_->title(); }

    /// How many screens lie over the menu.
    int depth() { return static_cast<int>(app_->stack().screens().size()) - 1; }
    bool showsMaze() { return app_->showsMaze(); }
    bool hasFailedSaves() { return app_->profile().hasFailedSaves(); }

    void goBack() {
        change([this] { app_->goBack(); });
    }

    /// These two take a control's place and name in the mirror, which may be a frame out of date.
    void pressControl(std::size_t control, const std::string& name) {
        change([&] {
            if (isControlNamed(control, name)) app_->stack().press(control);
        });
    }
    void focusControl(std::size_t control, const std::string& name) {
        change([&] {
            if (isControlNamed(control, name)) app_->stack().top().controls.focusOn(control);
        });
    }

    /// True if the game has a use for the key, so that the browser should do nothing with it.
    bool pressKey(const std::string& key, const std::string& code, bool shift, bool control, bool repeat) {
        const KeyDown pressed{nameOfKey(key, code), positionOfCode(code), {shift, control}, repeat};
        if (isBrowserShortcut(pressed.name, pressed.modifiers)) return false;
        ScreenStack& stack = app_->stack();
        const bool isUsed = stack.typingBox() || stack.bindings().commandFor(pressed, stack.top().scope());
        deliver({pressed});
        return isUsed;
    }
    void releaseKey(const std::string& code) { deliver({KeyUp{positionOfCode(code)}}); }
    void holdShift(bool held) { deliver({ShiftChanged{held}}); }
    /// The browser's own field is being typed in, and this is all that it now holds.
    void type(const std::string& text) { deliver({KeyDown{"A", "A", {.control = true}}, TextTyped{text}}); }
    void paste(const std::string& text, bool shift) {
        host_.pasted = text;
        deliver({KeyDown{"V", "V", {shift, true}}});
    }

    void pressMouse(double x, double y, int button, bool shift, bool control) {
        deliver({PointerDown{{x, y}, static_cast<Button>(button), {shift, control}}});
    }
    void moveMouse(double x, double y) { deliver({PointerMoved{{x, y}}}); }
    void releaseMouse(double x, double y, int button) {
        deliver({PointerUp{{x, y}, static_cast<Button>(button)}});
    }
    void turnWheel(double x, double y, double notches) { deliver({WheelTurned{{x, y}, notches}}); }
    void pressFinger(int finger, double x, double y) { deliver(fingers_.press(finger, {x, y})); }
    void moveFinger(int finger, double x, double y) { deliver(fingers_.move(finger, {x, y})); }
    void liftFinger(int finger) { deliver(fingers_.lift(finger)); }
    void expectTouch() { deliver({TouchExpected{}}); }

    /// `button` is its place in the standard gamepad.
    void pressPad(unsigned button, bool down) {
        static const std::array<std::string, 16> names{
            "A", "B", "X", "Y", "LB", "RB", "", "", "Back", "Start", "", "", "Up", "Down", "Left", "Right"};
        if (button < names.size() && !names.at(button).empty())
            deliver(pad_.button("Pad " + names.at(button), down));
    }
    void tiltPad(double x, double y, double trigger) {
        deliver(pad_.squeeze(trigger));
        deliver(pad_.tilt({x, y}));
    }

    void resize(int width, int height, double density) {
        surface_.resize(width, height, density);
        deliver({WindowChanged{}});
    }
    void loseFocus() {
        fingers_ = {};
        pad_ = {};
        deliver({FocusLost{}});
    }
    /// A hidden tab may be closed with no more warning, so what waits to be stored is stored now.
    void show(bool visible) {
        constexpr Seconds longerThanAnyWait = 2;
        if (!visible) loseFocus();
        deliver({VisibilityChanged{visible}});
        if (visible) return;
        app_->update(longerThanAnyWait);
        app_->profile().retryFailedSaves();
        while (app_->profile().runs().poll()) {
        }
    }
    void openFile(const std::string& path) { deliver({FileDropped{path}}); }
    void openLink(const std::string& address) {
        if (const std::optional<Link> link = linkIn(address)) deliver({LinkOpened{link->level, link->check}});
    }
    void filesChanged() {
        change([this] { app_->filesChanged(); });
    }

    void forgetPictures() {
        change([this] { surface_.forgetPictures(); });
    }
    void warn(const std::string& warning) {
        change([&] { app_->warn(warning); });
    }

private:
    void catchUp() {
        const double now = emscripten_get_now();
        app_->update((now - std::exchange(updated_, now)) / 1000);
    }

    void deliver(const std::vector<Input>& inputs) {
        if (inputs.empty()) return;
        change([&] {
            for (const Input& input : inputs) app_->handle(input);
        });
    }

    void change(const Action& action) {
        catchUp(); // before the change, or the sleep would count as time after a new move
        const bool wasDialog = app_->stack().top().isOverlay();
        action();
        app_->update(0);
        app_->stack().redraw();
        // A field takes the focus at once: a phone raises its keyboard only during a touch.
        if (wasDialog || app_->stack().top().isOverlay()) mirror_.show(app_->stack());
        scriptObject("loop").call<void>("wake");
    }

    bool isControlNamed(std::size_t control, const std::string& name) {
        return std::ranges::any_of(app_->stack().outline(), [&](const Element& element) {
            return element.control == control && element.name == name;
        });
    }

    PageSurface surface_;
    PageHost host_;
    Mirror mirror_;
    Fingers fingers_;
    Pad pad_;
    std::optional<App> app_;
    double updated_ = emscripten_get_now();
};

} // namespace

EMSCRIPTEN_BINDINGS(game) {
    emscripten::function(
        "isPicture", +[](const std::string& opening) { return pictureKindOf(opening).has_value(); });
    emscripten::class_<PageGame>("Game")
        .constructor<int, int, double>()
        .function("frame", &PageGame::frame)
        .function("title", &PageGame::title)
        .function("depth", &PageGame::depth)
        .function("showsMaze", &PageGame::showsMaze)
        .function("hasFailedSaves", &PageGame::hasFailedSaves)
        .function("goBack", &PageGame::goBack)
        .function("pressControl", &PageGame::pressControl)
        .function("focusControl", &PageGame::focusControl)
        .function("forgetPictures", &PageGame::forgetPictures)
        .function("pressKey", &PageGame::pressKey)
        .function("releaseKey", &PageGame::releaseKey)
        .function("holdShift", &PageGame::holdShift)
        .function("type", &PageGame::type)
        .function("paste", &PageGame::paste)
        .function("pressMouse", &PageGame::pressMouse)
        .function("moveMouse", &PageGame::moveMouse)
        .function("releaseMouse", &PageGame::releaseMouse)
        .function("turnWheel", &PageGame::turnWheel)
        .function("pressFinger", &PageGame::pressFinger)
        .function("moveFinger", &PageGame::moveFinger)
        .function("liftFinger", &PageGame::liftFinger)
        .function("expectTouch", &PageGame::expectTouch)
        .function("pressPad", &PageGame::pressPad)
        .function("tiltPad", &PageGame::tiltPad)
        .function("resize", &PageGame::resize)
        .function("loseFocus", &PageGame::loseFocus)
        .function("show", &PageGame::show)
        .function("openFile", &PageGame::openFile)
        .function("openLink", &PageGame::openLink)
        .function("filesChanged", &PageGame::filesChanged)
        .function("warn", &PageGame::warn);
}

} // namespace clew
