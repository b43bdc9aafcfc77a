#include "game/model/editing/inspector.hpp"

#include "engine/puzzle/win_count.hpp"
#include "game/model/play/playable_kinds.hpp"

namespace clew {
namespace {

/// Few squares of a sheet of ice matter on their own, and that tells a designer nothing.
bool isInSheetOfIce(const Pieces& pieces, Square square) {
    const auto hasIceBeside = [&](Direction side) {
        return pieceAt(pieces, next(square, side)) == Piece::ice;
    };
    return pieceAt(pieces, square) == Piece::ice && std::ranges::any_of(directions, hasIceBeside);
}

std::optional<GridShape> cellGridOf(const Level& level) {
    return level.graph ? std::optional(level.graph->shape()) : std::nullopt;
}

} // namespace

bool Inspector::Findings::isReachedInVain(Square square) const {
    if (board) return survey.reach && (*survey.reach)[square] == Flag::yes;
    return !analysis.par() && analysis.reachable[square] == Flag::yes;
}

Inspector::Findings Inspector::findingsOn(const std::shared_ptr<const Level>& level, bool countsPositions,
                                          const Progress& progress) {
    const Maze& maze = level->maze;
    Analysis analysis = analyse(*level, progress);
    if (level->graph) {
        Trail line = Trail::along(*level, analysis.shortestCells);
        return {.analysis = std::move(analysis), .solution = std::move(line), .grid = cellGridOf(*level)};
    }
    Trail solution(maze.size(), maze.start(),
                   level->isPuzzle() ? Route{} : analysis.shortest.value_or(Route{}));
    Findings findings{std::move(analysis), std::move(solution)};
    if (!level->isPuzzle()) {
        if (findings.analysis.shortest && maze.start() != maze.finish() &&
            maze.size().squares() <= puzzleSquareLimit)
            findings.shortestWins = countShortestWins(Board(*level), mostToExplore, progress);
        return findings;
    }

    findings.board = std::make_shared<const Board>(*level);
    findings.playable = playableOf(level);
    findings.survey = surveyPuzzle(*level, progress);
    findings.shortestWins = findings.survey.shortestWins;
    std::erase_if(findings.survey.idle.pieces,
                  [&](Square square) { return isInSheetOfIce(level->details.pieces, square); });
    if (findings.analysis.isWeave) findings.survey.idle.pieces.clear(); // most of its bridges are off the way
    if (countsPositions) findings.exploration = explore(*findings.board, mostToExplore, progress);
    return findings;
}

void Inspector::examine(const std::shared_ptr<const Level>& level) {
    const Size size = level->maze.size();
    if (findings_ && (findings_->analysis.reachable.size() != size || findings_->grid != cellGridOf(*level)))
        findings_.reset();
    waited_ = 0;
    player_ = {};
    bypassOnShow_.reset();
    // A puzzle is searched once, and once more for each of its pieces.
    const std::int64_t work = level->isPuzzle()
                                  ? Board(*level).mostPositions() * (1 + std::ssize(level->details.pieces))
                                  : 4 * size.squares();
    task_ = {workloadFor(work), [level, counts = countsPositions_](const Progress& progress) {
                 return findingsOn(level, counts, progress);
             }};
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

std::span<const Bypass> Inspector::bypasses() const {
    if (!findings_ || task_.pending()) return {};
    return findings_->survey.bypasses.found;
}

void Inspector::playBypass(std::size_t index) {
    if (index >= bypasses().size()) return;
    bypassOnShow_ = index;
    player_ = SolutionPlayer(*findings_->board, bypasses()[index].moves);
    player_.togglePlaying();
}

void Inspector::playNextBypass() {
    const std::size_t index = bypassOnShow_ ? *bypassOnShow_ + 1 : 0;
    rewind();
    playBypass(index);
}

void Inspector::rewind() {
    if (std::exchange(bypassOnShow_, std::nullopt))
        player_ = SolutionPlayer(*findings_->board, findings_->survey.answer.moves);
    player_.rewind();
}

void Inspector::stop() {
    if (task_.pending()) findings_.reset();
    if (threadTask_.pending()) measured_.reset();
    task_ = {};
    threadTask_ = {};
}

} // namespace clew
