#include "tests/game/harness.hpp"

#include "game/ui/widgets/scrolling_screen.hpp"

#include <algorithm>
#include <sstream>
#include <thread>

namespace clew::test {

void FakeDesktop::fill(PixelRect rect, Color color) {
    ++shapesDrawn;
    // The background, a card's backdrop and a notice each cover what was drawn before them.
    const bool isNotice = std::ranges::count(themes, color, &Theme::panel) > 0 &&
                          rect.width > 0.8 * window.width && rect.height < 100;
    if (rect.width != window.width && !isNotice) return;
    const Rect covered{1.0 * rect.x, 1.0 * rect.y, 1.0 * rect.width, 1.0 * rect.height};
    std::erase_if(labels, [&](const Label& label) { return !label.box.within(covered).empty(); });
}

void FakeDesktop::text(const std::string& text, Font font, int left, int middle, Color /*color*/) {
    const auto& [fontBefore, textBefore] = lastMeasured_.front();
    const bool isShrunk = textBefore == text && fontBefore.pixels == font.pixels + 1;
    Rect box{1.0 * left, middle - font.pixels / 2.0, 1.0 * measure(text, font), 1.0 * font.pixels};
    // What scrolls under a bar is hidden there. What runs off the window is a fault, and is kept whole.
    if (clip_.height < window.height) box = box.within({box.x, 1.0 * clip_.y, box.width, 1.0 * clip_.height});
    if (!box.empty()) labels.push_back({text, box, isShrunk, box.height < font.pixels - 0.5});
}

int FakeDesktop::measure(const std::string& text, Font font) {
    lastMeasured_ = {lastMeasured_.back(), {font, text}};
    const auto [entry, isNew] = widths_.try_emplace({font, text}, 0);
    if (isNew) entry->second = fonts_.measure(text, font);
    return entry->second;
}

void Game::start(const Launch& launch) {
    app.reset();
    app = std::make_unique<App>(desktop, desktop, folders, [this] { return today; }, launch);
    finishWork();
}

void Game::finishWork() const {
    app->update(0);
    while (app->stack().isAwaitingWork()) {
        std::this_thread::sleep_for(std::chrono::microseconds(200));
        app->update(0);
    }
}

void Game::finishWrites() const {
    while (app->profile().runs().poll()) std::this_thread::yield();
    app->update(0);
}

void Game::sendWithoutWaiting(const Input& input) const {
    app->handle(input);
    app->update(0);
}

void Game::send(const Input& input) const {
    app->handle(input);
    finishWork();
}

void Game::press(std::string_view keys) const {
    std::istringstream list{std::string(keys)};
    for (std::string name; list >> name;) {
        const Modifiers modifiers{has(name, "Shift+"), has(name, "Ctrl+")};
        if (name.size() > 1) name = name.substr(name.rfind('+') + 1);
        if (name.starts_with("Pad")) name.insert(3, 1, ' ');
        send(KeyDown{name, name, modifiers});
        send(KeyUp{name});
    }
}

void Game::walk(std::string_view moves) const {
    const std::map<char, std::string> arrows{
        {'U', "Up"}, {'R', "Right"}, {'D', "Down"}, {'L', "Left"}, {'W', "Space"}};
    for (const char move : moves) press(arrows.at(move));
}

void Game::drag(const std::vector<Point>& path, Button button, Modifiers modifiers) const {
    send(PointerMoved{path.front()});
    send(PointerDown{path.front(), button, modifiers});
    for (const Point point : path) send(PointerMoved{point});
    send(PointerUp{path.back(), button});
}

void Game::slide(const std::vector<Point>& path) const {
    send(PointerDown{.at = path.front(), .byTouch = true});
    for (const Point point : path) send(PointerMoved{point});
    send(PointerUp{path.back()});
}

void Game::wait(Seconds time) const {
    constexpr Seconds frame = 0.02;
    for (long frames = std::lround(time / frame); frames > 0; --frames) app->update(frame);
    finishWork();
}

std::string Game::screen() {
    app->update(0);
    if (app->stack().isFading()) wait(0.2);
    desktop.labels.clear();
    desktop.sprites.clear();
    app->draw();
    std::string text;
    for (const Label& label : desktop.labels) text += label.text + '\n';
    return text;
}

Point Game::locate(std::string_view label) {
    const std::string text = screen();
    // In a scene, S and F are pictures.
    if (const auto* shown = dynamic_cast<MazeScreen*>(&app->stack().top());
        shown != nullptr && shown->scope() != Scope::lab && (label == "S" || label == "F")) {
        const Maze maze = top<MazeScreen>().currentLevel().maze();
        return locate(label == "S" ? maze.start() : maze.finish());
    }
    const bool scrolls = isOnTop<ScrollingScreen>();
    const auto find = [&] {
        std::optional<Point> last;
        for (const Label& drawn : desktop.labels) {
            if (drawn.text == label && !(scrolls && drawn.isPartlyHidden)) last = drawn.box.centre();
        }
        return last;
    };
    std::optional<Point> topmost = find();
    for (int turn = 0; scrolls && !topmost && turn < 60; ++turn) {
        send(WheelTurned{{}, turn == 0 ? 1000.0 : -1.0});
        screen();
        topmost = find();
    }
    if (!topmost) throw std::logic_error(std::string(label) + " is not on the screen:\n" + text);
    return *topmost;
}

Point Game::locate(Square square) {
    screen();
    return top<MazeScreen>().projection().middleOf(square) * app->stack().viewport().scale;
}

void Game::click(std::string_view label) {
    click(locate(label));
}

} // namespace clew::test
