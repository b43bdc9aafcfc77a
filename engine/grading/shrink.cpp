#include "engine/grading/shrink.hpp"

#include "engine/formats/walls.hpp"
#include "engine/grading/suite.hpp"

#include <set>

namespace clew {
namespace {

/// Some whole columns or rows to take out.
struct Strip {
    Direction along; ///< Right for columns, and down for rows.
    int first;
    int count;
    bool seamIsOpen; ///< Whether the join is open where only one of the two sides that meet there was.

    int& coordinateIn(Square& square) const { return along == Direction::right ? square.column : square.row; }
};

Maze without(const Maze& maze, const Strip& strip) {
    const Square last = next(maze.size().last(), strip.along, -strip.count);
    Maze smaller = Maze::closed({last.column + 1, last.row + 1});
    for (Square square : everySquare(smaller.size())) {
        const int position = strip.coordinateIn(square);
        const Square was = position < strip.first ? square : next(square, strip.along, strip.count);
        for (const Direction side : {Direction::right, Direction::down})
            smaller.setOpen(square, side, maze.isOpen(was, side));
        if (position == strip.first - 1 &&
            maze.isOpen(was, strip.along) != maze.isOpen(next(was, strip.along, strip.count), strip.along))
            smaller.setOpen(square, strip.along, strip.seamIsOpen);
    }
    const auto moved = [&](Square end) {
        int& position = strip.coordinateIn(end);
        position -= std::clamp(position - strip.first, 0, strip.count);
        return smaller.size().clamp(end);
    };
    smaller.setStart(moved(maze.start()));
    smaller.setFinish(moved(maze.finish()));
    return smaller;
}

class Shrinker {
public:
    Shrinker(Maze failing, const std::function<ShrinkResult(const Maze&)>& tryMaze)
        : smallest_(std::move(failing)), tryMaze_(tryMaze) {}

    /// Most bugs show in some tiny maze, which need not be a part of the failing one.
    /// So this tries tiny mazes first, and only then cuts rows and columns from the smallest that fails.
    void run() {
        for (const Size size : {Size{1, 1}, {2, 1}, {1, 2}, {3, 1}, {1, 3}}) tryEveryCorridor(size);
        for (const Size size : {Size{2, 2}, {4, 1}, {1, 4}, {3, 2}, {2, 3}, {3, 3}}) trySome(size);
        while (cutOnce()) {
        }
    }

private:
    /// True if it is now the smallest.
    bool offer(Maze maze) {
        if (outOfBudget_ || maze.size().squares() >= smallest_.size().squares()) return false;
        if (!tried_.insert(hashOf(writeWalls(maze))).second) return false;
        const ShrinkResult trial = tryMaze_(maze);
        outOfBudget_ = trial == ShrinkResult::outOfBudget;
        if (trial == ShrinkResult::failsAlike) smallest_ = std::move(maze);
        return trial == ShrinkResult::failsAlike;
    }

    /// One row or column, with every choice of walls and ends.
    /// The plainest come first: no walls, and the ends far apart.
    void tryEveryCorridor(Size size) {
        const Direction along = size.rows == 1 ? Direction::right : Direction::down;
        const auto length = static_cast<int>(size.squares());
        for (int ends = 0; ends < length * length; ++ends) {
            for (int walls = 0; walls < 1 << (length - 1); ++walls) {
                Maze maze = Maze::closed(size);
                for (int i = 0; i + 1 < length; ++i)
                    maze.setOpen(next({}, along, i), along, (walls >> i) % 2 == 0);
                maze.setStart(next({}, along, ends / length));
                maze.setFinish(next(size.last(), along, -(ends % length)));
                offer(std::move(maze));
            }
        }
    }

    /// Tries random mazes of a size that has too many to try them all. A larger size gets more tries.
    void trySome(Size size) {
        for (int i = 0; i < 3 * size.squares() + 4 * (size.last().column * size.last().row); ++i)
            offer(scatteredMaze(size, 15 * (i % 4), random_));
    }

    /// The widest strips first.
    bool cutOnce() {
        const Size size = smallest_.size();
        for (int count = std::max(size.columns, size.rows) - 1; count > 0;
             count = count > 2 ? (count + 1) / 2 : count - 1) {
            if (cutStrip(Direction::down, size.rows, count) ||
                cutStrip(Direction::right, size.columns, count))
                return true;
        }
        return false;
    }

    bool cutStrip(Direction along, int length, int wanted) {
        const int count = std::min(wanted, length - 1);
        for (int from = 0; count > 0 && from < length && !outOfBudget_; from += count) {
            for (const bool seamIsOpen : {true, false}) {
                if (offer(without(smallest_, {along, std::min(from, length - count), count, seamIsOpen})))
                    return true;
            }
        }
        return false;
    }

    Maze smallest_;
    const std::function<ShrinkResult(const Maze&)>& tryMaze_;
    std::set<std::uint64_t> tried_;
    Random random_{"shrinking"};
    bool outOfBudget_ = false;
};

} // namespace

void shrink(const Maze& failing, const std::function<ShrinkResult(const Maze&)>& tryMaze) {
    Shrinker(failing, tryMaze).run();
}

} // namespace clew
