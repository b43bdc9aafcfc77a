#include "engine/analysis/analysis.hpp"
#include "engine/formats/catalogue.hpp"
#include "engine/generators/catalogue.hpp"
#include "engine/puzzle/harder.hpp"
#include "engine/puzzle/survey.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/puzzle_oracle.hpp"

namespace clew::test {
namespace {

/// Whether some win never ends a move on that square.
bool canBeWonWithout(const Level& level, Square square) {
    const Referee referee(level);
    std::set<Standing> seen{referee.first()};
    for (std::deque<Standing> waiting{referee.first()}; !waiting.empty(); waiting.pop_front()) {
        for (const char letter : std::string_view("URDLW")) {
            const Played played = referee.play(waiting.front(), letter);
            if (played.ending == 'w') return true;
            if (played.ending == '.' && played.after.player != square && seen.insert(played.after).second)
                waiting.push_back(played.after);
        }
    }
    return false;
}

/// F is behind a door and a gate, and there is room to build a longer way round both.
Level lockedHall() {
    Level level{Maze::open({7, 6}),
                {.pieces = {{{0, 5}, Piece::keyA},
                            {{2, 2}, Piece::lever},
                            {{3, 0}, Piece::doorA},
                            {{5, 5}, Piece::shutGate}}}};
    for (int row = 1; row < 6; ++row) level.maze.setOpen({3, row}, Direction::left, false);
    level.maze.setOpen({6, 5}, Direction::up, false);
    return level;
}

TEST_CASE("A harder maze is no shorter, and is still perfect") {
    for (int seed = 1; seed <= 8; ++seed) {
        INFO(seed);
        const Style style = seed <= 6 ? Style::walls : Style::blocks;
        const Level level{generate(generatorKinds().front(), {{15, 10}, std::to_string(seed), 0, style})};
        Random random("harder");
        const HarderLevel harder = madeHarder(level, {}, random).value();
        const Maze& maze = harder.level.maze;
        CHECK(fewestMoves(maze) >= fewestMoves(level.maze));
        CHECK(isPerfect(maze));
        CHECK(maze.start() == level.maze.start());
        CHECK(maze.finish() == level.maze.finish());
        CHECK(harder.difficultyBefore == analyse(level.maze).difficulty);
        CHECK(harder.difficultyAfter == analyse(maze).difficulty);
        CHECK(harder.difficultyAfter > harder.difficultyBefore + 0.09);
    }
}

TEST_CASE("A harder puzzle is no shorter, and no win can ignore a key or a lever") {
    Random random("no bypass");
    for (int round = 0; round < 12; ++round) {
        Level level = lockedHall();
        for (int step = 0; step < 3; ++step) {
            const Level harder = madeHarder(level, {}, random).value().level;
            INFO(writeLevel(harder));
            CHECK(Referee(harder).par() >= Referee(level).par());
            CHECK(difficultyOf(harder) > difficultyOf(level));
            for (const auto& [square, piece] : harder.details.pieces) {
                if (infoOf(piece).setsSwitch()) CHECK_FALSE(canBeWonWithout(harder, square));
            }
            if (difficultyOf(harder) > 3) break;
            level = harder;
        }
    }
}

TEST_CASE("A pinned wall or piece is left alone, though it would have been changed") {
    const Level level = GENERATE(lockedHall(), Level{generate(*findGenerator("prim"), {{12, 9}, "pins"})},
                                 Level{generate(*findGenerator("prim"), {{9, 7}, "pins", 0, Style::blocks})});
    // Each round has the same dice, and pins all that the rounds before it changed.
    Leeway leeway;
    for (int round = 0; round < 3; ++round) {
        Random random("pins");
        const Level harder = madeHarder(level, leeway, random).value().level;
        const auto keepsWall = [&](WallSide wall) {
            return harder.maze.isOpen(wall.square, wall.side) == level.maze.isOpen(wall.square, wall.side);
        };
        const auto keepsPiece = [&](Square square) {
            return pieceAt(harder.details.pieces, square) == pieceAt(level.details.pieces, square) &&
                   harder.maze.isSolid(square) == level.maze.isSolid(square);
        };
        CHECK(std::ranges::all_of(leeway.pinnedWalls, keepsWall));
        CHECK(std::ranges::all_of(leeway.pinnedPieces, keepsPiece));
        for (const Square square : everySquare(level.maze.size())) {
            if (!keepsPiece(square)) leeway.pinnedPieces.push_back(square);
            for (const Direction side : {Direction::left, Direction::down}) {
                if (level.maze.style() == Style::walls && !keepsWall({square, side}))
                    leeway.pinnedWalls.push_back({square, side});
            }
        }
    }
    CHECK(leeway.pinnedWalls.empty() == (level.maze.style() == Style::blocks));
    CHECK(leeway.pinnedPieces.empty() == (level.maze.style() == Style::walls && !level.isPuzzle()));
}

TEST_CASE("A maze that rates 5 cannot be made harder") {
    const Level level{generate(generatorKinds().front(), {{100, 100}, "hardest"})};
    REQUIRE(analyse(level.maze).difficulty == 5);
    Random random("harder");
    CHECK_FALSE(madeHarder(level, {}, random));
}

} // namespace
} // namespace clew::test
