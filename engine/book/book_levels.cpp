#include "engine/book/book_levels.hpp"

#include "engine/book/storyteller.hpp"
#include "engine/generators/graph_generator.hpp"
#include "engine/puzzle/maker.hpp"
#include "engine/puzzle/survey.hpp"
#include "engine/puzzle/target_difficulty.hpp"
#include "engine/shapes/shaped_maze.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace clew {
namespace {

struct BookLevel {
    Level level;
    Subject subject;
    int rating = static_cast<int>(std::lround(100 * difficultyOf(level).value()));
};

/// The columns of a square maze that often has this rating. A round one has about half as many rings.
int columnsForRating(int rating) {
    constexpr std::array columns{6, 10, 15, 23, 35, 35};
    const auto whole = static_cast<std::size_t>(rating / 100 - 1);
    return columns.at(whole) + (columns.at(whole + 1) - columns.at(whole)) * (rating % 100) / 100;
}

/// A bushy maze has many short dead ends and a direct route, so a hard one would have to be huge.
const GeneratorKind& generatorForRating(int rating, bool mayBeBushy) {
    return *findGenerator(mayBeBushy && rating < 300 ? "wilson" : "backtracker");
}

/// A key that opens nothing is fair in play, but on paper it looks like a misprint.
void dropIdleKeys(Pieces& pieces) {
    const Pieces all = pieces;
    std::erase_if(pieces, [&](const auto& placed) {
        const PieceInfo& key = infoOf(placed.second);
        return key.behaviour == Behaviour::turnsOn && std::ranges::none_of(all, [&](const auto& other) {
                   return infoOf(other.second).isLock() &&
                          infoOf(other.second).whichSwitch == key.whichSwitch;
               });
    });
}

/// An end at the side would need room for its art, and so make the maze smaller on the page.
Maze withEndsAtTopAndBottom(Maze maze) {
    std::optional<Square> first;
    for (const Square square : everySquare(maze.size())) {
        if (maze.isRock(square)) continue;
        first = first.value_or(square);
        maze.setFinish(square);
    }
    maze.setStart(first.value());
    return maze;
}

/// In the proportions of a page.
Size uprightSize(int columns) {
    return {columns, columns * 6 / 5};
}

class BookMaker {
public:
    explicit BookMaker(const BookRecipe& recipe)
        : recipe_(recipe), random_("book " + recipe.seed),
          least_(std::min(recipe.easiest, (recipe.easiest + recipe.hardest) / 2 - 25)),
          most_(std::max(recipe.hardest, (recipe.easiest + recipe.hardest) / 2 + 25)),
          shapes_(random_.below(stockShapes.size())) {}

    BookLevel make(int number, const Progress& progress) {
        const int span = recipe_.hardest - recipe_.easiest;
        const int wanted =
            recipe_.easiest + (recipe_.count > 1 ? span * number / (recipe_.count - 1) : span / 2);
        const PageKind kind = kindOfPage(number, wanted);
        std::optional<BookLevel> made = kind == PageKind::puzzle  ? puzzleNear(wanted, progress)
                                        : kind == PageKind::shape ? shapeNear(wanted, progress)
                                                                  : nearestOfSeeds(kind, wanted, progress);
        // A plain maze can be brought to any rating.
        while (!made || !isInRange(made->rating)) {
            const auto carve = [](Size rooms, const std::string& seed) {
                return generate(generatorKinds().front(), {rooms, seed});
            };
            made = {tuned(carve, uprightSize(columnsForRating(wanted) + 2), wanted, progress),
                    {PageKind::square}};
        }
        return std::move(*made);
    }

private:
    bool isInRange(int rating) const { return rating >= least_ && rating <= most_; }
    /// For a maker that may miss by a fifth.
    int wellInRange(int rating) const { return std::clamp(rating, least_ + 20, most_ - 20); }
    std::string nextSeed() { return std::to_string(random_.bits()); }

    PageKind kindOfPage(int number, int wanted) const {
        using enum PageKind;
        // Puzzles take most of the time, and hard ones take longest.
        const int mostPuzzles = wanted > 450 ? 0 : wanted > 380 && least_ > 300 ? 4 : 8;
        constexpr std::array turns{square, hex, round, shape, woven, puzzle};
        constexpr std::array spares{round, square, hex};
        const auto turn = static_cast<std::size_t>(number % 7);
        const bool isPuzzleDue =
            mostPuzzles > 0 &&
            std::cmp_less_equal(puzzles_ * static_cast<std::size_t>(recipe_.count), mostPuzzles * number);
        if (turn < turns.size() && (turns.at(turn) != puzzle || isPuzzleDue)) return turns.at(turn);
        return spares.at((static_cast<std::size_t>(number / 7) + turn) % spares.size());
    }

