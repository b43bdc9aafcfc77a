#include "game/screens/play/other_ways.hpp"

#include "game/ui/drawing/canvas.hpp"

namespace clew {

std::optional<Move> otherWayFor(Command command, const Run& run) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(keysOfOtherWays, command) - keysOfOtherWays.begin());
    const std::vector<Way> others = run.keyedWays().others;
    return index < others.size() ? std::optional(others[index].move) : std::nullopt;
}

void drawOtherWays(Canvas& canvas, const Projection& view, const Run& run, Ui& ui) {
    constexpr TextStyle style{12, true};
    const Canvas::Clip clip(canvas, view.viewport);
    const auto drawCap = [&](const Way& way, const std::string& key) {
        const Point heading{way.heading.x, way.heading.y};
        const Point ball = view.middleOf(run.player());
        // Among small cells it stands further off, so as not to hide the ball.
        const Rect cap = Rect::around(ball + heading * std::max(view.squareSize, 36.0),
                                      canvas.measure(key, style) + 10, 19);
        canvas.line(ball + heading * (0.42 * view.squareSize), cap.centre(), 2.5, canvas.theme().background);
        canvas.rounded(cap, 5, canvas.theme().background);
        canvas.text(key, cap, style, canvas.theme().text, Align::centre);
    };

    const KeyedWays keyed = run.keyedWays();
    for (std::size_t index = 0; const Way& way : keyed.others)
        drawCap(way, ui.keyLabel(keysOfOtherWays.at(index++), Scope::play));
    for (const auto& [way, arrow] : keyed.surprises) {
        if (way.to != run.before()) drawCap(way, std::array{"↑", "→", "↓", "←"}.at(indexOf(arrow)));
    }
}

} // namespace clew
