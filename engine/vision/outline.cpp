#include "engine/vision/outline.hpp"

#include "engine/maze/connected_parts.hpp"

#include <functional>
#include <utility>

namespace clew {
namespace {

constexpr int mostGaps = 3;

/// The squares of `padded` that lie in open space which reaches the edge. A corridor is too narrow for that.
Grid<Flag> outsideOf(const Maze& padded, bool isShaped) {
    Grid<Flag> outside(padded.size());
    std::vector<Square> posts; // each is named by the square to its top left
    for (const Square square : everySquare(padded.size())) {
        if (everySquare(padded.size()).grown(-1).contains(square)) continue;
        outside[square] = Flag::yes;
        if (isShaped) posts.insert(posts.end(), {square, square - Square{1, 1}});
    }
    Grid<Flag> tried(padded.size());
    while (!posts.empty()) {
        const Square post = posts.back();
        posts.pop_back();
        const Square far = post + Square{1, 1};
        if (!padded.contains(post) || !padded.contains(far) ||
            std::exchange(tried[post], Flag::yes) == Flag::yes)
            continue;
        if (!padded.isOpen(post, Direction::right) || !padded.isOpen(post, Direction::down) ||
            !padded.isOpen(far, Direction::left) || !padded.isOpen(far, Direction::up))
            continue;
        for (const Square square : Area::between(post, far)) outside[square] = Flag::yes;
        for (const Direction side : directions) posts.push_back(next(post, side));
    }
    return outside;
}

/// The squares from which a side leads outside.
std::vector<Gap> doorsOf(const Maze& padded, const Grid<Flag>& outside) {
    std::vector<Gap> doors;
    for (const Square square : everySquare(padded.size())) {
        if (outside[square] == Flag::yes) continue;
        for (const Direction side : directions) {
            if (!padded.isOpen(square, side) || outside[next(square, side)] == Flag::no) continue;
            doors.push_back({square - Square{1, 1}, side});
            break;
        }
    }
    return doors;
}

/// The middle of each open stretch in the outer blocks. The corners must be wall.
std::vector<Gap> gapsInBorder(const Maze& maze) {
    std::vector<Gap> gaps;
    for (const Direction out : directions) {
        const Direction along = isHorizontal(out) ? Direction::down : Direction::right;
        const Square last = maze.size().last();
        int run = 0;
        for (Square square{out == Direction::right ? last.column : 0, out == Direction::down ? last.row : 0};
             maze.contains(square); square = next(square, along)) {
            if (maze.isSolid(square) && run > 0) gaps.push_back({next(square, along, -1 - run / 2), out});
            run = maze.isSolid(square) ? 0 : run + 1;
        }
    }
    return gaps;
}

} // namespace

std::vector<Gap> surveyBorder(FoundMaze& found) {
    const Maze& maze = found.maze;
    const Area whole = everySquare(maze.size());
    const auto openRunsRound = [&](Area ring) {
        int runs = 0;
        Square square = ring.first;
        for (const Direction side : {Direction::right, Direction::down, Direction::left, Direction::up}) {
            for (; ring.contains(next(square, side)); square = next(square, side))
                runs += int{maze.isSolid(square) && !maze.isSolid(next(square, side))};
        }
        return runs == 0 && !maze.isSolid(ring.first) ? mostGaps + 1 : runs;
    };
    found.gaps = openRunsRound(whole);
    // A margin has no gaps either, but a border is one block thick.
    found.isClosed = found.gaps <= mostGaps && maze.isSolid({}) && maze.isSolid(whole.last()) &&
                     !whole.grown(-1).empty() && openRunsRound(whole.grown(-1)) > 0;
    return found.isClosed ? gapsInBorder(maze) : std::vector<Gap>();
}

Outline cutToOutline(const Maze& padded, FoundMaze& found) {
    Maze& maze = found.maze;
    const std::size_t openings = doorsOf(padded, outsideOf(padded, false)).size();
    const bool isShaped =
        openings > 2 && std::cmp_greater(4 * openings, maze.size().columns + maze.size().rows);
    Grid<Flag> outside = outsideOf(padded, isShaped);
    for (const Square square : everySquare(maze.size())) {
        const Square inPadded = square + Square{1, 1};
        for (const Direction side : {Direction::right, Direction::down})
            maze.setOpen(square, side,
                         padded.isOpen(inPadded, side) && outside[inPadded] == Flag::no &&
                             outside[next(inPadded, side)] == Flag::no);
    }

    // A notch in a shape's outline is a pocket of its own, and a wide gap is several doors side by side.
    DisjointSets parts = partsOf(maze);
    const auto sizeOfPart = [&](Square square) {
        return parts.sizeOf(indexOf(maze.layout().placeOf(square)));
    };
    std::vector<Gap> doors = doorsOf(padded, outside);
    std::size_t largest = 1;
    for (const Square square : everySquare(maze.size())) largest = std::max(largest, sizeOfPart(square));
    if (isShaped) std::erase_if(doors, [&](Gap door) { return 10 * sizeOfPart(door.square) < largest; });
    std::vector<Gap> gaps;
    for (auto door = doors.begin(); door != doors.end() && gaps.size() <= mostGaps; ++door) {
        const auto adjoins = [&](Gap other) {
            return gridDistance(other.square, door->square) == 1 &&
                   maze.isOpen(other.square, towards(other.square, door->square));
        };
        if (doors.size() == 2 || std::none_of(doors.begin(), door, adjoins)) gaps.push_back(*door);
    }
    found.gaps = static_cast<int>(gaps.size());
    found.isClosed = found.gaps <= mostGaps &&
                     std::cmp_less(doors.size(), 3 + (maze.size().columns + maze.size().rows) / 4);
    if (isShaped) {
        std::optional<Square> first;
        for (const Square square : everySquare(maze.size())) {
            if (sizeOfPart(square) != largest) continue;
            first = first.value_or(square);
            maze.setStart(*first);
            maze.setFinish(square);
        }
    }
    return {std::move(outside), std::move(gaps)};
}

bool isMostlyConnected(const Maze& maze) {
    DisjointSets parts = partsOf(maze);
    std::array<std::size_t, 2> largest{};
    std::size_t floor = 0;
    for (const Square square : everySquare(maze.size())) {
        const std::size_t place = indexOf(maze.layout().placeOf(square));
        floor += maze.isRock(square) ? 0U : 1U;
        if (parts.find(place) != place || parts.sizeOf(place) <= largest[1]) continue;
        largest[1] = parts.sizeOf(place);
        std::ranges::sort(largest, std::greater());
    }
    return largest[0] > 2 && 10 * (largest[0] + largest[1]) >= 7 * floor;
}

} // namespace clew
