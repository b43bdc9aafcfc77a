#include "game/screens/editor/inspector.hpp"

#include "engine/text/wording.hpp"
#include "game/ui/widgets/widgets.hpp"

namespace clew {

namespace {

Inspector::Findings findingsOn(const Level& level, const Progress& progress) {
    const Maze& maze = level.maze;
    Analysis analysis = analyse(level, progress);
    Trail solution(maze.size(), maze.start(),
                   level.isPuzzle() ? Route{} : analysis.shortest.value_or(Route{}));
    Inspector::Findings findings{std::move(analysis), std::move(solution)};
    if (!level.isPuzzle()) return findings;

    findings.board = std::make_shared<const Board>(level);
    findings.survey = surveyPuzzle(level, progress);
    findings.stops = waypointsOf(*findings.board, findings.board->start(), findings.survey.answer.moves);
    return findings;
}

struct Report {
    Outcome outcome;
    std::vector<std::pair<std::string_view, std::string>> lines;
    double difficulty; ///< 0 if it is not rated.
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
            analysis.difficulty};
}

Report reportOnPuzzle(const PuzzleSurvey& survey, const Analysis& byWalls) {
    const bool hasPar = survey.answer.par().has_value();
    const char* noPar = survey.answer.parIsUnknown ? "Unknown" : noFigure;
    return {survey.answer.outcome,
            {{"Par", hasPar ? grouped(std::ssize(survey.answer.moves)) : noPar},
             {"Without pieces", byWalls.shortest ? grouped(std::ssize(*byWalls.shortest)) : noFigure},
             {"Detours", hasPar ? grouped(survey.detours) : noFigure},
             {"Positions", survey.exploration ? grouped(survey.exploration->positions) : noFigure},
             {"Of those, lost",
              survey.exploration ? fmt::format("{}%", survey.exploration->percentLost()) : noFigure}},
            survey.difficulty};
}

} // namespace

void Inspector::examine(const std::shared_ptr<const Level>& level) {
    const Size size = level->maze.size();
    if (findings_ && findings_->analysis.reachable.size() != size) findings_.reset();
    waited_ = 0;
    player_ = {};
    // A puzzle is searched once more for each of its pieces.
    const std::int64_t work = level->isPuzzle()
                                  ? Board(*level).mostPositions() * std::ssize(level->details.pieces)
                                  : 4 * size.squares();
    task_ = {workloadFor(work), [level](const Progress& progress) { return findingsOn(*level, progress); }};
}

void Inspector::update(Seconds elapsed) {
    waited_ += elapsed;
    if (!task_.ready()) return;
    findings_ = task_.take();
    if (findings_->board) player_ = SolutionPlayer(*findings_->board, findings_->survey.answer.moves);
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

    const Report report = findings_->board ? reportOnPuzzle(findings_->survey, findings_->analysis)
                                           : reportOnMaze(findings_->analysis);
    const bool solvable = report.outcome == Outcome::found;
    const Color tone = solvable ? theme.start : theme.finish;
    canvas.rounded(verdict, spacing::controlRadius, mix(theme.panel, tone, 0.14));
    canvas.icon(solvable ? Icon::tick : Icon::cross, verdict.cutLeft(38).centre() + Point{3, 0}, 14, tone);
    canvas.text(solvable                            ? "Solvable"
                : report.outcome == Outcome::gaveUp ? "Too many ways"
                : findings_->board                  ? "No way to win"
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
    line("Difficulty", report.difficulty > 0 ? fmt::format("{:.1f}", report.difficulty) : noFigure);
    const Rect pips = box.cutTop(8);
    for (int pip = 0; pip < 5; ++pip) drawBar(canvas, pips.column(pip, 5, 5), report.difficulty - pip);
}

} // namespace clew
