#include "engine/solvers/hint.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"

namespace clew::test {
namespace {

TEST_CASE("Following the thread always reaches the finish, even after straying from it") {
    Random random("straying");
    for (const auto& [name, maze] : sampleMazes()) {
        INFO(name);
        Square player = maze.start();
        std::optional<Hint> hint = Hint::from(player, maze);
        REQUIRE(hint.has_value() == fewestMoves(maze).has_value());
        if (!hint) continue;

        const auto play = [&](Direction move) {
            REQUIRE(maze.isOpen(player, move));
            player = next(player, move);
            if (!hint->follow(move)) hint = Hint::from(player, maze);
            REQUIRE(hint.has_value());
        };
        for (int stray = 0; stray < 6 && player != maze.finish(); ++stray)
            play(random.oneOf(maze.sides(player)));
        for (std::size_t left = hint->moves().size(); left > 0; --left) {
            REQUIRE(hint->moves().size() == left);
            play(hint->moves().front());
        }
        REQUIRE(player == maze.finish());
    }
}

TEST_CASE("The thread crosses an open room by a shortest way") {
    Random random("room");
    for (int turn = 0; turn < 100; ++turn) {
        const Maze room = withRandomEnds(Maze::open({12, 9}), random);
        REQUIRE(std::ssize(Hint::from(room.start(), room)->moves()) == *fewestMoves(room));
    }
}

TEST_CASE("A move off the thread does not shorten it") {
    const Maze corridor = blockMaze({".SF"});
    Hint hint = *Hint::from(corridor.start(), corridor);
    CHECK_FALSE(hint.follow(Direction::left));
    CHECK(hint.moves().size() == 1);
    CHECK(hint.follow(Direction::right));
    CHECK_FALSE(hint.follow(Direction::right));
}

} // namespace
} // namespace clew::test
