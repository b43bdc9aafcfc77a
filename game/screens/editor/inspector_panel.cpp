#include "game/screens/editor/inspector_panel.hpp"

#include "engine/text/wording.hpp"
#include "game/ui/widgets/widgets.hpp"

namespace clew {
namespace {

struct Report {
    Outcome outcome;
    std::vector<std::pair<std::string_view, std::string>> lines;
    std::optional<Effort> effort; ///< None if it is not rated.
};

constexpr const char* noFigure = "–";

Report reportOnMaze(const Analysis& analysis) {
    const bool solvable = analysis.shortest.has_value();
    return {solvable ? Outcome::found : Outcome::noPath,
            {{"Par", solvable ? grouped(std::ssize(*analysis.shortest)) : noFigure},
             {"Decisions", solvable ? grouped(analysis.decisions) : noFigure},
             {"Dead ends", grouped(analysis.deadEnds)},
             {"Loops", grouped(analysis.loops)},
             {"Unreachable", grouped(analysis.unreachable)}},
            solvable ? std::optional(analysis.effort) : std::nullopt};
}

Report reportOnPuzzle(const PuzzleSurvey& survey, const Analysis& byWalls) {
    const bool hasPar = survey.answer.par().has_value();
    const char* noPar = survey.answer.parIsUnknown ? "Unknown" : noFigure;
    return {survey.answer.outcome,
            {{"Par", hasPar ? grouped(std::ssize(survey.answer.moves)) : noPar},
             {"Without pieces", byWalls.shortest ? grouped(std::ssize(*byWalls.shortest)) : noFigure},
             {"Positions", survey.exploration ? grouped(survey.exploration->positions) : noFigure},
             {"Of those, lost",
              survey.exploration ? fmt::format("{}%", survey.exploration->percentLost()) : noFigure}},
            hasPar ? std::optional(survey.effort) : std::nullopt};
}

} // namespace

void drawInspectorPanel(Canvas& canvas, Controls& controls, Rect box, Inspector& inspector) {
    const Theme& theme = canvas.theme();
    const double pitch = std::min(36.0, box.height / 10.4);
    Rect verdict = box.cutTop(pitch * 1.25, pitch * 0.35);
    if (inspector.working())
        drawBar(canvas, {verdict.x, verdict.bottom() + 3, verdict.width, 3}, inspector.progress());
    if (inspector.working() && inspector.waited() > 0.4) {
        const auto stop = [&inspector] { inspector.stop(); };
        drawButton(canvas, controls, verdict, {"Stop checking", stop, Tone::plain, false});
        return;
    }
    const Inspector::Findings* findings = inspector.findings();
    if (findings == nullptr) {
        canvas.text(inspector.working() ? "Checking" : "Not checked", verdict.inset(12, 0), type::strong,
                    theme.dimText);
        return;
    }

    const Report report = findings->board ? reportOnPuzzle(findings->survey, findings->analysis)
                                          : reportOnMaze(findings->analysis);
    const bool solvable = report.outcome == Outcome::found;
    const Color tone = solvable ? theme.start : theme.finish;
    canvas.rounded(verdict, spacing::controlRadius, mix(theme.panel, tone, 0.14));
    canvas.icon(solvable ? Icon::tick : Icon::cross, verdict.cutLeft(38).centre() + Point{3, 0}, 14, tone);
    canvas.text(solvable                            ? "Solvable"
                : report.outcome == Outcome::gaveUp ? "Too many ways"
                : findings->board                   ? "No way to win"
                                                    : "No path",
                verdict, type::strong, tone);

    box = box.inset(4, 0);
    const auto line = [&](std::string_view label, const std::string& value) {
        Rect row = box.cutTop(pitch);
        canvas.text(value, row.cutRight(std::min(canvas.measure(value, type::strong), row.width * 0.45), 4),
                    type::strong, theme.text, Align::right);
        canvas.text(label, row, type::body, theme.dimText);
    };
    for (const auto& [label, value] : report.lines) line(label, value);
    const std::optional<Effort>& effort = report.effort;
    // The simulated player stops once it has done enough to rate 5.
    const char* orMore = effort && effort->total() >= mostEffort ? "+" : "";
    line("Wasted moves", effort ? grouped(effort->wastedMoves) + orMore : noFigure);
    line("False leads", effort ? grouped(effort->falseLeads) : noFigure);
    const double difficulty = effort ? effort->difficulty() : 0;
    line("Difficulty", effort ? fmt::format("{:.1f}", difficulty) : noFigure);
    const Rect pips = box.cutTop(8);
    for (int pip = 0; pip < 5; ++pip) drawBar(canvas, pips.column(pip, 5, 5), difficulty - pip);
}

} // namespace clew
