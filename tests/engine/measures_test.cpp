#include "engine/puzzle/bypass.hpp"
#include "engine/puzzle/measures.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/measures_oracle.hpp"
#include "tests/support/sample_puzzles.hpp"

#include <cmath>

namespace clew::test {
namespace {

TEST_CASE("The bypasses of a puzzle are those that a plain search finds, and each one wins") {
    Random random("bypasses");
    std::size_t bypassed = 0;
    std::size_t needed = 0;
    for (int round = 0; round < 1000; ++round) {
        const Level level = anyPuzzle(random);
        const Bypasses bypasses = findBypasses(level);
        std::vector<std::pair<Square, int>> lengths;
        for (const Bypass& bypass : bypasses.found) {
            lengths.emplace_back(bypass.piece, std::ssize(bypass.moves));
            CHECK(Referee(level).wins(lettersOf(bypass.moves)));
        }
        CHECK(bypasses.complete);
        CHECK(lengths == plainBypasses(level));
        bypassed += lengths.size();
        if (Referee(level).par()) needed += piecesToVisit(level.details.pieces).size() - lengths.size();
    }
    CHECK(bypassed > 100);
    CHECK(needed > 20);
}

TEST_CASE("A search for bypasses that runs out of work says so") {
    const Level level{Maze::open({9, 9}), {.pieces = {{{4, 4}, Piece::keyA}, {{2, 6}, Piece::lever}}}};
    CHECK(findBypasses(level).found.size() == 2);
    CHECK_FALSE(findBypasses(level, 20).complete);
}

TEST_CASE("The walk home is the least of all the shortest wins") {
    Random random("walks");
    int shorterThanPar = 0;
    for (int round = 0; round < 1500; ++round) {
        const Level level = anyPuzzle(random);
        const std::optional<int> walk = walkHomeOf(level);
        CHECK(walk == plainWalkHome(level));
        shorterThanPar += int{walk < Referee(level).par()};
    }
    CHECK(shorterThanPar > 50);
    CHECK_FALSE(walkHomeOf({Maze::open({9, 9})}, 20));
}

TEST_CASE("The fence matters where the referee's par changes without it") {
    Random random("fences");
    int mattered = 0;
    for (int round = 0; round < 4000; ++round) {
        Level level = anyPuzzle(random);
        level.details.threadLinks = 3 + random.below(5);
        makeLawful(level);
        const Board board(level);
        const std::optional<std::size_t> par = shortestWin(level).length();
        if (!par || !board.hasMinotaur()) continue;
        const bool expected = Referee(level).withoutFence().par() != static_cast<int>(*par);
        CHECK(fenceMatters(board, *par) == expected);
        mattered += int{expected};
    }
    CHECK(mattered > 3);
}

TEST_CASE("With the same dice, as many aimless tries win as the referee's do") {
    Random random("luck");
    int chancy = 0;
    for (int round = 0; round < 80; ++round) {
        const Level level = anyPuzzle(random);
        const std::optional<int> par = Referee(level).par();
        if (!par) continue;
        Random ours = random;
        const int wins = countLuckyWins(Board(level), static_cast<std::size_t>(*par), ours);
        CHECK(wins == std::lround(Referee(level).luck(random) * aimlessTries));
        chancy += int{wins > 0 && wins < aimlessTries};
    }
    CHECK(chancy > 10);
}

} // namespace
} // namespace clew::test
