#include "engine/formats/catalogue.hpp"
#include "engine/generators/catalogue.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/puzzle/search.hpp"
#include "tests/bench/groups.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/scratch_folder.hpp"

#include <fmt/format.h>

#include <queue>
#include <unordered_map>

namespace clew::bench {
namespace {

/// A board with loops, four keys, a lever and the Minotaur. F is walled in, so every position is visited.
Level unwinnable(int side) {
    Level level{generate(*findGenerator("kruskal"), {{side, side}, "positions", 1})};
    for (const Direction direction : {Direction::up, Direction::left})
        level.maze.setOpen(level.maze.finish(), direction, false);
    for (int column = 1; const Piece key : {Piece::keyA, Piece::keyB, Piece::keyC, Piece::keyD})
        level.details.pieces[{2 * column++, 2}] = key;
    level.details.pieces[{2, 4}] = Piece::lever;
    level.details.pieces[{side / 2, side / 2}] = Piece::minotaur;
    return level;
}

/// Breadth first, with the standard containers. It gives the number of positions that it visited.
std::int64_t textbookSearch(const Board& board) {
    const auto hash = [](Position position) {
        return std::hash<std::uint64_t>()(static_cast<std::uint64_t>(position.player) |
                                          static_cast<std::uint64_t>(position.minotaur) << 16U |
                                          std::uint64_t{position.switches.bits()} << 32U);
    };
    std::unordered_map<Position, Position, decltype(hash)> cameFrom{{board.start(), board.start()}};
    std::queue<Position> waiting({board.start()});
    std::int64_t visited = 0;
    for (; !waiting.empty(); waiting.pop(), ++visited) {
        for (const Move move : everyMove) {
            const TurnResult turn = advance(board, waiting.front(), move);
            if (turn.ending == TurnEnding::won) return visited;
            if (turn.ending == TurnEnding::goesOn && cameFrom.try_emplace(turn.next, waiting.front()).second)
                waiting.push(turn.next);
        }
    }
    return visited;
}

void measureLimit() {
    const test::ScratchFolder folder;
    const std::string file = folder.write("vast.txt", writeLevel(unwinnable(256)));
    const ProcessCost cost = runProcess({"sh", "-c", R"("$0" "$@" 2>&1; test $? = 3)", CLEW_MAZE_PROGRAM,
                                         file, "--solver", "shortest", "--json"});
    require(cost.succeeded, "the search gives up at its limit");
    fmt::print("20 million positions: {:.0f} ms, {:.0f} MiB (at most 500: {})\n", cost.milliseconds,
               cost.mebibytes, verdict(cost.mebibytes <= 500));
}

void measureSearch(int side) {
    const auto board = std::make_shared<const Board>(unwinnable(side));
    std::int64_t ours = 0;
    std::int64_t theirs = 0;
    const auto [ourTime, theirTime] = bestTimes<2>({timed([&] { ours = solvePuzzle({board}).visited; }),
                                                    timed([&] { theirs = textbookSearch(*board); })});
    require(ours == theirs, "both searches visit the same positions");
    fmt::print("{0}x{0}, {1} positions: {2:.1f} ms, textbook {3:.1f} ms: {4:.2f}x (at least 3: {5})\n", side,
               ours, ourTime, theirTime, theirTime / ourTime, verdict(theirTime >= 3 * ourTime));
}

} // namespace

void measurePuzzles() {
    measureLimit();
    for (const int side : {12, 16, 24}) measureSearch(side);
}

} // namespace clew::bench
