#include "engine/grading/marked_path.hpp"

#include "engine/containers/stack.hpp"
#include "engine/text/wording.hpp"

namespace clew {
namespace {

class MarkedPath {
public:
    MarkedPath(const Maze& maze, Grid<Flag> marks) : maze_(maze), marks_(std::move(marks)) {
        marks_[maze.start()] = marks_[maze.finish()] = Flag::yes;
    }

    Verdict verdict() const {
        const Walk honest = walk([&](Square from, Direction side) { return leadsOn(from, side); });
        if (!honest.reachesFinish) return verdictOnBreak(honest);
        const Grid<Flag> onPath = squaresOnSimplePaths();
        for (const Square square : everySquare(maze_.size())) {
            if (isMarked(square) && onPath[square] == Flag::no)
                return {Grade::deadEnd,
                        fmt::format("The mark at {} is on a dead end, and not on a way from S to F.",
                                    squareText(square))};
        }
        return {};
    }

private:
    struct Walk {
        bool reachesFinish = false;
        Square farthest;
        std::optional<std::pair<Square, Direction>> firstWall; ///< That it crossed on the way to F.
    };

    bool isMarked(Square square) const { return marks_[square] == Flag::yes; }
    bool leadsOn(Square from, Direction side) const {
        return maze_.isOpen(from, side) && isMarked(next(from, side));
    }

    /// A mark at which the line stops, though it should go on.
    bool isLoose(Square square) const {
        const auto ways =
            std::ranges::count_if(directions, [&](Direction side) { return leadsOn(square, side); });
        return isMarked(square) && ways < (maze_.isEnd(square) ? 1 : 2);
    }

    /// From S, by the steps that `allows` allows, the nearest squares first.
    template <class Allows>
    Walk walk(Allows allows) const {
        Grid<Flag> seen(maze_.size());
        seen[maze_.start()] = Flag::yes;
        std::vector<Walk> walks{{.farthest = maze_.start()}};
        for (std::size_t i = 0; i < walks.size(); ++i) {
            const auto [_, from, firstWall] = walks[i];
            if (from == maze_.finish()) return {true, from, firstWall};
            for (const Direction side : directions) {
                const Square to = next(from, side);
                if (!maze_.contains(to) || seen[to] == Flag::yes || !allows(from, side)) continue;
                seen[to] = Flag::yes;
                walks.push_back(
                    {false, to, firstWall || maze_.isOpen(from, side) ? firstWall : std::pair{from, side}});
            }
        }
        return walks.back();
    }

    /// A winding path with a gap in it often lies beside itself, and so could be taken for one that crosses
    /// a wall. The likelier reading wins.
    Verdict verdictOnBreak(const Walk& honest) const {
        Walk cheating = walk([&](Square from, Direction side) {
            return leadsOn(from, side) || (isLoose(from) && isLoose(next(from, side)));
        });
        const Walk overSingleGaps = walk([&](Square from, Direction side) {
            return maze_.isOpen(from, side) && (isMarked(from) || isMarked(next(from, side)));
        });
        if (!cheating.reachesFinish && !overSingleGaps.reachesFinish)
            cheating = walk([&](Square from, Direction side) { return isMarked(next(from, side)); });

        if (cheating.reachesFinish) return std::apply(pathThroughWall, cheating.firstWall.value());
        return {Grade::gap, fmt::format("The path has a gap: from S, its marks lead only as far as {}.",
                                        squareText(honest.farthest))};
    }

    /// Imagine a passage from S straight to F. A square is on a simple path between them if and only if it
    /// shares a loop with that passage, which one depth-first search can tell (Hopcroft and Tarjan's blocks).
    Grid<Flag> squaresOnSimplePaths() const {
        struct Visit {
            int number = 0;   ///< From 1, in the order of the search.
            int earliest = 0; ///< The lowest number next to this square, or to any found from it.
            Square parent;
        };
        Grid<Flag> onPath(maze_.size());
        onPath[maze_.start()] = onPath[maze_.finish()] = Flag::yes;
        if (maze_.start() == maze_.finish()) return onPath;

        Grid<Visit> visits(maze_.size());
        visits[maze_.start()] = {1, 1};
        visits[maze_.finish()] = {2, 2, maze_.start()};
        std::vector<Square> found;
        Stack<Square> path;
        for (path.push(maze_.finish()); !path.empty();) {
            const Square here = path.top();
            Sides unvisited;
            for (const Direction way : directions) {
                if (leadsOn(here, way) && visits[next(here, way)].number == 0)
                    unvisited = unvisited.with(way);
            }
            if (!unvisited.empty()) {
                const int number = static_cast<int>(found.size()) + 3;
                found.push_back(next(here, unvisited.first()));
                visits[found.back()] = {number, number, here};
                path.push(found.back());
                continue;
            }
            Visit& visit = visits[path.pop()];
            for (const Direction way : directions) {
                if (leadsOn(here, way))
                    visit.earliest = std::min(visit.earliest, visits[next(here, way)].number);
            }
            visits[visit.parent].earliest = std::min(visits[visit.parent].earliest, visit.earliest);
        }

        for (const Square square : found) {
            const Visit& visit = visits[square];
            if (visit.earliest < visits[visit.parent].number) onPath[square] = onPath[visit.parent];
        }
        return onPath;
    }

    const Maze& maze_;
    Grid<Flag> marks_;
};

} // namespace

Verdict judgeMarks(const Maze& maze, Grid<Flag> marks) {
    return MarkedPath(maze, std::move(marks)).verdict();
}

Verdict pathThroughWall(Square square, Direction side) {
    return {Grade::throughWall, fmt::format("The path goes through the wall between {} and {}.",
                                            squareText(square), squareText(next(square, side)))};
}

} // namespace clew
