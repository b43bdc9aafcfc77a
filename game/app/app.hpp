#pragma once

#include "game/app/link_opener.hpp"
#include "game/app/router.hpp"

#include <set>

namespace clew {

/// The whole game without its window. The main loop gives it input and time, and asks it for frames.
class App {
public:
    App(Surface& surface, Host& host, Folders folders, std::function<Date()> today, const Launch& launch);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    /// The screens are closed first, because they use the other members.
    ~App();

    /// Shows each different warning once.
    void warn(const std::string& warning) { warn_(warning); }

    /// Pointer positions are in pixels.
    void handle(const Input& input);
    /// The browser's Back: closes the top screen, unless that must ask first or be seen through.
    void goBack();
    /// Reads again what another running game may have stored.
    void filesChanged();

    /// Call it after any input and before the next frame.
    void update(Seconds elapsed);
    void draw() { stack_.draw(); }

    bool needsDraw() const { return visible_ && stack_.needsDraw(); }
    /// How long the loop may sleep. None is until the next input.
    std::optional<Seconds> sleepLimit() const;
    std::string title() const;
    /// Whether play, the editor or the Lab is open.
    bool showsMaze() const;
    bool finished() const { return stopped_ || router_.exited(); }

    ScreenStack& stack() { return stack_; }
    Profile& profile() { return profile_; }

private:
    Preferences preferences() const;
    void handleWaiting();
    /// In the editor and in a text field, a paste is the screen's own.
    bool isPasteToOpen(const Input& input);
    void retryFailedSaves(Seconds elapsed);

    Folders folders_;
    std::set<std::string> warned_;
    std::vector<std::string> warnings_; ///< Not shown yet.
    Warn warn_;
    Profile profile_;
    ScreenStack stack_;
    Context context_;
    Router router_;
    LinkOpener links_;

    std::deque<Input> waiting_; ///< Files, links, pastes and requests to quit that wait for a save to end.
    Seconds sinceFailedSave_ = 0;
    bool visible_ = true;
    bool stopped_ = false;
};

} // namespace clew
