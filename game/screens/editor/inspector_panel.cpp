#include "game/screens/editor/inspector_panel.hpp"

#include "engine/puzzle/win_count.hpp"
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

std::string figureOfWins(std::optional<int> wins) {
    return wins ? grouped(*wins) + (*wins == mostWinsCounted ? "+" : "") : noFigure;
}

Report reportOnMaze(const Inspector::Findings& findings) {
    const Analysis& analysis = findings.analysis;
    const bool solvable = analysis.shortest.has_value();
    return {solvable ? Outcome::found : Outcome::noPath,
            {{"Par", solvable ? grouped(std::ssize(*analysis.shortest)) : noFigure},
             {"Shortest wins", figureOfWins(findings.shortestWins)},
             {"Decisions", solvable ? grouped(analysis.decisions) : noFigure},
             {"Dead ends", grouped(analysis.deadEnds)},
             {"Loops", grouped(analysis.loops)},
             {"Unreachable", grouped(analysis.unreachable)}},
            solvable ? std::optional(analysis.effort) : std::nullopt};
}

Report reportOnPuzzle(const Inspector::Findings& findings, bool countsPositions) {
    const PuzzleSurvey& survey = findings.survey;
    const std::optional<Route>& byWalls = findings.analysis.shortest;
    const bool hasPar = survey.answer.par().has_value();
    const char* noPar = survey.answer.parIsUnknown ? "Unknown" : noFigure;
    Report report{survey.answer.outcome,
                  {{"Par", hasPar ? grouped(std::ssize(survey.answer.moves)) : noPar},
                   {"Shortest wins", figureOfWins(findings.shortestWins)},
                   {"Without pieces", byWalls ? grouped(std::ssize(*byWalls)) : noFigure}},
                  hasPar ? std::optional(survey.effort) : std::nullopt};
    if (countsPositions) {
        const std::optional<Exploration>& all = findings.exploration;
        report.lines.emplace_back("Positions", all ? grouped(all->positions) : noFigure);
        report.lines.emplace_back("Of those, lost", all ? fmt::format("{}%", all->percentLost()) : noFigure);
    }
    return report;
}

} // namespace

void drawInspectorPanel(Canvas& canvas, Controls& controls, Rect box, Inspector& inspector,
                        const Action& toggleCounting) {
    const Theme& theme = canvas.theme();
    const double pitch = std::min(36.0, box.height / 11.2);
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

    const Report report =
        findings->board ? reportOnPuzzle(*findings, inspector.countsPositions()) : reportOnMaze(*findings);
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
    if (findings->board)
        drawButton(canvas, controls, box.cutTop(pitch).inset(0, 1),
                   {inspector.countsPositions() ? "Hide the count" : "Count positions", toggleCounting,
                    Tone::quiet, false});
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
