#pragma once

#include "game/ui/outline.hpp"
#include "game/ui/screen.hpp"

#include <deque>
#include <vector>

namespace clew {

/// The user's choices, as far as the window needs them.
struct Preferences {
    Theme theme;
    double textSize; ///< 1 is normal.
    bool reducedMotion;
    double volume; ///< From 0 to 1.
    const KeyChanges& keys;
};

/// The screens that are open, one above another. It gives them input, time and a canvas.
class ScreenStack final : public Ui {
public:
    ScreenStack(Surface& surface, Host& host, std::function<Preferences()> preferences,
                std::function<void(Scope)> showHelp);

    /// Pointer positions are in pixels.
    void handle(Input input);
    void update(Seconds elapsed);
    void draw();
    /// Carries out what has been asked for.
    void settle();

    bool needsDraw() const { return needsDraw_; }
    bool isFading() const { return fadeLeft_ > 0; }
    bool isAwaitingWork() const { return awaitingWork_; }
    /// How long the loop may sleep. None is until the next input.
    std::optional<Seconds> sleepLimit() const { return sleepLimit_; }
    Theme theme() const { return preferences_().theme; }

    /// That of the highest screen that has one.
    std::string title() const;
    /// The top screen, for a screen reader.
    std::vector<Element> outline();
    /// Presses a control of the top screen, by its place among them.
    void press(std::size_t control);
    /// Does what Esc does, though no key has been used.
    void cancel();

    /// What has been said since the last call. If nobody listens, only the latest sentences are kept.
    std::vector<std::string> takeSpoken() { return std::exchange(spoken_, {}); }

    /// Where text is being typed, in pixels.
    std::optional<PixelRect> typingBox();

    const std::vector<std::unique_ptr<Screen>>& screens() const { return screens_; }
    Screen& top() const { return *screens_.back(); }
    /// Closes every screen above this one.
    void returnTo(const Screen& screen);
    /// See Screen::filesChanged.
    void filesChanged();
    /// At once, for the end of the program.
    void closeAll();

    /// The highest screen of a type, or null.
    template <class Kind>
    Kind* find() const {
        for (std::size_t i = screens_.size(); i-- > 0;) {
            if (auto* found = dynamic_cast<Kind*>(screens_[i].get())) return found;
        }
        return nullptr;
    }

    void later(Action action) override { requests_.push_back(std::move(action)); }
    void push(std::unique_ptr<Screen> screen) override;
    void close(const Screen& screen) override;
    void showHelp(Scope scope) override { showHelp_(scope); }
    bool isTop(const Screen& screen) const override { return screens_.back().get() == &screen; }
    void redraw() override { needsDraw_ = layoutIsStale_ = true; }
    void wakeAfter(Seconds delay) override { sleepLimit_ = std::min(sleepLimit_.value_or(delay), delay); }
    void awaitWork() override;
    void notify(std::string text) override;
    void say(std::string text) override;
    void play(Sound sound) override;
    Host& host() override { return host_; }
    Viewport viewport() const override { return Canvas::viewportOf(surface_, preferences_().textSize); }
    Bindings bindings() override { return {preferences_().keys, host_}; }
    bool reducedMotion() const override { return preferences_().reducedMotion; }
    bool usingPad() const override { return usingPad_; }
    bool usingTouch() const override { return usingTouch_; }

private:
    Canvas makeCanvas() { return {surface_, preferences_().theme, preferences_().textSize}; }

    void stackChanged(bool fades);
    void dispatch(const Input& input);
    void passOnTypedAhead();
    void drawScreen(Screen& screen, Canvas& canvas);
    void layOut();
    /// A press on a notice dismisses it, and must not reach what it hides. True for any part of that press.
    bool noticeTakes(const Input& input);
    void drawNotice(Canvas& canvas);
    void survivingLackOfMemory(const Action& action);

    Surface& surface_;
    Host& host_;
    std::function<Preferences()> preferences_;
    std::function<void(Scope)> showHelp_;
    std::deque<Action> requests_;
    std::vector<std::unique_ptr<Screen>> screens_;

    std::deque<KeyDown> typedAhead_;
    const Screen* typedFor_ = nullptr;

    std::string notice_;
    std::vector<std::string> spoken_;
    std::vector<Caption> captions_; ///< Of the screen that was drawn last.
    Seconds noticeLeft_ = 0;
    Seconds fadeLeft_ = 0;
    std::optional<Seconds> sleepLimit_;
    bool noticeIsHeld_ = false;
    bool needsDraw_ = true;
    bool layoutIsStale_ = true;
    bool hasDrawn_ = false;
    bool awaitingWork_ = false;
    bool usingPad_ = false;
    bool usingTouch_ = false;
};

} // namespace clew
