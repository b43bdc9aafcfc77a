#include "game/screens/lab/pane_view.hpp"

#include "game/ui/widgets.hpp"
#include "game/view/markers.hpp"
#include "game/view/maze_painter.hpp"
#include "game/view/piece_painter.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

std::pair<std::string_view, std::string_view> endNamesOf(Held::Kind kind) {
    switch (kind) {
    case Held::Kind::path:
    case Held::Kind::stack: return {"top", "bottom"};
    case Held::Kind::queue: return {"front", "back"};
    case Held::Kind::ranked: return {"best", "worst"};
    case Held::Kind::bag: break;
    }
    return {"any of", ""};
}

/// A second stack starts from F, and has F's colour.
Color accentOf(const Theme& theme, std::size_t container) {
    return container == 0 ? theme.thread : theme.finish;
}

Color tintOf(const Theme& theme, const Pane& pane, const Maze& maze, Square square) {
    Playback::Painting painting = pane.playback()->painting(square);
    if (painting.step == 0 && pane.generator() != nullptr && maze.style() == Style::blocks) {
        // A generator paints rooms, and a passage takes the colour of the room above or to its left.
        painting = pane.playback()->painting(square - Square{1 - square.column % 2, 1 - square.row % 2});
    }
    if (painting.step == 0 || painting.step > pane.playback()->position()) return {};
    const double age = painting.step / static_cast<double>(pane.playback()->position());
    return painting.second ? mix(theme.earlySecond, theme.lateSecond, age)
                           : mix(theme.early, theme.late, age);
}

void drawContainer(Canvas& canvas, Rect box, const Layout& layout, const Held& held, Color accent) {
    const Theme& theme = canvas.theme();

    const auto [firstName, lastName] = endNamesOf(held.kind);
    const auto label = [&](std::string_view text) {
        canvas.text(text, box.cutLeft(canvas.measure(text, type::small), 6), type::small, theme.dimText);
    };
    const auto textOf = [](Square square) { return fmt::format("{}, {}", square.column, square.row); };
    const double chipWidth = canvas.measure(textOf(layout.size().last()), type::small) + 16;
    const auto chip = [&](std::size_t index) {
        const Rect slot = box.cutLeft(chipWidth, 5);
        canvas.rounded(slot, 6, index == 0 ? accent : theme.line);
        canvas.text(textOf(layout.squareOf(held.places[index])), slot, type::small,
                    index == 0 ? theme.onAccent : theme.text, Align::centre);
    };

    label(firstName);
    if (held.places.empty()) {
        label("(empty)");
        return;
    }
    const double room =
        box.width - canvas.measure(lastName, type::small) - canvas.measure("…", type::small) - 6;
    const auto fitting = static_cast<std::size_t>(std::max(1.0, room / (chipWidth + 5)));
    const bool cut = held.places.size() > fitting;
    for (std::size_t i = 0; i < (cut ? std::max<std::size_t>(fitting - 1, 1) : held.places.size()); ++i)
        chip(i);
    if (cut) label("…");
    if (cut && fitting > 1) chip(held.places.size() - 1);
    if (!cut || fitting > 1) label(lastName);
}

} // namespace

void drawPaneMaze(Canvas& canvas, const Projection& view, const Pane& pane, const Level& problem) {
    const Theme& theme = canvas.theme();
    drawPanel(canvas, view.viewport);
    const Canvas::Clip clip(canvas, view.viewport.inset(5));
    if (canvas.clip().empty()) return;
    if (pane.playback() == nullptr) {
        drawBar(canvas, Rect::around(view.viewport.centre(), 200, 8), pane.shareRecorded());
        return;
    }

    const Maze& maze = pane.generator() != nullptr ? pane.generator()->maze() : problem.maze;
    FloorPlan plan{.maze = maze,
                   .tint = [&](Square square) { return tintOf(theme, pane, maze, square); },
                   .showsGrid = pane.generator() != nullptr};
    // The solution starts from the first position, so that is the one to show it on.
    const bool showsPosition = pane.board() != nullptr && !pane.foundRoute();
    if (pane.board() != nullptr) plan.pieces = &problem.details.pieces;
    if (showsPosition) plan.position = pane.inHand();
    for (const Trace& path : pane.paths()) {
        plan.strands.push_back({&path, accentOf(theme, plan.strands.size()), pane.foundRoute() ? 0.16 : 0.11,
                                pane.foundRoute()});
    }
    drawPlan(canvas, view, plan);
    for (const Held& held : pane.held()) {
        if (held.kind == Held::Kind::path || !pane.stops().empty()) continue;
        // From far away many dots share a pixel, so a sample of them looks the same.
        const std::size_t stride =
            view.imagePixel > 0 || pane.board() != nullptr ? 1 + held.places.size() / 4000 : 1;
        for (std::size_t i = 0; i < held.places.size(); i += stride) {
            canvas.disc(view.middleOf(maze.layout().squareOf(held.places[i])),
                        std::max(3.0, view.cell * (pane.board() != nullptr ? 0.2 : 0.4)), theme.thread);
        }
    }
    drawEnds(canvas, view, maze);
    drawWaypoints(canvas, view, pane.stops(), theme.thread, true);
    if (showsPosition && pane.board()->hasMinotaur())
        drawPiece(canvas, view.middleOf(pane.board()->squareOf(pane.inHand().minotaur)), view.cell,
                  Piece::minotaur);
    if (showsPosition)
        drawKeyRing(canvas, view.viewport.inset(8).cutTop(26), problem.details.pieces, pane.inHand());
    if (pane.playback()->lastStep() && !pane.playback()->now().done()) {
        canvas.ring(view.middleOf(maze.layout().squareOf(pane.playback()->lastStep()->place)),
                    markerSize(view, 0.86), markerSize(view, 0.13), theme.text);
    }
    if (pane.recording()) drawBar(canvas, view.viewport.inset(14, 6).cutTop(4), pane.shareRecorded());
}

void drawPaneStep(Canvas& canvas, Rect box, const Pane& pane) {
    if (pane.playback() == nullptr) return;
    const Theme& theme = canvas.theme();
    const std::string_view sentence = pane.sentence();
    const Rect chips = box.cutBottom(28, 2);

    // Two smaller lines if it does not fit on one.
    const bool fits = canvas.measure(sentence, type::body) <= box.width;
    const TextStyle style = fits ? type::body : type::small;
    const std::vector<std::string> lines = canvas.wrap(sentence, style, box.width);
    for (int i = 0; const std::string& line : lines) {
        canvas.text(line, box.row(i++, static_cast<int>(lines.size()), 0), style,
                    pane.failed() ? theme.finish : theme.text);
    }
    for (std::size_t i = 0; i < pane.held().size(); ++i) {
        Rect row = chips.column(static_cast<int>(i), static_cast<int>(pane.held().size()), 16);
        if (pane.held().size() > 1)
            canvas.text(i == 0 ? "S" : "F", row.cutLeft(16), type::strong, accentOf(theme, i));
        drawContainer(canvas, row, pane.maze().layout(), pane.held()[i], accentOf(theme, i));
    }
}

} // namespace clew
