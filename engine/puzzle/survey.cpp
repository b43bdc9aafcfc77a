#include "engine/puzzle/survey.hpp"

#include "engine/analysis/analysis.hpp"
#include "engine/maze/flood.hpp"

#include <cmath>

namespace clew {

SearchResult Budget::solve(const Maze& maze, const Details& details, std::uint32_t limit,
                           const Progress& progress) {
    SearchResult answer =
        solvePuzzle({.board = std::make_shared<const Board>(maze, details), .limit = limit}, progress);
    spend(answer.visited + maze.size().squares() / 2 + 20); // setting up is work too
    return answer;
}

int countDetours(const Level& level, const Moves& solution) {
    const Maze& maze = level.maze;
    // Where only a portal leads out, the crow's way has to do, and it counts as further than any walk.
    Grid<int> toFinish(maze.size());
    for (const Square square : everySquare(maze.size()))
        toFinish[square] = puzzleSquareLimit + gridDistance(square, maze.finish());
    Flood flood(maze);
    for (flood.startAt(maze.finish()); flood.spreading();) {
        const auto [place, distance] = flood.next();
        toFinish[place] = distance;
    }

    const Board board(level);
    int detours = 0;
    Position position = board.start();
    for (const Move move : solution) {
        const int before = toFinish[board.squareOf(position.player)];
        position = advance(board, position, move).next;
        const int after = toFinish[board.squareOf(position.player)];
        if (after > before || !move) ++detours;
    }
    return detours;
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

std::int64_t effortOf(std::size_t par, int detours, int percentLost) {
    return (static_cast<std::int64_t>(par) + 3 * detours) * (100 + percentLost);
}

double difficultyOf(std::int64_t effort) {
    return std::clamp(1 + std::log(static_cast<double>(effort) / 1000) / std::log(2.5), 1.0, 5.0);
}

PuzzleRating ratePuzzle(const Level& level, const Moves& solution, const Progress& progress) {
    const int detours = countDetours(level, solution);
    const std::optional<Exploration> exploration = explore(Board(level), mostToRate, progress);
    return {detours, exploration,
            difficultyOf(effortOf(solution.size(), detours, exploration ? exploration->percentLost() : 0))};
}

std::optional<double> difficultyOf(const Level& level, const Progress& progress) {
    if (!level.isPuzzle()) {
        const Analysis analysis = analyse(level.maze, progress);
        return analysis.shortest ? std::optional(analysis.difficulty) : std::nullopt;
    }
    const SearchResult answer = shortestWin(level, [&](double share) { progress(share / 2); });
    if (!answer.length()) return std::nullopt;
    return ratePuzzle(level, answer.moves, [&](double share) { progress(0.5 + share / 2); }).difficulty;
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
    if (!par) return survey;

    const PuzzleRating rating =
        ratePuzzle(level, survey.answer.moves, [&](double share) { progress(0.3 + 0.1 * share); });
    survey.detours = rating.detours;
    survey.exploration = rating.exploration;
    survey.difficulty = rating.difficulty;
    survey.idle = findIdleParts(level, *par, [&](double share) { progress(0.4 + 0.6 * share); });
    return survey;
}

} // namespace clew
