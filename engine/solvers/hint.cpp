#include "engine/solvers/hint.hpp"

#include "engine/maze/flood.hpp"
#include "engine/solvers/stack.hpp"

#include <limits>
#include <map>

namespace clew {
namespace {

struct NearestToFinish {
    Direction operator()(Sides ways, const Layout& layout, Place from, Place finish) const {
        Direction best = ways.first();
        if (ways.count() == 1) return best;
        const auto distance = [here = layout.squareOf(from), goal = layout.squareOf(finish)](Direction side) {
            return squaredDistance(next(here, side), goal);
        };
        for (const Direction side : directions) {
            if (ways.has(side) && distance(side) < distance(best)) best = side;
        }
        return best;
    }
};

/// What is known of the shortest ways from one square to the finish.
struct ShortestWays {
    std::uint32_t bends : 28 = 0; ///< The fewest bends that any of them has.
    /// The first moves of the ways with that few bends, as the bits of a Sides. 0 until the flood arrives.
    std::uint32_t firstMoves : 4 = 0;
};

/// Works out a square's entry from its neighbours'. Two neighbours are never equally far from the finish, so
/// any neighbour that the flood has reached already is one move nearer to it.
ShortestWays shortestWaysFrom(Place place, const Maze& maze, const Grid<ShortestWays>& known) {
    unsigned fewest = std::numeric_limits<unsigned>::max();
    Sides best;
    for (Sides open = maze.sides(place); !open.empty(); open = open.withoutFirst()) {
        const Direction side = open.first();
        const ShortestWays beyond = known[maze.layout().next(place, side)];
        if (beyond.firstMoves == 0) continue;

        const unsigned bends = beyond.bends + (Sides(beyond.firstMoves).has(side) ? 0U : 1U);
        if (bends < fewest) best = {};
        fewest = std::min(fewest, bends);
        if (bends == fewest) best = best.with(side);
    }
    return {fewest & 0xFFF'FFFFU, best.bits() & 0xFU};
}

/// True if the move is along an open floor of two squares by two, and so is not in a corridor or a doorway.
bool isInsideRoom(const Maze& maze, Square from, Direction move) {
    return std::ranges::any_of(std::array{turnedLeft(move), turnedRight(move)}, [&](Direction aside) {
        return maze.isOpen(from, aside) && maze.isOpen(next(from, aside), move) &&
               maze.isOpen(next(from, move), aside);
    });
}

} // namespace

std::unique_ptr<Solver> makeHintSolver(const Maze& maze, Ends ends) {
    return std::make_unique<SolverOf<StackSolver<NearestToFinish>>>(maze, ends);
}

std::optional<Route> looseRoute(const Maze& maze, Square from, const Progress& progress) {
    const std::unique_ptr<Solver> solver = makeHintSolver(maze, {from, maze.finish()});
    finish(*solver, maze, progress);
    if (solver->outcome() != Outcome::found) return std::nullopt;
    return solver->route();
}

std::optional<Route> tautRoute(const Maze& maze, Square from, const Progress& progress) {
    Grid<ShortestWays> ways(maze.size());
    ways[maze.finish()] = {0, 0xF}; // all four directions, so that the last move never counts as a bend
    Flood flood(maze);
    flood.startAt(maze.finish());
    flood.next();
    for (std::int64_t reached = 0; ways[from].firstMoves == 0; ++reached) {
        if (!flood.spreading()) return std::nullopt;
        if (reached % Stepper::slice == 0)
            progress(static_cast<double>(reached) / static_cast<double>(maze.size().squares()));
        const Place place = flood.next().place;
        ways[place] = shortestWaysFrom(place, maze, ways);
    }

    Route route;
    for (Square square = from; square != maze.finish(); square = next(square, route.back())) {
        const Sides best(ways[square].firstMoves);
        const Direction move = !route.empty() && best.has(route.back()) ? route.back() : best.first();
        route.push_back(move);
    }
    return route;
}

std::vector<Slack> slackBetween(Square from, const Route& loose, const Route& taut) {
    std::map<Square, std::ptrdiff_t> movesAlongTaut;
    Square square = from;
    for (std::ptrdiff_t moves = 0; const Direction move : taut)
        movesAlongTaut[square = next(square, move)] = ++moves;

    std::vector<Slack> slack;
    Slack stretch{from, {}, {}};
    std::ptrdiff_t met = 0;
    square = from;
    for (const Direction move : loose) {
        stretch.loose.push_back(move);
        const auto meeting = movesAlongTaut.find(square = next(square, move));
        if (meeting == movesAlongTaut.end() || meeting->second <= met) continue;

        stretch.taut.assign(taut.begin() + met, taut.begin() + meeting->second);
        if (stretch.loose != stretch.taut) slack.push_back(stretch);
        met = meeting->second;
        stretch = {square, {}, {}};
    }
    return slack;
}

std::size_t movesThroughChoice(const Maze& maze, Square from, std::span<const Direction> moves) {
    std::size_t count = 0;
    for (; count < moves.size() && maze.sides(from).count() <= 2; ++count) from = next(from, moves[count]);

    const std::size_t pastChoice = count + 2;
    for (bool inRoom = false; count < moves.size() && (count < pastChoice || inRoom); ++count) {
        inRoom = isInsideRoom(maze, from, moves[count]);
        from = next(from, moves[count]);
    }
    return count;
}

} // namespace clew
