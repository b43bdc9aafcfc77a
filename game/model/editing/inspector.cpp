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
    findings.strokes = strokesOf(*findings.board, findings.board->start(), findings.survey.answer.moves);
    return findings;
}

} // namespace

void Inspector::examine(const std::shared_ptr<const Level>& level) {
    const Size size = level->maze.size();
    if (findings_ && findings_->analysis.reachable.size() != size) findings_.reset();
    waited_ = 0;
    player_ = {};
    // A puzzle is searched once, and once more for each of its pieces.
    const std::int64_t work = level->isPuzzle()
                                  ? Board(*level).mostPositions() * (1 + std::ssize(level->details.pieces))
                                  : 4 * size.squares();
    task_ = {workloadFor(work), [level](const Progress& progress) { return findingsOn(*level, progress); }};
    measureThread(*level);
}

void Inspector::measureThread(const Level& level) {
    // The answer does not depend on the level's own length, so it stands while only that changes.
    std::shared_ptr<const Level> wanted;
    if (level.details.threadLinks > 0)
        wanted = std::make_shared<const Level>(
            Level{level.maze, {.pieces = level.details.pieces, .threadLinks = 1}});
    if (wanted && measured_ && *wanted == *measured_) return;

    measured_ = wanted;
    shortestThread_.reset();
    threadTask_ = {};
    if (wanted)
        threadTask_ = {Workload::slow,
                       [wanted](const Progress& progress) { return findShortestThread(*wanted, progress); }};
}

void Inspector::update(Seconds elapsed) {
    waited_ += elapsed;
    if (threadTask_.ready()) shortestThread_ = threadTask_.take();
    if (!task_.ready()) return;
    findings_ = task_.take();
    if (findings_->board) player_ = SolutionPlayer(*findings_->board, findings_->survey.answer.moves);
}

void Inspector::stop() {
    if (task_.pending()) findings_.reset();
    if (threadTask_.pending()) measured_.reset();
    task_ = {};
    threadTask_ = {};
}

} // namespace clew
