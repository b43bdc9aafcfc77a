#include "game/shell/maze_screen.hpp"

#include "game/ui/widgets/widgets.hpp"

#include <utility>

namespace clew {

Frame::Frame(const Rect& window, bool forTouch)
    : body(window.inset(spacing::margin, 0)), hintsAreButtons(forTouch) {
    if (isNarrow(window) || isShort(window)) {
        // No tabs: the pause menu leads to the editor and the Lab.
        body = window.inset(8, 6);
        hints = isShort(window) ? body.cutRight(96, 6) : body.cutBottom(58, 6);
        hintsAreButtons = true;
        names = body.cutTop(50).inset(6, 0);
        corner = names.cutRight(isShort(window) ? 240 : 150, 6);
        return;
    }
    const bool roomy = body.height >= 720;
    const Rect header = body.cutTop(roomy ? 80 : 70, roomy ? 8 : 0).inset(8, 0);
    hints = forTouch ? body.cutBottom(72).inset(0, 10) : body.cutBottom(roomy ? 60 : 54).inset(8, 0);
    tabs = Rect::around(header.centre(), body.width < 900 ? 198 : 240, 40);

    Rect line = Rect::around(header.centre(), header.width, 50);
    names = line.cutLeft(tabs.x - header.x - spacing::gap);
    corner = line.cutRight(names.width);
}

Rect MazeScreen::noticeBox() const {
    Frame parts = frame();
    if (!parts.hintsAreButtons) return Screen::noticeBox();
    if (!parts.tabs.empty()) return parts.body.cutBottom(50);
    return Rect{parts.body.x, parts.names.y, parts.body.width, parts.names.height}.inset(-6, -3);
}

Frame MazeScreen::drawFrame(Canvas& canvas, std::string_view heading, std::string_view subheading,
                            const std::vector<KeyHint>& hints) {
    const Frame frame = this->frame();
    Rect names = frame.names;
    canvas.text(heading, names.cutTop(30), type::title, canvas.theme().text);
    canvas.text(subheading, names, type::small, canvas.theme().dimText);
    if (showsTabs()) drawTabs(canvas, frame.tabs);
    if (frame.hintsAreButtons) {
        drawHintButtons(canvas, frame.hints, hints);
    } else {
        drawHints(canvas, frame.hints, hints);
    }
    return frame;
}

void MazeScreen::drawTabs(Canvas& canvas, const Rect& box) {
    struct Tab {
        const char* label;
        Scope scope;
        Command command;
    };
    canvas.rounded(box, 11, canvas.theme().panel);
    for (int i = 0; const Tab tab :
                    {Tab{"Play", Scope::play, Command::goPlay}, Tab{"Edit", Scope::editor, Command::goEdit},
                     Tab{"Lab", Scope::lab, Command::goLab}}) {
        const bool current = tab.scope == scope();
        drawButton(canvas, controls, box.inset(4).column(i++, 3, 2),
                   {tab.label, current ? Action{} : actionFor(tab.command),
                    current ? Tone::chosen : Tone::quiet, false});
    }
}

void MazeScreen::drawHintButtons(Canvas& canvas, const Rect& box, std::vector<KeyHint> hints) {
    const bool inARow = box.width > box.height;
    constexpr double fingertip = 50;
    const auto most = static_cast<std::size_t>(inARow ? box.width / (box.width < 700 ? fingertip : 100)
                                                      : box.height / fingertip);
    std::erase_if(hints, [](const KeyHint& hint) { return !hint.command || hint.command == Command::help; });
    while (hints.size() > std::max<std::size_t>(most, 2)) hints.erase(hints.end() - 2);
    const auto count = static_cast<int>(hints.size());
    for (int i = 0; const KeyHint& hint : hints) {
        drawButton(canvas, controls, inARow ? box.column(i, count, 4) : box.row(i, count, 4),
                   {hint.meaning, actionFor(*hint.command), Tone::plain, false});
        ++i;
    }
}

void MazeScreen::drawHints(Canvas& canvas, Rect row, std::vector<KeyHint> hints) {
    constexpr double between = 20;
    for (KeyHint& hint : hints) {
        if (hint.key.empty()) hint.key = ui.keyLabel(*hint.command, scope());
    }
    const auto widthOf = [&](const KeyHint& hint) {
        return keyCapWidth(canvas, hint.key) + 8 + canvas.measure(hint.meaning, type::small);
    };
    double total = -between;
    for (const KeyHint& hint : hints) total += widthOf(hint) + between;
    for (; total > row.width && hints.size() > 2; hints.erase(hints.end() - 3))
        total -= widthOf(hints.end()[-3]) + between;

    for (const KeyHint& hint : hints) {
        Rect box = row.cutLeft(widthOf(hint), between);
        const bool hovered =
            hint.command && controls.add({box.inset(-4, 10), actionFor(*hint.command), false}).hovered;
        drawKeyCap(canvas, box, hint.key);
        canvas.text(hint.meaning, box, type::small, hovered ? canvas.theme().text : canvas.theme().dimText);
    }
}

void MazeScreen::obey(Command command, const KeyDown& key) {
    constexpr double zoomStep = 1.3;
    const Point middle = camera.projection().viewport.centre();
    if (command == Command::zoomIn) {
        camera.zoom(zoomStep, middle);
        return;
    }
    if (command == Command::zoomOut) {
        camera.zoom(1 / zoomStep, middle);
        return;
    }
    if (key.repeat) return;
    switch (command) {
    case Command::zoomToFit: camera.toggleFit(); break;
    case Command::goPlay: context.go(ToTab{Scope::play, currentLevel()}); break;
    case Command::goEdit: context.go(ToTab{Scope::editor, currentLevel()}); break;
    case Command::goLab: context.go(ToTab{Scope::lab, currentLevel()}); break;
    default: Screen::obey(command, key);
    }
}

bool MazeScreen::steerCamera(const Input& input) {
    if (const auto* wheel = std::get_if<WheelTurned>(&input)) {
        camera.zoom(std::pow(1.2, wheel->notches), wheel->at);
        return true;
    }
    if (const auto* pinch = std::get_if<Pinched>(&input)) {
        panFrom.reset();
        controls.letGo();
        camera.drag(pinch->from, pinch->at, pinch->factor);
        return true;
    }
    if (!panFrom) return false;
    if (const auto* moved = std::get_if<PointerMoved>(&input)) {
        camera.pan(moved->at - *std::exchange(panFrom, moved->at));
        return true;
    }
    if (std::holds_alternative<PointerUp>(input)) panFrom.reset();
    return false;
}

} // namespace clew
