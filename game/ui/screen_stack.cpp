#include "game/ui/screen_stack.hpp"

#include "game/ui/widgets/widgets.hpp"

#include <algorithm>
#include <utility>

namespace clew {
namespace {

constexpr Seconds fadeTime = 0.14;

} // namespace

ScreenStack::ScreenStack(Surface& surface, Host& host, std::function<Preferences()> preferences,
                         std::function<void(Scope)> showHelp)
    : surface_(surface), host_(host), preferences_(std::move(preferences)), showHelp_(std::move(showHelp)) {}

void ScreenStack::filesChanged() {
    for (const std::unique_ptr<Screen>& screen : screens_) screen->filesChanged();
}

void ScreenStack::closeAll() {
    requests_.clear();
    if (!screens_.empty()) top().interrupt();
    while (!screens_.empty()) screens_.pop_back(); // an overlay may refer to the screen below it
}

void ScreenStack::handle(Input input) {
    // Input can come faster than frames, and must meet the view and the controls as they now are.
    if (layoutIsStale_ && !std::holds_alternative<PointerMoved>(input)) {
        update(0);
        layOut();
    }
    std::visit(
        [scale = viewport().scale](auto& event) {
            if constexpr (requires { event.at; }) event.at = event.at * (1 / scale);
            if constexpr (requires { event.from; }) event.from = event.from * (1 / scale);
        },
        input);
    dispatch(input);
}

void ScreenStack::dispatch(const Input& input) {
    const auto* key = std::get_if<KeyDown>(&input);
    if (key != nullptr) usingPad_ = key->name.starts_with("Pad ");
    if (key != nullptr && !top().controls.isTyping()) usingTouch_ = false;
    if (const auto* down = std::get_if<PointerDown>(&input)) usingTouch_ = down->byTouch;
    if (std::holds_alternative<TouchExpected>(input)) usingTouch_ = true;
    if (noticeTakes(input)) return;
    if (key != nullptr || std::holds_alternative<PointerDown>(input))
        noticeLeft_ = std::min(noticeLeft_, 1.2); // end the notice soon, since it covers the keys

    if (key != nullptr && !top().isShowing()) {
        typedFor_ = screens_[screens_.size() - 2].get();
        if (!key->repeat) typedAhead_.push_back(*key);
        return;
    }
    survivingLackOfMemory([&] {
        if (std::holds_alternative<FocusLost>(input)) top().interrupt();
        top().handle(input);
    });
    redraw();
    settle();
}

/// A key must not answer a question that the user has not seen, so it goes to the screen it was
/// meant for or to none.
void ScreenStack::passOnTypedAhead() {
    while (!typedAhead_.empty() && top().isShowing()) {
        const KeyDown key = typedAhead_.front();
        typedAhead_.pop_front();
        if (&top() != typedFor_) continue;
        layOut();
        dispatch(key);
        dispatch(KeyUp{key.position});
        wakeAfter(0);
    }
}

void ScreenStack::update(Seconds elapsed) {
    sleepLimit_.reset();
    awaitingWork_ = false;
    if (isFading()) animate();
    fadeLeft_ -= elapsed;
    if (noticeLeft_ > 0 && noticeLeft_ <= elapsed) redraw();
    noticeLeft_ -= elapsed;

    // A screen that opens now has its update too, before anything is drawn.
    for (bool again = true; again; elapsed = 0) {
        for (const std::unique_ptr<Screen>& screen : screens_)
            survivingLackOfMemory([&] { screen->update(elapsed); });
        again = !requests_.empty() || (!typedAhead_.empty() && top().isShowing());
        settle();
        passOnTypedAhead();
    }
    if (noticeLeft_ > 0) wakeAfter(noticeLeft_);
}

void ScreenStack::survivingLackOfMemory(const Action& action) {
    try {
        action();
    } catch (const std::bad_alloc&) {
        notify("There is not enough memory for that. Your work is as it was"); // a dialog would need more
    }
}

void ScreenStack::settle() {
    while (!requests_.empty()) {
        const Action request = std::move(requests_.front());
        requests_.pop_front();
        survivingLackOfMemory(request);
    }
}

void ScreenStack::push(std::unique_ptr<Screen> screen) {
    if (!screens_.empty()) top().interrupt();
    screens_.push_back(std::move(screen));
    stackChanged(!top().isOverlay());
}

void ScreenStack::close(const Screen& screen) {
    later([this, closing = &screen] {
        const auto found = std::ranges::find(screens_, closing, &std::unique_ptr<Screen>::get);
        if (found == screens_.end() || found == screens_.begin()) return;
        if (closing == typedFor_) typedAhead_.clear();
        const bool wasOverlay = (*found)->isOverlay();
        (*found)->interrupt();
        screens_.erase(found);
        stackChanged(!wasOverlay);
    });
}

void ScreenStack::returnTo(const Screen& screen) {
    for (std::size_t i = screens_.size() - 1; i > 0 && screens_[i].get() != &screen; --i) close(*screens_[i]);
}

void ScreenStack::stackChanged(bool fades) {
    if (fades && hasDrawn_ && !reducedMotion()) fadeLeft_ = fadeTime;
    redraw();
}

void ScreenStack::layOut() {
    if (!std::exchange(layoutIsStale_, false)) return;
    Canvas canvas = makeCanvas();
    const Canvas::Clip nothing(canvas, {});
    survivingLackOfMemory([&] { drawScreen(top(), canvas); });
}

void ScreenStack::drawScreen(Screen& screen, Canvas& canvas) {
    captions_.clear();
    screen.controls.clear();
    canvas.record(captions_);
    screen.draw(canvas);
}

std::vector<Element> ScreenStack::outline() {
    layOut();
    return outlineOf(top().controls, captions_);
}

void ScreenStack::press(std::size_t control) {
    layOut();
    top().controls.focusOn(control);
    if (const Action action = top().controls.all()[control].press) survivingLackOfMemory(action);
    dispatch(WindowChanged{}); // so that the screen sees what has changed
}

void ScreenStack::cancel() {
    const bool wasTouch = usingTouch_;
    handle(KeyDown{"Esc", "Esc", {}});
    usingTouch_ = wasTouch;
}

std::optional<PixelRect> ScreenStack::typingBox() {
    if (!top().isOverlay()) return std::nullopt;
    layOut();
    const std::optional<Rect> box = top().controls.typingBox();
    if (!box) return std::nullopt;
    const auto pixels = [scale = viewport().scale](double units) { return static_cast<int>(units * scale); };
    return PixelRect{pixels(box->x), pixels(box->y), pixels(box->width), pixels(box->height)};
}

void ScreenStack::draw() {
    Canvas canvas = makeCanvas();
    const Color background = canvas.theme().background;
    canvas.fill(canvas.bounds(), background);

    // Of several overlays only the top one shows, so that no text lies over other text.
    const auto base = std::ranges::find_if(screens_.rbegin(), screens_.rend(),
                                           [](const auto& screen) { return !screen->isOverlay(); });
    const auto overlay =
        std::ranges::find_if(screens_.rbegin(), base, [](const auto& screen) { return screen->isShowing(); });
    survivingLackOfMemory([&] {
        drawScreen(**base, canvas);
        if (isFading()) canvas.fill(canvas.bounds(), background.faded(0.8 * fadeLeft_ / fadeTime));
        if (overlay != base) drawScreen(**overlay, canvas);
    });
    const Canvas::Captioned unrecorded(canvas, {}, {}); // a tip or a notice is no part of the screen
    if (const Control* control = top().controls.tipped()) drawTip(canvas, *control);
    if (noticeLeft_ > 0) drawNotice(canvas);
    needsDraw_ = layoutIsStale_ = false;
    hasDrawn_ = true;
}

bool ScreenStack::noticeTakes(const Input& input) {
    if (const auto* down = std::get_if<PointerDown>(&input)) {
        noticeIsHeld_ = noticeLeft_ > 0 && top().noticeBox().contains(down->at);
        if (noticeIsHeld_) {
            noticeLeft_ = 0;
            redraw();
        }
        return noticeIsHeld_;
    }
    if (std::holds_alternative<PointerUp>(input)) return std::exchange(noticeIsHeld_, false);
    if (std::holds_alternative<FocusLost>(input) || std::holds_alternative<Pinched>(input))
        noticeIsHeld_ = false;
    return noticeIsHeld_ && std::holds_alternative<PointerMoved>(input);
}

void ScreenStack::drawNotice(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    const Rect box = top().noticeBox().inset(6, 3);
    canvas.rounded(box, spacing::controlRadius, theme.panel);
    canvas.outline(box, spacing::controlRadius, 2, theme.accent);
    const Rect room = box.inset(10, 3);
    const std::vector<std::string> lines = canvas.wrap(notice_, type::small, room.width);
    if (lines.size() != 2) {
        canvas.text(notice_, room, type::body, theme.text, Align::centre);
        return;
    }
    for (int row = 0; const std::string& line : lines)
        canvas.text(line, room.row(row++, 2, 0), type::small, theme.text, Align::centre);
}

std::string ScreenStack::title() const {
    for (std::size_t i = screens_.size(); i-- > 0;) {
        if (std::string name = screens_[i]->title(); !name.empty()) return name;
    }
    return {};
}

void ScreenStack::awaitWork() {
    awaitingWork_ = true;
    animate(); // its progress
}

void ScreenStack::notify(std::string text) {
    noticeLeft_ =
        text.empty() ? 0 : 1.5 + 0.035 * static_cast<double>(std::min<std::size_t>(text.size(), 150));
    notice_ = text;
    say(std::move(text));
    redraw();
}

void ScreenStack::say(std::string text) {
    constexpr std::size_t mostKept = 6;
    if (text.empty()) return;
    if (spoken_.size() == mostKept) spoken_.erase(spoken_.begin());
    spoken_.push_back(std::move(text));
}

void ScreenStack::play(Sound sound) {
    if (const double volume = preferences_().volume; volume > 0) host_.play(sound, volume);
}

} // namespace clew