    Level carved(PageKind kind, const GeneratorKind& generator, int columns) {
        if (const int rings = (columns + 1) / 2; kind == PageKind::round)
            return generateGraph(generator,
                                 {.shape = RoundGrid{rings}, .seed = nextSeed(), .start = Square{0, rings}});
        if (kind == PageKind::hex)
            return generateGraph(generator, {HexGrid{{columns, columns * 4 / 3}}, nextSeed()});
        Maze maze = generate(generator, {uprightSize(columns), nextSeed()});
        return kind == PageKind::woven ? woven(maze, 0, nextSeed()) : Level{std::move(maze)};
    }

    BookLevel nearestOfSeeds(PageKind kind, int wanted, const Progress& progress) {
        constexpr int mostSeeds = 80;
        // So near that sorting seldom moves it, and the kinds keep taking turns.
        const int nearEnough = std::clamp((most_ - least_) / recipe_.count / 2, 2, 10);
        const auto missOf = [&](const BookLevel& made) {
            return std::abs(made.rating - wanted) + (isInRange(made.rating) ? 0 : 500);
        };
        const GeneratorKind& generator =
            generatorForRating(wanted, kind == PageKind::square && random_.coin());
        const int widest =
            kind == PageKind::woven || kind == PageKind::hex ? 32 : 42; // or a pencil would not fit
        int columns = std::min(columnsForRating(wanted), widest);
        BookLevel best{carved(kind, generator, columns), {kind}};
        for (int seeds = 1, lean = 0; seeds < mostSeeds && missOf(best) > nearEnough; ++seeds) {
            progress(1.0 * seeds / mostSeeds);
            BookLevel other{carved(kind, generator, columns), {kind}};
            lean += other.rating < wanted ? 1 : -1;
            if (std::abs(lean) == 8)
                columns = std::clamp(columns + std::exchange(lean, 0) / 8 * (1 + columns / 12), 6, widest);
            if (missOf(other) < missOf(best)) best = std::move(other);
        }
        return best;
    }

    Level tuned(const decltype(MazeOrder::make)& carve, Size rooms, int wanted, const Progress& progress) {
        return mazeOfDifficulty({wellInRange(wanted) / 100.0, nextSeed(), carve}, rooms, progress).level;
    }

    BookLevel shapeNear(int wanted, const Progress& progress) {
        const StockShape shape = stockShapes.at(shapes_++ % stockShapes.size()).value;
        const int side = std::max(columnsForRating(wanted) * 3 / 2, 19); // a smaller one looks like nothing
        const Grid<Flag> land = landOf(stencilOf(shape), {side, side});
        const auto carve = [&](Size, const std::string& seed) {
            return withEndsAtTopAndBottom(
                generateOnLand(land, generatorForRating(wanted, true), {land.size(), seed}));
        };
        return {tuned(carve, land.size(), wanted, progress), {PageKind::shape, shape}};
    }

    std::optional<BookLevel> puzzleNear(int wanted, const Progress& progress) {
        using enum PieceKind;
        // Those that can be played with a pencil and a coin.
        constexpr std::array themes{ice, minotaur, keys, portals, gates, arrows};
        const PieceKind first = themes.at(puzzles_++ % themes.size());
        const int side = 5 + wanted / 150;
        PuzzleRecipe recipe{{side, side + 1}, {first}, nextSeed(), wellInRange(wanted)};
        // One kind alone seldom makes a hard puzzle, and the maker is slow to give up.
        if (first != minotaur && wanted > 340) {
            recipe.kinds.push_back(minotaur);
        } else if (wanted > 250) {
            recipe.kinds.push_back(first == keys ? arrows : keys);
        }
        std::optional<MadePuzzle> puzzle = makePuzzle(recipe, progress);
        if (!puzzle) return std::nullopt;
        dropIdleKeys(puzzle->level.details.pieces);
        return BookLevel{std::move(puzzle->level), {.kind = PageKind::puzzle, .pieces = first}};
    }

    const BookRecipe& recipe_;
    Random random_;
    int least_;
    int most_;
    std::size_t shapes_;
    std::size_t puzzles_ = 0;
};

} // namespace

std::vector<Level> levelsOfBook(const BookRecipe& recipe, const Progress& progress) {
    BookMaker maker(recipe);
    std::multimap<int, BookLevel> byRating;
    double done = 0; // a level may take a second try, and the share must not go back
    for (int number = 0; number < recipe.count; ++number) {
        const auto report = [&](double share) {
            progress(done = std::max(done, (number + share) / recipe.count));
        };
        BookLevel made = maker.make(number, report);
        byRating.emplace(made.rating, std::move(made));
        report(1);
    }
    Storyteller storyteller(recipe.seed);
    std::vector<Level> levels;
    for (auto& [rating, made] : byRating) {
        storyteller.tell(made.subject, made.level.details);
        levels.push_back(std::move(made.level));
    }
    return levels;
}

} // namespace clew
