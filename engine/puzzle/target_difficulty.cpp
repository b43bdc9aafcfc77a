#include "engine/puzzle/target_difficulty.hpp"

#include "engine/analysis/graph_analysis.hpp"
#include "engine/analysis/maze_effort.hpp"
#include "engine/generators/wall_mover.hpp"
#include "engine/puzzle/survey.hpp"
#include "engine/shapes/stencil.hpp"

#include <cmath>

namespace clew {
namespace {

/// In hundredths. The rating is then still within a quarter once it is rounded.
constexpr int largestMiss = 15;
/// A unit is about what a flood spends on one room.
constexpr std::int64_t workForAMaze = 140'000'000;

/// How far a maze is from the rating that is wanted. Less is better.
struct Miss {
    int hundredths;
    /// Between mazes that rate the same, as all large ones do, a more direct route leads towards an easier
    /// one.
    std::int64_t wrongLength;

    auto operator<=>(const Miss&) const = default;
};

struct TriedMaze {
    Maze maze;
    Miss miss;
};

/// Of the squares at the two walls, which are the only ones that a move changes.
int deadEndsAt(const Maze& maze, const WallMove& move) {
    const std::array squares{move.opened.square, move.opened.beyond(), move.closed.square,
                             move.closed.beyond()};
    return static_cast<int>(
        std::ranges::count_if(squares, [&](Square square) { return maze.sides(square).count() == 1; }));
}

bool hasLoops(const Maze& maze) {
    std::int64_t spareSides = 2; // a tree has one opening fewer than it has squares
    for (const Square square : everySquare(maze.size())) {
        if (!maze.isRock(square)) spareSides += maze.sides(square).count() - 2;
    }
    return spareSides > 0;
}

/// The budget decides only when it stops. So what it finds with a small one, it finds with a large one too.
class MazeSearch {
public:
    MazeSearch(const MazeOrder& order, Size rooms, std::int64_t work, const Progress& progress)
        : order_(order), rooms_(rooms), wanted_(static_cast<int>(std::lround(100 * order.difficulty))),
          budget_(work), progress_(progress), random_(order.seed) {}

    TriedMaze run() {
        constexpr int freshStarts = 8;
        TriedMaze best = withWallsMoved(bestOfSeeds());
        for (int start = 1; start < freshStarts && goesOn(best); ++start)
            keepNearer(best, withWallsMoved(bestOfSeeds()));
        return best;
    }

private:
    bool goesOn(const TriedMaze& best) const {
        progress_(1 - budget_.percentLeft() / 100.0);
        return best.miss.hundredths > largestMiss && !budget_.isSpent();
    }

    static void keepNearer(TriedMaze& best, TriedMaze other) {
        if (other.miss < best.miss) best = std::move(other);
    }

    Miss missOf(const Maze& maze) {
        const std::size_t par = shortestRoute(maze).value().size();
        const Effort effort = effortOf(maze, par);
        budget_.spend(rooms_.squares() + 10 * effort.work + 100);
        const int over = effort.hundredths() - wanted_;
        return {std::abs(over), static_cast<std::int64_t>(par) * (over > 0 ? 1 : -1)};
    }

    TriedMaze nextSeed() {
        Maze maze =
            order_.make(rooms_, seeds_ == 0 ? order_.seed : order_.seed + "/" + std::to_string(seeds_));
        ++seeds_;
        budget_.spend(15 * rooms_.squares());
        const Miss miss = missOf(maze);
        return {std::move(maze), miss};
    }

    /// Other seeds come first, since a maze that needs no wall moved keeps all the look of its generator.
    TriedMaze bestOfSeeds() {
        TriedMaze best = nextSeed();
        const std::int64_t seeds = std::min<std::int64_t>(30, ratedRoomLimit / rooms_.squares());
        for (int seed = 1; seed < seeds && goesOn(best); ++seed) keepNearer(best, nextSeed());
        return best;
    }

