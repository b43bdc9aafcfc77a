#include "game/app/app.hpp"

#include "engine/text/utf8.hpp"
#include "game/shell/maze_screen.hpp"
#include "game/storage/migrations/unlisted_levels.hpp"
#include "game/ui/widgets/dialog.hpp"

#include <fmt/format.h>

namespace clew {

App::App(Surface& surface, Host& host, Folders folders, std::function<Date()> today, const Launch& launch)
    : folders_(std::move(folders)), warn_([this](const std::string& warning) {
          // It waits for update(), so that it lands on top of any screen that is being opened now.
          if (warned_.insert(warning).second) warnings_.push_back(warning);
      }),
      profile_(folders_, warn_),
      stack_(
          surface, host, [this] { return preferences(); }, [this](Scope scope) { router_.showHelp(scope); }),
      context_{stack_, profile_,         folders_,
               warn_,  std::move(today), [this](const Destination& where) { router_.go(where); }},
      router_(stack_, context_), links_(stack_, context_) {
    if (host.browser() != nullptr) {
        for (const auto& [from, to] : rescueUnlistedLevels(folders_))
            warn_(fmt::format("The map could not list {}, so it is now {}.", from.filename().string(),
                              to.filename().string()));
    }
    router_.begin(launch);
}

App::~App() {
    stack_.closeAll();
    removeFile(folders_.inbox);
}

bool App::isPasteToOpen(const Input& input) {
    const auto* key = std::get_if<KeyDown>(&input);
    return key != nullptr && !key->repeat &&
           stack_.bindings().commandFor(*key, stack_.top().scope()) == Command::openPasted &&
           !stack_.typingBox();
}

Preferences App::preferences() const {
    const Settings& settings = profile_.settings();
    const Theme& theme = themes.at(themeIndex(settings.theme));
    return {settings.flatDrawing ? theme.flattened() : theme, settings.textSize / 100.0,
            settings.reducedMotion, settings.volume / 100.0, settings.keys};
}

void App::handle(const Input& input) {
    if (const auto* change = std::get_if<VisibilityChanged>(&input)) visible_ = change->visible;
    if (std::holds_alternative<StopDemanded>(input)) {
        stopped_ = true;
    } else if (std::holds_alternative<FileDropped>(input) || std::holds_alternative<LinkOpened>(input) ||
               std::holds_alternative<QuitAsked>(input) || isPasteToOpen(input)) {
        waiting_.push_back(input);
        handleWaiting();
    } else {
        stack_.handle(input);
    }
}

void App::goBack() {
    // In play Esc opens the pause menu, from which Back would never get out.
    if (stack_.top().scope() == Scope::play && !stack_.top().isOverlay()) {
        stack_.close(stack_.top());
        stack_.settle();
        return;
    }
    stack_.cancel();
}

bool App::showsMaze() const {
    return stack_.find<MazeScreen>() != nullptr;
}

void App::filesChanged() {
    profile_.reread();
    stack_.filesChanged();
    stack_.redraw();
}

void App::handleWaiting() {
    for (; !waiting_.empty() && std::ranges::all_of(stack_.screens(), &Screen::mayBeClosed);
         waiting_.pop_front()) {
        stack_.later([this, input = waiting_.front()] {
            if (const auto* dropped = std::get_if<FileDropped>(&input)) {
                if (stack_.screens().empty() || !stack_.screens().back()->takeFile(dropped->path))
                    router_.openDropped(dropped->path);
            } else if (const auto* link = std::get_if<LinkOpened>(&input)) {
                router_.closeOverlays();
                links_.open({link->level, link->check});
            } else if (std::holds_alternative<KeyDown>(input)) {
                router_.go(ToPasted{});
            } else {
                router_.go(ToExit{});
            }
        });
        stack_.settle();
        stack_.redraw();
    }
}

void App::retryFailedSaves(Seconds elapsed) {
    sinceFailedSave_ = profile_.hasFailedSaves() ? sinceFailedSave_ + elapsed : 0;
    if (sinceFailedSave_ < retryDelay) return;
    sinceFailedSave_ = 0;
    profile_.retryFailedSaves();
}

void App::update(Seconds elapsed) {
    stack_.update(elapsed);

    const std::size_t screens = stack_.screens().size();
    const bool wasWaiting = !waiting_.empty();
    handleWaiting();
    router_.offerDrafts();
    links_.updateAddress();
    retryFailedSaves(elapsed);
    const bool writing = profile_.runs().poll();
    const char* advice =
        !profile_.hasFailedSaves() ? ""
        : stack_.host().browser() != nullptr
            ? "\nClew goes on trying until this tab closes. Save a backup, in Settings, keeps it for sure."
            : "\nClew goes on trying until it is closed.";
    for (const std::string& warning : std::exchange(warnings_, {}))
        showMessage(stack_, "A problem with a file", warning + advice);
    stack_.settle();
    if (wasWaiting || stack_.screens().size() != screens) stack_.update(0);
    if (writing || !warnings_.empty()) stack_.wakeAfter(0.02);
    if (profile_.hasFailedSaves()) stack_.wakeAfter(retryDelay - sinceFailedSave_);
}

std::optional<Seconds> App::sleepLimit() const {
    constexpr Seconds unseen = 0.25; // nobody is watching, so work need only be collected now and then
    const std::optional<Seconds> limit = stack_.sleepLimit();
    return limit && !visible_ ? std::max(*limit, unseen) : limit;
}

std::string App::title() const {
    const std::string name = stack_.title();
    return name.empty() ? "Clew" : legible(name) + " - Clew";
}

} // namespace clew
