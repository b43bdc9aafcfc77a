#include "engine/puzzle/target_difficulty.hpp"

#include "engine/analysis/analysis.hpp"
#include "engine/generators/random.hpp"
#include "engine/maze/flood.hpp"
#include "engine/maze/restyle.hpp"
#include "engine/puzzle/survey.hpp"

#include <cmath>

namespace clew {
namespace {

constexpr double nearEnough = 0.15; // so that the rating is still within the tolerance once it is rounded

/// Keeps the nearest of the mazes that it is shown.
class NearestMaze {
public:
    NearestMaze(double wanted, const Maze& first, Style style, const Progress& progress)
        : wanted_(wanted), style_(style), progress_(progress), best_(first),
          difficulty_(analyse(restyled(first, style)).difficulty) {}

    const Maze& best() const { return best_; }
    double difficulty() const { return difficulty_; }
    bool isTooHard() const { return difficulty_ > wanted_ + nearEnough; }
    /// Whether to try again, while `percent` of the work is left.
    bool goesOn(int percent = 0) const {
        return std::abs(difficulty_ - wanted_) > nearEnough && !budget_.isSpent() &&
               budget_.percentLeft() >= percent;
    }

    /// Gives its difficulty. One that is no nearer is kept too, since it may lead to one that is.
    double consider(Maze maze) {
        progress_(1 - budget_.percentLeft() / 100.0);
        budget_.spend(maze.size().squares() + 200);
        const Analysis analysis = analyse(restyled(maze, style_));
        if (analysis.shortest && analysis.unreachable == 0 &&
            std::abs(analysis.difficulty - wanted_) <= std::abs(difficulty_ - wanted_)) {
            best_ = std::move(maze);
            difficulty_ = analysis.difficulty;
        }
        return analysis.difficulty;
    }

private:
    double wanted_;
    Style style_;
    const Progress& progress_;
    Maze best_;
    double difficulty_;
    Budget budget_{30'000'000};
};

bool isFloorOf(const Maze& maze, Square square) {
    return maze.contains(square) && !maze.isRock(square);
}

/// Other than the start, and the nearest to it first.
std::vector<Square> squaresOnOutline(const Maze& maze) {
    std::vector<Square> outline;
    Flood flood(maze);
    for (flood.startAt(maze.start()); flood.spreading();) {
        const Square square = maze.layout().squareOf(flood.next().place);
        if (square != maze.start() && !std::ranges::all_of(directions, [&](Direction side) {
                return isFloorOf(maze, next(square, side));
            }))
            outline.push_back(square);
    }
    return outline;
}

/// A nearer finish is nearly always easier, so the search halves the outline.
void bringFinishNearer(NearestMaze& nearest, Maze maze, double wanted) {
    const std::vector<Square> outline = squaresOnOutline(maze);
    for (std::size_t low = 0, high = outline.size(); low < high && nearest.goesOn();) {
        const std::size_t middle = (low + high) / 2;
        maze.setFinish(outline[middle]);
        if (nearest.consider(maze) > wanted) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
}

/// Opens a wall and builds one nearby. That may cut something off, and then NearestMaze refuses it.
Maze withAWallMoved(Maze maze, Random& random) {
    for (int tries = 0; tries < 200; ++tries) {
        const Square opened{random.below(maze.size().columns), random.below(maze.size().rows)};
        const Square closed = opened + Square{random.below(3) - 1, random.below(3) - 1};
        const Direction opening = random.oneOf(Sides::all());
        const Direction closing = random.oneOf(Sides::all());
        if (!isFloorOf(maze, opened) || !isFloorOf(maze, next(opened, opening)) ||
            maze.isOpen(opened, opening) || !maze.contains(closed) || !maze.isOpen(closed, closing))
            continue;
        maze.setOpen(opened, opening, true);
        maze.setOpen(closed, closing, false);
        if (!maze.sides(closed).empty() && !maze.sides(next(closed, closing)).empty()) break;
        maze.setOpen(opened, opening, false); // the shape would lose a square
        maze.setOpen(closed, closing, true);
    }
    return maze;
}

} // namespace

RatedLevel mazeOfDifficulty(double wanted, const std::function<Maze(const std::string&)>& make,
                            const std::string& seed, Style style, const Progress& progress) {
    NearestMaze nearest(wanted, make(seed), style, progress);
    for (int attempt = 1; attempt <= 100 && nearest.goesOn(85); ++attempt)
        nearest.consider(make(seed + "/" + std::to_string(attempt)));
    Random random(seed);
    const auto moveWalls = [&](int percentToLeave) {
        while (nearest.goesOn(percentToLeave)) nearest.consider(withAWallMoved(nearest.best(), random));
    };
    moveWalls(40);
    // Only a last resort, since it leaves most of the maze behind the finish.
    if (nearest.isTooHard()) {
        for (int attempt = 1; attempt <= 20 && nearest.goesOn(10); ++attempt)
            bringFinishNearer(nearest, make(seed + "/" + std::to_string(attempt)), wanted);
    }
    moveWalls(0);
    return {{restyled(nearest.best(), style)}, nearest.difficulty()};
}

} // namespace clew
