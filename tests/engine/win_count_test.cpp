#include "engine/puzzle/ball_reach.hpp"
#include "engine/puzzle/win_count.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/puzzle_oracle.hpp"
#include "tests/support/sample_puzzles.hpp"

namespace clew::test {
namespace {

/// Counts every list of `par` moves, whether or not each of its moves is the shortest way to where it leads.
std::int64_t winsIn(const Referee& referee, int par) {
    std::map<Standing, std::int64_t> ways{{referee.first(), 1}};
    std::int64_t wins = 0;
    for (int turn = 0; turn < par; ++turn) {
        std::map<Standing, std::int64_t> onward;
        for (const auto& [standing, count] : ways) {
            for (const char letter : std::string_view("URDLW")) {
                const Played played = referee.play(standing, letter);
                if (played.ending == 'w') wins += count;
                if (played.ending == '.')
                    onward[played.after] = std::min<std::int64_t>(onward[played.after] + count, 1'000'000);
            }
        }
        ways = std::move(onward);
    }
    return wins;
}

std::set<Square> stopsOf(const Referee& referee) {
    std::set<Standing> all{referee.first()};
    std::set<Square> stops{referee.first().player};
    for (std::vector<Standing> waiting{referee.first()}; !waiting.empty();) {
        const Standing standing = waiting.back();
        waiting.pop_back();
        for (const char letter : std::string_view("URDLW")) {
            const Played played = referee.play(standing, letter);
            if (played.ending != 'c') stops.insert(played.after.player);
            if (played.ending == '.' && all.insert(played.after).second) waiting.push_back(played.after);
        }
    }
    return stops;
}

} // namespace

TEST_CASE("Shortest wins are counted as the referee counts them") {
    Random random("wins");
    int withSeveral = 0;
    for (int round = 0; round < 400; ++round) {
        const Level level = anyPuzzle(random);
        if (!level.isPuzzle()) continue;
        const Referee referee(level);
        const std::int64_t wins = winsIn(referee, referee.par().value_or(0));
        REQUIRE(countShortestWins(Board(level), positionLimit) ==
                std::min<std::int64_t>(wins, mostWinsCounted));
        withSeveral += wins > 1 ? 1 : 0;
    }
    CHECK(withSeveral > 10);
}

TEST_CASE("The count of shortest wins saturates, and gives up at its limit") {
    CHECK(countShortestWins(Board(Level{Maze::open({8, 8})}), positionLimit) == 3432); // 14 choose 7
    CHECK(countShortestWins(Board(Level{Maze::open({90, 90})}), positionLimit) == mostWinsCounted);
    CHECK_FALSE(countShortestWins(Board(Level{Maze::open({90, 90})}), 100));
}

TEST_CASE("The ball reaches where the referee stops it, and otherwise only squares that it passes over") {
    Random random("reach");
    for (int round = 0; round < 300; ++round) {
        const Level level = anyPuzzle(random);
        if (!level.isPuzzle()) continue;
        const std::set<Square> stops = stopsOf(Referee(level));
        const Grid<Flag> reach = squaresInReach(Board(level), positionLimit).value();
        for (const Square square : everySquare(level.maze.size())) {
            const char mark = static_cast<char>(pieceAt(level.details.pieces, square));
            if (stops.contains(square) || std::string_view("~+1234").find(mark) == std::string_view::npos)
                REQUIRE((reach[square] == Flag::yes) == stops.contains(square));
        }
    }

    const Level slide{Maze::open({5, 1}), {.pieces = {{{1, 0}, Piece::ice}, {{3, 0}, Piece::doorA}}}};
    const Grid<Flag> reach = squaresInReach(Board(slide), positionLimit).value();
    CHECK(reach[Square{1, 0}] == Flag::yes);
    CHECK(reach[Square{3, 0}] == Flag::no);
}

} // namespace clew::test
