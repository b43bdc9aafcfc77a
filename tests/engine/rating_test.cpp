// The rating, beside a plain reading of the manual.

#include "engine/analysis/analysis.hpp"
#include "engine/formats/catalogue.hpp"
#include "engine/generators/catalogue.hpp"
#include "engine/maze/restyle.hpp"
#include "engine/puzzle/survey.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/puzzle_oracle.hpp"
#include "tests/support/sample_puzzles.hpp"

#include <cmath>

namespace clew::test {
namespace {

/// The player of the manual, on the referee's rules. It shares only the dice with the engine's.
class ManualPlayer {
public:
    explicit ManualPlayer(const Level& level) : level_(level), referee_(level) {}

    Effort play(Random& ties) const {
        struct Noted {
            std::pair<Distance, std::uint64_t> rank;
            Where from;
            Where to;
        };
        std::vector<Noted> noted;
        Noted last{{}, referee_.first(), referee_.first()};
        std::set<Where> known{last.to};
        Effort effort{.wastedMoves = -referee_.par().value()};
        for (; last.to && effort.wastedMoves < mostEffort; ++effort.wastedMoves) {
            for (const Where& to : movesFrom(*last.to)) {
                if (known.contains(to)) {
                    if (to && to != last.from && distanceOf(*to) < distanceOf(*last.to)) ++effort.falseLeads;
                    continue;
                }
                if (const std::optional<Distance> outlook = outlookOf(to, known))
                    noted.push_back({{*outlook, ties.bits()}, last.to, to});
                known.insert(to);
            }
            const auto best = std::ranges::min_element(noted, {}, &Noted::rank);
            last = *best;
            noted.erase(best);
        }
        return effort;
    }

private:
    using Where = std::optional<Standing>; ///< None is the win.
    using Distance =
        std::pair<int, std::int64_t>; ///< The keys and pegs that it lacks, and the way to the next.

    std::vector<Where> movesFrom(const Standing& from) const {
        std::vector<Where> moves;
        for (const char letter : std::string_view("URDLW")) {
            const Played played = referee_.play(from, letter);
            if (played.ending == 'w') moves.emplace_back();
            if (played.ending == '.') moves.emplace_back(played.after);
        }
        return moves;
    }

    Distance distanceOf(const Standing& now) const {
        std::vector<std::int64_t> lacking;
        for (const auto& [square, piece] : level_.details.pieces) {
            const auto mark = static_cast<char>(piece);
            if ((mark >= 'a' && mark <= 'd' && !now.keys.contains(mark)) ||
                (mark == 'o' && std::ranges::count(now.thread, square) == 0))
                lacking.push_back(squaredDistance(now.player, square));
        }
        if (lacking.empty()) return {0, squaredDistance(now.player, level_.maze.finish())};
        return {static_cast<int>(lacking.size()), std::ranges::min(lacking)};
    }

    /// The best end of all the lines of three new positions that begin with `first`.
    std::optional<Distance> outlookOf(const Where& first, const std::set<Where>& known) const {
        if (!first) return Distance{-1, 1};
        std::vector<Distance> ends;
        for (const Where& second : movesFrom(*first)) {
            if (known.contains(second) || second == first) continue;
            if (!second) return Distance{-1, 2};
            for (const Where& third : movesFrom(*second)) {
                if (!known.contains(third) && third != first && third != second)
                    ends.push_back(third ? distanceOf(*third) : Distance{-1, 3});
            }
        }
        return ends.empty() ? std::nullopt : std::optional(std::ranges::min(ends));
    }

