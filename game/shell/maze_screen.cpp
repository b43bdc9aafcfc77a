#include "game/shell/maze_screen.hpp"

#include "game/ui/widgets/widgets.hpp"

#include <utility>

namespace clew {
namespace {

constexpr double betweenButtons = 4;

/// How many lines of that length it takes to hold the buttons.
int linesFor(int buttons, double buttonLength, double lineLength) {
    const int toALine =
        std::max(1, static_cast<int>((lineLength + betweenButtons) / (buttonLength + betweenButtons)));
    return (buttons + toALine - 1) / toALine;
}

/// It has no tabs: the pause menu leads to the editor and the Lab.
void layOutForPhone(Frame& frame, const Viewport& viewport, int buttons) {
    const Rect& window = viewport.bounds;
    constexpr double leastWidth = 52; // of a button that says "Restart"
    const bool cramped = isCramped(window);
    const double fingertip = viewport.fingertip;
    const auto depthOfLines = [&](double each) {
        return frame.buttonLines * (each + betweenButtons) - betweenButtons;
    };
    frame.hintsAreButtons = true;
    frame.body = window.inset(8, 6);
    if (isShort(window)) {
        frame.buttonLines = linesFor(buttons, fingertip, frame.body.height);
        frame.hints = frame.body.cutRight(depthOfLines(cramped                 ? leastWidth
                                                       : frame.buttonLines > 1 ? 68
                                                                               : 96),
                                          6);
    } else {
        frame.buttonLines = linesFor(buttons, leastWidth, frame.body.width);
        frame.hints =
            frame.body.cutBottom(depthOfLines(cramped || frame.buttonLines > 1 ? fingertip + 2 : 58), 6);
    }
    frame.names = frame.body.cutTop(cramped ? 38 : 50).inset(6, 0);
    if (cramped && !isShort(window)) {
        frame.corner = frame.body.cutTop(22).inset(6, 0);
    } else {
        frame.corner = frame.names.cutRight(isShort(window) && !cramped ? 240 : 150, 6);
    }
}

} // namespace

Frame::Frame(const Viewport& viewport, bool forTouch, int buttons)
    : body(viewport.bounds.inset(spacing::margin, 0)), hintsAreButtons(forTouch) {
    if (isCompact(viewport.bounds)) {
        layOutForPhone(*this, viewport, buttons);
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
    return Rect{parts.body.x, parts.names.y, parts.body.width, parts.body.y - parts.names.y}.inset(-6, -3);
}

Frame MazeScreen::drawFrame(Canvas& canvas, std::string_view heading, std::string_view subheading,
                            const std::vector<KeyHint>& hints) {
    const Frame frame = this->frame();
    Rect names = frame.names;
    canvas.text(heading, names.cutTop(0.6 * names.height),
                isCramped(canvas.bounds()) ? TextStyle{17, true} : type::title, canvas.theme().text);
    canvas.text(subheading, names, type::small, canvas.theme().dimText);
    if (showsTabs()) drawTabs(canvas, frame.tabs);
    if (frame.hintsAreButtons) {
        drawHintButtons(canvas, frame, hints);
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

void MazeScreen::drawHintButtons(Canvas& canvas, const Frame& frame, std::vector<KeyHint> hints) {
    std::erase_if(hints, [](const KeyHint& hint) { return !hint.command || hint.command == Command::help; });
    const auto count = static_cast<int>(hints.size());
    const int toALine = (count + frame.buttonLines - 1) / frame.buttonLines;
    const bool inRows = !isShort(canvas.bounds());
    const int rows = inRows ? frame.buttonLines : toALine;
    const int columns = inRows ? toALine : frame.buttonLines;
    for (int i = 0; const KeyHint& hint : hints) {
        const int row = i / columns;
        const int inThisRow = std::min(columns, count - row * columns);
        drawButton(
            canvas, controls,
            frame.hints.row(row, rows, betweenButtons).column(i++ % columns, inThisRow, betweenButtons),
            {hint.meaning, actionFor(*hint.command), Tone::plain, false});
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
