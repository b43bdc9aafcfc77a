#include "game/screens/app.hpp"

#include "engine/text/utf8.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/navigation.hpp"

#include <algorithm>
#include <utility>

namespace clew {
namespace {

constexpr Seconds fadeTime = 0.14;

} // namespace

App::App(Surface& surface, Host& host, Folders folders, std::function<Date()> today)
    : surface_(surface), host_(host), folders_(std::move(folders)), today_(std::move(today)),
      profile_(folders_, warner()) {}

App::~App() {
    if (!screens_.empty()) screens_.back()->interrupt();
}

void App::handle(Input input) {
    guarded([&] {
        // Input can come faster than frames, and must meet the controls as they now are.
        if (!std::holds_alternative<PointerMoved>(input)) layOut();
        std::visit(
            [&](auto& event) {
                if constexpr (requires { event.at; }) event.at = event.at * (1 / scale_);
            },
            input);
        dispatch(input);
    });
    needsDraw_ = layoutIsStale_ = true;
    settle();
}

void App::dispatch(const Input& input) {
    if (const auto* key = std::get_if<KeyDown>(&input)) usingPad_ = key->name.starts_with("Pad ");
    if (std::holds_alternative<FocusLost>(input)) screens_.back()->interrupt();
    if (std::holds_alternative<KeyDown>(input) || std::holds_alternative<PointerDown>(input)) {
        noticeLeft_ = std::min(noticeLeft_, 1.2); // the user has moved on, and wants the keys that it covers
    }

    if (const auto* dropped = std::get_if<FileDropped>(&input)) {
        openDropped(*this, dropped->path);
    } else if (std::holds_alternative<QuitAsked>(input)) {
        leaveThen(*this, [this] { quit(); });
    } else {
        screens_.back()->handle(input);
    }
}

void App::update(Seconds elapsed) {
    sleepLimit_.reset();
    awaitingWork_ = false;
    if (isFading()) animate();
    fadeLeft_ -= elapsed;
    if (noticeLeft_ > 0 && noticeLeft_ <= elapsed) redraw();
    noticeLeft_ -= elapsed;

    guarded([&] {
        for (const std::unique_ptr<Screen>& screen : screens_) screen->update(elapsed);
        if (profile_.poll()) wakeAfter(0.02);
    });
    for (const std::string& warning : std::exchange(warnings_, {}))
        showMessage(*this, "Stored data", warning);
    if (!requests_.empty()) wakeAfter(0); // a new screen has not had its say yet
    settle();
    if (noticeLeft_ > 0) wakeAfter(noticeLeft_);
}

void App::guarded(const Action& action) {
    try {
        action();
    } catch (const std::bad_alloc&) {
        notify("There is not enough memory for that. Your work is as it was"); // a dialog would need more
    } catch (const std::system_error& failure) { // no memory for a thread, as a rule
        notify(failure.what());
    }
}

void App::settle() {
    while (!requests_.empty()) {
        const Action request = std::move(requests_.front());
        requests_.pop_front();
        guarded(request);
    }
}

void App::push(std::unique_ptr<Screen> screen) {
    if (!screens_.empty()) screens_.back()->interrupt();
    screens_.push_back(std::move(screen));
    stackChanged(!screens_.back()->isOverlay());
}

void App::close(const Screen& screen) {
    later([this, closing = &screen] {
        const auto found = std::ranges::find(screens_, closing, &std::unique_ptr<Screen>::get);
        if (found == screens_.end() || found == screens_.begin()) return;
        const bool wasOverlay = (*found)->isOverlay();
        (*found)->interrupt();
        screens_.erase(found);
        stackChanged(!wasOverlay);
    });
}

void App::returnTo(const Screen& screen) {
    for (std::size_t i = screens_.size() - 1; i > 0 && screens_[i].get() != &screen; --i) close(*screens_[i]);
}

void App::stackChanged(bool fades) {
    if (fades && hasDrawn_ && !reducedMotion()) fadeLeft_ = fadeTime;
    needsDraw_ = layoutIsStale_ = true;
}

Canvas App::makeCanvas() {
    Canvas canvas(surface_, themes.at(themeIndex(profile_.settings().theme)),
                  profile_.settings().textSize / 100.0);
    scale_ = canvas.scale();
    return canvas;
}

void App::layOut() {
    if (!std::exchange(layoutIsStale_, false)) return;
    Canvas canvas = makeCanvas();
    const Canvas::Clip nothing(canvas, {});
    screens_.back()->controls.clear();
    screens_.back()->draw(canvas);
}

bool App::isTyping() {
    if (!screens_.back()->isOverlay()) return false;
    layOut();
    return screens_.back()->controls.isTyping();
}

void App::draw() {
    Canvas canvas = makeCanvas();
    const Color background = canvas.theme().background;
    canvas.fill(canvas.bounds(), background);

    // Of several overlays only the top one shows, so that no text lies over other text.
    auto base = screens_.rbegin();
    while ((*base)->isOverlay()) ++base;
    guarded([&] {
        (*base)->controls.clear();
        (*base)->draw(canvas);
        if (isFading()) canvas.fill(canvas.bounds(), background.faded(0.8 * fadeLeft_ / fadeTime));
        if (screens_.back()->isOverlay()) {
            screens_.back()->controls.clear();
            screens_.back()->draw(canvas);
        }
    });
    if (noticeLeft_ > 0) drawNotice(canvas);
    needsDraw_ = layoutIsStale_ = false;
    hasDrawn_ = true;
}

void App::drawNotice(Canvas& canvas) {
    // Over the keys at the bottom, where it hides none of the maze.
    const Rect strip = canvas.bounds().cutBottom(50);
    const double width =
        std::min(canvas.measure(notice_, type::body) + 40, strip.width - 2 * spacing::margin);
    const Rect pill = Rect::around(strip.centre() - Point{0, 4}, width, 34);
    canvas.fill(strip, canvas.theme().background);
    canvas.rounded(pill, 17, canvas.theme().text);
    canvas.text(notice_, pill.inset(16, 0), type::body, canvas.theme().background, Align::centre);
}

std::string App::title() const {
    for (std::size_t i = screens_.size(); i-- > 0;) {
        if (const std::string name = screens_[i]->title(); !name.empty()) return legible(name) + " - Clew";
    }
    return "Clew";
}

void App::animate() {
    redraw();
    wakeAfter(0);
}

void App::awaitWork() {
    awaitingWork_ = true;
    animate(); // its progress
}

void App::notify(std::string text) {
    noticeLeft_ = 1.5 + 0.035 * static_cast<double>(std::min<std::size_t>(text.size(), 150));
    notice_ = std::move(text);
    redraw();
}

Warn App::warner() {
    return [this](const std::string& warning) {
        // It waits for update(), so that it lands on top of any screen that is being opened now.
        if (warned_.insert(warning).second) warnings_.push_back(warning);
    };
}

void App::play(Sound sound) {
    const double volume = profile_.settings().volume / 100.0;
    if (volume > 0) host_.play(sound, volume);
}

} // namespace clew
