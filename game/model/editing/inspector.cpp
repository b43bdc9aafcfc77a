#include "game/model/editing/inspector.hpp"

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

void Inspector::stop() {
    task_ = {};
    findings_.reset();
}

} // namespace clew