    TriedMaze withWallsMoved(TriedMaze now) {
        // When no one move helps, moves that do no harm may lead to one that does.
        constexpr int triesBeforeDrifting = 300;
        constexpr int triesBeforeGivingUp = 10'000;
        const bool isBraided = hasLoops(now.maze);
        std::optional<WallMover> mover;
        for (int tries = 0; tries < triesBeforeGivingUp && goesOn(now); ++tries) {
            if (!mover) {
                mover.emplace(now.maze);
                budget_.spend(2 * rooms_.squares());
            }
            const std::optional<WallMove> move = mover->anyMove(random_);
            budget_.spend(10);
            if (!move) continue;
            budget_.spend(rooms_.squares() / 8);
            const int deadEnds = deadEndsAt(now.maze, *move);
            move->applyTo(now.maze);
            if (!isBraided || deadEndsAt(now.maze, *move) <= deadEnds) {
                const Miss miss = missOf(now.maze);
                if (miss < now.miss ||
                    (miss.hundredths == now.miss.hundredths && tries > triesBeforeDrifting)) {
                    if (miss.hundredths < now.miss.hundredths) tries = 0;
                    now.miss = miss;
                    mover.reset();
                    continue;
                }
            }
            move->takeBackFrom(now.maze);
        }
        return now;
    }

    const MazeOrder& order_;
    Size rooms_;
    int wanted_;
    Budget budget_;
    const Progress& progress_;
    Random random_;
    int seeds_ = 0;
};

/// From the size at which that rating is common, upwards. Each is a square, and then has the proportions of
/// `refused`, which may suit a shape better.
std::vector<Size> sizesToTry(double difficulty, Size refused) {
    constexpr std::array sides{10, 15, 20, 30, 36, 60, 150, 400};
    const std::int64_t shorter = std::min(refused.columns, refused.rows);
    std::vector<Size> sizes;
    for (const int side : std::span(sides).subspan(static_cast<std::size_t>(difficulty) - 1)) {
        const auto scaled = [&](std::int64_t length) { return static_cast<int>(length * side / shorter); };
        for (const Size size : {Size{side, side}, Size{scaled(refused.columns), scaled(refused.rows)}}) {
            if (size != refused && size.squares() <= Size{sides.back(), sides.back()}.squares() &&
                std::ranges::count(sizes, size) == 0)
                sizes.push_back(size);
        }
    }
    return sizes;
}

} // namespace

RatedLevel mazeOfDifficulty(const MazeOrder& order, Size rooms, const Progress& progress) {
    Maze maze = MazeSearch(order, rooms, workForAMaze, progress).run().maze;
    const double difficulty = effortOf(maze, shortestRoute(maze).value().size()).difficulty();
    return {{std::move(maze)}, difficulty};
}

RatedLevel graphOfDifficulty(const GeneratorKind& kind, GraphRecipe recipe, double difficulty,
                             const Progress& progress) {
    constexpr std::int64_t cellsToTry = 1'000'000;
    const std::string seed = recipe.seed;
    const auto rated = [&] {
        Level level = generateGraph(kind, recipe);
        const double rating = analyseGraph(level).difficulty;
        return RatedLevel{std::move(level), rating};
    };
    const auto missOf = [&](const RatedLevel& level) {
        return std::abs(std::lround(100 * (level.difficulty - difficulty)));
    };

    RatedLevel best = rated();
    const std::int64_t seeds =
        std::min<std::int64_t>(2000, cellsToTry / std::ssize(best.level.graph->tiling().names()));
    for (std::int64_t tried = 1; tried < seeds && missOf(best) > largestMiss; ++tried) {
        progress(static_cast<double>(tried) / static_cast<double>(seeds));
        recipe.seed = seed + "/" + std::to_string(tried);
        if (RatedLevel other = rated(); missOf(other) < missOf(best)) best = std::move(other);
    }
    return best;
}

std::optional<Size> sizeForDifficulty(const MazeOrder& order, Size refused, const Progress& progress) {
    constexpr int mostSearches = 5;
    int searches = 0;
    const Progress report = [&](double share) { progress((searches + share) / mostSearches); };
    for (const Size size : sizesToTry(order.difficulty, refused)) {
        // The first sizes are the likeliest, so each search gets half the work of the one before.
        const std::int64_t work = workForAMaze * 3 / 4 >> searches;
        try {
            if (MazeSearch(order, size, work, report).run().miss.hundredths <= largestMiss) return size;
        } catch (const ShapeError&) {
            continue; // too small for the shape
        }
        if (++searches == mostSearches) break;
    }
    return std::nullopt;
}

} // namespace clew
