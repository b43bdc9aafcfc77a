#include "game/screens/editor/inspector.hpp"

#include "engine/text/wording.hpp"
#include "game/ui/widgets.hpp"

namespace clew {

void Inspector::examine(const std::shared_ptr<const Level>& level) {
    const Size size = level->maze.size();
    if (findings_ && findings_->analysis.reachable.size() != size) findings_.reset();
    waited_ = 0;
    task_ = {effortFor(4 * size.squares()), [level](const Progress& progress) {
                 const Maze& maze = level->maze;
                 Analysis analysis = analyse(maze, progress);
                 Trace solution(maze.size(), maze.start(), analysis.shortest.value_or(Route{}));
                 return Findings{std::move(analysis), std::move(solution)};
             }};
}

void Inspector::update(Seconds elapsed) {
    waited_ += elapsed;
    if (task_.ready()) findings_ = task_.take();
}

void Inspector::draw(Canvas& canvas, Controls& controls, Rect box) {
    const Theme& theme = canvas.theme();
    const double pitch = std::min(36.0, box.height / 8.4);
    Rect verdict = box.cutTop(pitch * 1.25, pitch * 0.35);
    if (working()) drawBar(canvas, {verdict.x, verdict.bottom() + 3, verdict.width, 3}, task_.share());
    if (working() && waited_ > 0.4) {
        const auto stop = [this] {
            task_ = {};
            findings_.reset();
        };
        drawButton(canvas, controls, verdict, {"Stop checking", stop, Tone::plain, false});
        return;
    }
    if (!findings_) {
        canvas.text(working() ? "Checking" : "Not checked", verdict.inset(12, 0), type::strong,
                    theme.dimText);
        return;
    }

    const Analysis& analysis = findings_->analysis;
    const bool solvable = analysis.shortest.has_value();
    const Color tone = solvable ? theme.start : theme.finish;
    canvas.rounded(verdict, spacing::controlRadius, mix(theme.panel, tone, 0.14));
    canvas.icon(solvable ? Icon::tick : Icon::cross, verdict.cutLeft(38).centre() + Point{3, 0}, 14, tone);
    canvas.text(solvable ? "Solvable" : "No path", verdict, type::strong, tone);

    box = box.inset(4, 0);
    const auto line = [&](std::string_view label, const std::string& value) {
        Rect row = box.cutTop(pitch);
        canvas.text(value, row.cutRight(std::min(canvas.measure(value, type::strong), row.width * 0.45), 4),
                    type::strong, theme.text, Align::right);
        canvas.text(label, row, type::body, theme.dimText);
    };
    line("Par", solvable ? grouped(std::ssize(*analysis.shortest)) : "–");
    line("Decisions", solvable ? grouped(analysis.decisions) : "–");
    line("Dead ends", grouped(analysis.deadEnds));
    line("Loops", grouped(analysis.loops));
    line("Unreachable", grouped(analysis.unreachable));
    line("Difficulty", solvable ? fmt::format("{:.1f}", analysis.difficulty) : "–");
    const Rect pips = box.cutTop(8);
    for (int pip = 0; pip < 5; ++pip) drawBar(canvas, pips.column(pip, 5, 5), analysis.difficulty - pip);
}

} // namespace clew
