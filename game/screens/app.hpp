#pragma once

#include "game/screens/screen.hpp"
#include "game/storage/profile.hpp"

#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <vector>

namespace clew {

/// The whole game without its window: a stack of screens, and what they share.
class App {
public:
    App(Surface& surface, Host& host, Folders folders, std::function<Date()> today);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    // For the main loop.

    /// Pointer positions are in pixels.
    void handle(Input input);
    void update(Seconds elapsed);
    void draw();
    bool needsDraw() const { return needsDraw_; }
    bool isFading() const { return fadeLeft_ > 0; }
    /// How long the loop may sleep. None is until the next input.
    std::optional<Seconds> sleepLimit() const { return sleepLimit_; }
    std::string title() const;
    bool isTyping();
    bool finished() const { return finished_; }

    // For screens. A change to the stack is only asked for, and happens once the caller has returned.

    template <class NewScreen, class... Arguments>
    void open(const Arguments&... arguments) {
        later([this, arguments...] { push(std::make_unique<NewScreen>(*this, arguments...)); });
    }
    void close(const Screen& screen);
    /// Closes every screen above this one.
    void returnTo(const Screen& screen);
    void later(Action action) { requests_.push_back(std::move(action)); }
    /// Carries out what has been asked for.
    void settle();
    void quit() { finished_ = true; }

    const std::vector<std::unique_ptr<Screen>>& screens() const { return screens_; }
    bool isTop(const Screen& screen) const { return screens_.back().get() == &screen; }
    /// The highest screen of a type, or null.
    template <class Kind>
    Kind* find() const {
        for (std::size_t i = screens_.size(); i-- > 0;) {
            if (auto* found = dynamic_cast<Kind*>(screens_[i].get())) return found;
        }
        return nullptr;
    }

    void redraw() { needsDraw_ = true; }
    /// From update(): asks for another within this time.
    void wakeAfter(Seconds delay) { sleepLimit_ = std::min(sleepLimit_.value_or(delay), delay); }
    /// From update(): something is moving.
    void animate();
    /// From update(): work on another thread is awaited.
    void awaitWork();
    bool isAwaitingWork() const { return awaitingWork_; }

    /// A line that shows for a few seconds.
    void notify(std::string text);
    /// Shows each different warning once, in a dialog.
    Warn warner();
    void play(Sound sound);

    Host& host() { return host_; }
    Profile& profile() { return profile_; }
    const Folders& folders() const { return folders_; }
    Date today() const { return today_(); }
    Bindings bindings() { return {profile_.settings().keys, host_}; }
    bool reducedMotion() const { return profile_.settings().reducedMotion; }
    /// The last key was a controller's, so labels name its buttons.
    bool usingPad() const { return usingPad_; }

private:
    Canvas makeCanvas();
    void push(std::unique_ptr<Screen> screen);
    void stackChanged(bool fades);
    void dispatch(const Input& input);
    void layOut();
    void drawNotice(Canvas& canvas);
    void guarded(const Action& action);

    Surface& surface_;
    Host& host_;
    Folders folders_;
    std::function<Date()> today_;
    std::deque<Action> requests_;
    std::set<std::string> warned_;
    std::vector<std::string> warnings_; ///< Not shown yet.
    Profile profile_;
    std::vector<std::unique_ptr<Screen>> screens_;

    std::string notice_;
    Seconds noticeLeft_ = 0;
    Seconds fadeLeft_ = 0;
    std::optional<Seconds> sleepLimit_;
    double scale_ = 1;
    bool needsDraw_ = true;
    bool layoutIsStale_ = true;
    bool hasDrawn_ = false;
    bool awaitingWork_ = false;
    bool usingPad_ = false;
    bool finished_ = false;
};

} // namespace clew