    const Level& level_;
    Referee referee_;
};

Maze anyMaze(Random& random) {
    const GeneratorKind& kind = generatorKinds()[random.below(generatorKinds().size())];
    const Recipe recipe{
        {2 + random.below(36), 2 + random.below(36)}, std::to_string(random.bits()), random.below(3) / 2.0};
    return withRandomEnds(generate(kind, recipe), random);
}

TEST_CASE("A puzzle's effort is that of the manual's player, over four tries") {
    Random random("effort");
    int withWaste = 0;
    int withFalseLeads = 0;
    for (int round = 0; round < 4000; ++round) {
        const Level level = anyPuzzle(random);
        const std::optional<int> par = Referee(level).par();
        if (!par || !level.isPuzzle()) continue;
        INFO(writeLevel(level));
        Random ties(0);
        Effort sum;
        for (int attempt = 0; attempt < 4; ++attempt) {
            const Effort one = ManualPlayer(level).play(ties);
            sum.wastedMoves += one.wastedMoves;
            sum.falseLeads += one.falseLeads;
        }
        const Effort effort = effortOf(Board(level), static_cast<std::size_t>(*par));
        REQUIRE(effort.wastedMoves == std::lround(sum.wastedMoves / 4.0));
        REQUIRE(effort.falseLeads == std::lround(sum.falseLeads / 4.0));
        withWaste += effort.wastedMoves > 0 ? 1 : 0;
        withFalseLeads += effort.falseLeads > 0 ? 1 : 0;
    }
    CHECK(withWaste > 50);
    CHECK(withFalseLeads > 20);
}

TEST_CASE("A maze's effort is that of the manual's player, in thin walls and in blocks") {
    Random random("maze effort");
    int hard = 0;
    for (int round = 0; round < 200; ++round) {
        const Level level{anyMaze(random)};
        if (level.maze.start() == level.maze.finish()) continue;
        INFO(writeLevel(level));
        Random ties(0);
        const Effort expected = ManualPlayer(level).play(ties);
        for (const Style style : {Style::walls, Style::blocks}) {
            const Effort effort = analyse(restyled(level.maze, style)).effort;
            REQUIRE(effort.wastedMoves == expected.wastedMoves);
            REQUIRE(effort.falseLeads == expected.falseLeads);
        }
        hard += expected.total() > 20 ? 1 : 0;
    }
    CHECK(hard > 10);
}

TEST_CASE("The scale is the manual's logarithm, from 1 to 5") {
    for (int effort = 0; effort <= 1100; ++effort) {
        const double expected = std::min(5.0, std::log(4.0 + effort) / std::log(4.0));
        REQUIRE(std::abs(Effort{effort}.difficulty() - expected) < 0.00502);
    }
    CHECK(Effort{10, 25}.hundredths() == 300);
}

TEST_CASE("A route that heads straight for F is easy, however many side ways it passes") {
    // A staircase from corner to corner, with a long corridor off each of its squares.
    constexpr int side = 40;
    Maze maze = Maze::closed({side, side});
    for (const Square square : everySquare(maze.size()))
        maze.setOpen(square, square.column > square.row ? Direction::left : Direction::up, true);
    const Analysis analysis = analyse(maze);
    CHECK(analysis.decisions >= side - 2);
    CHECK(analysis.difficulty < 1.5);
}

TEST_CASE("An open floor is easy in both styles, wherever its ends are") {
    Random random("floor");
    for (int round = 0; round < 100; ++round) {
        const Maze floor =
            withRandomEnds(Maze::open({200, 150}, round % 2 == 0 ? Style::walls : Style::blocks), random);
        INFO(round);
        REQUIRE(analyse(floor).difficulty < 1.6);
    }
}

TEST_CASE("A small puzzle that needs an insight rates above a long walk") {
    Level walk{Maze::closed({30, 30}), {.pieces = {{{5, 0}, Piece::keyA}, {{5, 20}, Piece::doorA}}}};
    for (const Square square : everySquare(walk.maze.size())) {
        walk.maze.setOpen(square, Direction::right, true);
        walk.maze.setOpen(square, Direction::down, square.column == (square.row % 2 == 0 ? 29 : 0));
    }
    REQUIRE(Referee(walk).par() > 800);
    CHECK(difficultyOf(walk).value() < 2);

    // F is one wall away, but the Minotaur must be trapped first.
    Level small = readMaze("5 5\n1 2\n2 2\n|..._\n|__.|\n|.||.\n|_...\nL____\n").level();
    small.details.pieces[{4, 4}] = Piece::minotaur;
    REQUIRE(Referee(small).par() < 25);
    CHECK(difficultyOf(small) > 2.5);
}

} // namespace
} // namespace clew::test
