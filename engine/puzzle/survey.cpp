#include "engine/puzzle/survey.hpp"

#include "engine/analysis/graph_analysis.hpp"
#include "engine/analysis/maze_effort.hpp"
#include "engine/puzzle/ball_reach.hpp"
#include "engine/puzzle/win_count.hpp"

namespace clew {

SearchResult Budget::solve(const Maze& maze, const Details& details, std::uint32_t limit,
                           const Progress& progress) {
    SearchResult answer =
        solvePuzzle({.board = std::make_shared<const Board>(maze, details), .limit = limit}, progress);
    spend(answer.visited + maze.size().squares() / 2 + 20); // setting up is work too
    return answer;
}

namespace {

template <class Packed>
std::optional<Exploration> exploreAs(const Board& board, std::uint32_t limit, const Progress& progress) {

    /// The turns that lead to one position are a linked list, numbered from 1.
    struct WayIn {
        PositionNumber from;
        std::uint32_t another;
    };
    std::vector<WayIn> waysIn(1);
    std::vector<std::uint32_t> lastWayIn(1);
    std::vector<PositionNumber> winnable;

    const StateLayout& layout = board.stateLayout();
    FoundPositions<Packed> positions(layout, layout.packAs<Packed>(board.start()));
    for (PositionNumber number = 0; number < positions.count(); ++number) {
        if (positions.count() > limit) return std::nullopt;
        if (number % Stepper::slice == Stepper::slice - 1) progress(static_cast<double>(number) / limit);
        const Position position = layout.unpack(positions[number]);
        for (const Move move : everyMove) {
            const TurnResult turn = advance(board, position, move);
            if (turn.ending == TurnEnding::won) winnable.push_back(number);
            if (turn.ending != TurnEnding::goesOn) continue;
            const auto [reached, isNew] = positions.numberOf(layout.packAs<Packed>(turn.next));
            if (isNew) lastWayIn.push_back(0);
            waysIn.push_back(
                {number, std::exchange(lastWayIn[reached], static_cast<std::uint32_t>(waysIn.size()))});
        }
    }

    // Backwards from the wins.
    Exploration exploration{positions.count(), positions.count()};
    std::vector<Flag> canWin(positions.count());
    while (!winnable.empty()) {
        const PositionNumber number = winnable.back();
        winnable.pop_back();
        if (std::exchange(canWin[number], Flag::yes) == Flag::yes) continue;
        --exploration.lost;
        for (std::uint32_t way = lastWayIn[number]; way != 0; way = waysIn[way].another)
            winnable.push_back(waysIn[way].from);
    }
    return exploration;
}

} // namespace

std::optional<Exploration> explore(const Board& board, std::uint32_t limit, const Progress& progress) {
    return (board.threadLinks() > 0 ? exploreAs<WidePosition> : exploreAs<PackedPosition>)(board, limit,
                                                                                           progress);
}

Effort effortOf(const Level& level, std::size_t par) {
    if (level.graph) return analyseGraph(level).effort;
    return level.isPuzzle() ? effortOf(Board(level), par) : effortOf(level.maze, par);
}

PuzzleRating ratePuzzle(const Level& level, const Moves& solution, const Progress& progress) {
    const Effort effort = effortOf(Board(level), solution.size(), progress);
    return {effort, effort.difficulty()};
}

std::optional<double> difficultyOf(const Level& level, const Progress& progress) {
    const SearchResult answer = shortestWin(level, [&](double share) { progress(0.9 * share); });
    const std::optional<std::size_t> par = answer.length();
    if (!par) return std::nullopt;
    return effortOf(level, *par).difficulty();
}

IdleParts findIdleParts(const Level& level, std::size_t par, const Progress& progress) {
    Budget budget(30'000'000);
    IdleParts idle;
    const auto keepsPar = [&](const auto& takeAway) {
        const auto report = [&](double) { progress(1 - budget.percentLeft() / 100.0); };
        report(0);
        idle.complete = idle.complete && !budget.isSpent();
        if (!idle.complete) return false;
        Details rest = level.details;
        budget.spend(std::ssize(rest.pieces));
        takeAway(rest);
        const SearchResult answer = budget.solve(level.maze, rest, positionLimit, report);
        idle.complete = answer.outcome != Outcome::gaveUp;
        return answer.length() == par;
    };

    for (const PieceKind kind : kindsIn(level.details)) {
        if (keepsPar([&](Details& details) { removeKind(details, kind); })) idle.kinds.push_back(kind);
    }
    for (const auto& placed : level.details.pieces) {
        if (kindOf(placed.second) &&
            keepsPar([&](Details& details) { removePiece(details.pieces, placed.first); }))
            idle.pieces.push_back(placed.first);
    }
    return idle;
}

PuzzleSurvey surveyPuzzle(const Level& level, const Progress& progress) {
    PuzzleSurvey survey{bestWin(level, [&](double share) { progress(0.3 * share); })};
    const std::optional<std::size_t> par = survey.answer.par();
    const Board board(level);
    if (survey.answer.outcome == Outcome::noPath)
        survey.reach =
            squaresInReach(board, mostToExplore, [&](double share) { progress(0.3 + 0.7 * share); });
    if (!par) return survey;

    survey.effort = effortOf(board, *par);
    survey.difficulty = survey.effort.difficulty();
    survey.shortestWins =
        countShortestWins(board, mostToExplore, [&](double share) { progress(0.3 + 0.1 * share); });
    survey.bypasses = findBypasses(level, positionLimit, [&](double share) { progress(0.4 + 0.2 * share); });
    survey.idle = findIdleParts(level, *par, [&](double share) { progress(0.6 + 0.4 * share); });
    return survey;
}

} // namespace clew
