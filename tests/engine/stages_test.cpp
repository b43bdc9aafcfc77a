#include "engine/puzzle/move_strokes.hpp"
#include "engine/puzzle/search.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_puzzles.hpp"
#include "tests/support/true_stages.hpp"

namespace clew::test {
namespace {

std::string planOf(std::string_view text) {
    const Level level = readMaze(text).level();
    const Board board(level);
    std::string plan;
    for (const Stage& stage : stagesOf(board, board.start(), shortestWin(level).moves))
        plan += lettersOf(stage.moves) + ' ' + std::string(stage.sentence) + '\n';
    return plan;
}

} // namespace

TEST_CASE("The stages of any win hold all its moves, and each sentence is true") {
    Random random("stages");
    for (int round = 0; round < 3000; ++round) {
        const Level level = anyPuzzle(random);
        const auto board = std::make_shared<Board>(level);
        const SearchResult win =
            runToEnd(*makePuzzleSolver(*findSolver(random.coin() ? "stack" : "shortest"), {board}));
        if (win.length() && level.maze.start() != level.maze.finish()) checkStages(level, win.moves);
    }
}

TEST_CASE("A stage ends where he is parked, and not where he only pauses") {
    CHECK(planOf("6 5\n3 0\n5 "
                 "2\n|.._..\n|...|.\n|...|.\n|_..|.\nL_____\n\npieces:\n......\n......\n....M.\n......\n....."
                 ".\n") == "LDR Get him stuck behind this wall\n"
                           "DDDRLU Get him stuck behind this wall\n"
                           "LLLDUR Get him stuck behind this wall\n"
                           "UUURRR Get him stuck in this corner\n"
                           "RDD Go to F\n");
    CHECK(planOf("4 1\n0 0\n3 0\nL___\n\npieces:\n.aA.\n") == "R Take this key\nRR Go to F\n");
}

TEST_CASE("Moves there and back are drawn apart") {
    const Board board(Level{Maze::open({4, 1}), {.pieces = {{{2, 0}, Piece::lever}}}});
    const Moves moves{Direction::right, Direction::right, Direction::left, Direction::left};
    std::set<double> lanes;
    for (const MoveStroke& stroke : strokesOf(board, board.start(), moves)) {
        if (std::abs(stroke.to.x - stroke.from.x) < 0.5) continue;
        CHECK(stroke.from.y == stroke.to.y);
        CHECK((stroke.from.y > 0.6) == (stroke.to.x > stroke.from.x));
        lanes.insert(stroke.from.y);
    }
    CHECK(lanes.size() == 2);
}

} // namespace clew::test
