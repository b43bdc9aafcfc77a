#include "engine/vision/match.hpp"

#include "engine/vision/patch.hpp"

#include <numeric>

namespace clew {
namespace {

/// For each pixel along a side, the strips that it may belong to, since a wall may be a little out of place.
std::vector<PixelRange> stripsNear(const GridLines& gridLines, int firstPixel, int pixels) {
    std::vector<double> edges; // between one strip and the next
    const double halfBorder = std::max(gridLines.first - firstPixel, gridLines.lineWidth / 2);
    for (int line = 0; line <= gridLines.spaces; ++line) {
        const bool isOuter = line == 0 || line == gridLines.spaces;
        const double half = isOuter ? halfBorder : gridLines.lineWidth / 2;
        if (line > 0 && gridLines.lineWidth > 0) edges.push_back(gridLines.at(line) - half);
        if (gridLines.lineWidth > 0 ? line < gridLines.spaces : !isOuter)
            edges.push_back(gridLines.at(line) + half);
    }
    const auto stripAt = [&](double place) {
        return static_cast<int>(std::ranges::upper_bound(edges, place) - edges.begin());
    };
    const double slack = 0.6 + 0.07 * gridLines.pitch;
    std::vector<PixelRange> strips;
    for (int pixel = firstPixel; pixel < firstPixel + pixels; ++pixel)
        strips.push_back({stripAt(pixel + 0.5 - slack), stripAt(pixel + 0.5 + slack)});
    return strips;
}

/// For each line across `along`, whether a wall stands on it or ends at it. The outer two are left out.
std::vector<Flag> usedLines(const Maze& maze, Direction along) {
    const bool isAcross = isHorizontal(along);
    const Direction aside = isAcross ? Direction::down : Direction::right;
    std::vector<Flag> used(static_cast<std::size_t>(isAcross ? maze.size().columns : maze.size().rows) - 1);
    for (std::size_t line = 0; line < used.size(); ++line) {
        for (Square square = next({}, along, static_cast<int>(line));
             maze.contains(square) && used[line] == Flag::no; square = next(square, aside)) {
            const Square beyond = next(square, along);
            const bool differs = maze.style() == Style::blocks
                                     ? maze.isSolid(square) != maze.isSolid(beyond)
                                     : maze.isOpen(square, aside) != maze.isOpen(beyond, aside) ||
                                           (!maze.isOpen(square, along) &&
                                            !(maze.sides(square).empty() && maze.sides(beyond).empty()));
            if (differs) used[line] = Flag::yes;
        }
    }
    return used;
}

/// Most lines are used, and the rest are not every second or third one, as on a grid that is too fine.
bool isWellUsed(const std::vector<Flag>& used) {
    for (const std::size_t period : {2U, 3U}) {
        for (std::size_t first = 0; first < period && used.size() >= 2 * period; ++first) {
            int balance = 0; // a third of these lines must be used
            for (std::size_t line = first; line < used.size(); line += period)
                balance += used[line] == Flag::yes ? 2 : -1;
            if (balance < 0) return false;
        }
    }
    return 2 * std::ranges::count(used, Flag::yes) > std::ssize(used);
}

bool fitsCoarserGrid(const std::vector<Flag>& used) {
    std::size_t step = used.size() + 1;
    for (std::size_t line = 0; line < used.size(); ++line) {
        if (used[line] == Flag::yes) step = std::gcd(step, line + 1);
    }
    return step > 1;
}

} // namespace

double mismatchOf(const Grid<Drawn>& drawing, const Lattice& lattice, const Grid<PixelTone>& pixels) {
    const Area bounds = lattice.bounds;
    const std::vector<PixelRange> columns =
        stripsNear(lattice.across, bounds.first.column, bounds.size.columns);
    const std::vector<PixelRange> rows = stripsNear(lattice.down, bounds.first.row, bounds.size.rows);
    std::vector<std::uint8_t> allowed(columns.size()); // in one row of pixels
    std::int64_t ink = 0;
    std::int64_t wrong = 0;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const bool isNewStrip = y == 0 || rows[y] != rows[y - 1];
        for (std::size_t x = 0; isNewStrip && x < columns.size(); ++x) {
            const bool isAsBefore = x > 0 && columns[x] == columns[x - 1];
            allowed[x] = isAsBefore ? allowed[x - 1] : 0;
            if (isAsBefore) continue;
            for (const Square part : areaOf(columns[x], rows[y]))
                allowed[x] |= static_cast<std::uint8_t>(drawing[part]);
        }
        const PixelTone* row = &pixels[bounds.first + Square{0, static_cast<int>(y)}];
        int inkInRow = 0;
        int wrongInRow = 0;
        for (std::size_t x = 0; x < columns.size(); ++x) {
            // Without branches, so that the compiler takes many pixels at a time.
            const int isInk = int{row[x] > PixelTone{50}} & int{row[x] <= PixelTone::wall};
            const int isBare = int{row[x] < PixelTone{25}};
            inkInRow += isInk;
            wrongInRow += (isInk & int{Drawn{allowed[x]} == Drawn::floor}) |
                          (isBare & int{Drawn{allowed[x]} == Drawn::wall});
        }
        ink += inkInRow;
        wrong += wrongInRow;
    }
    return static_cast<double>(wrong) / static_cast<double>(std::max<std::int64_t>(ink, 1));
}

bool needsItsGrid(const FoundMaze& found) {
    const std::vector<Flag> columns = usedLines(found.maze, Direction::right);
    const std::vector<Flag> rows = usedLines(found.maze, Direction::down);
    // Long straight corridors use few of the lines in one direction.
    // Those lines are still accepted if they are as far apart as the well-used lines in the other direction.
    const auto followsFrom = [](const std::vector<Flag>& used, const GridLines& gridLines,
                                const GridLines& other) {
        return !fitsCoarserGrid(used) &&
               std::abs(gridLines.pitch / other.pitch - 1) * gridLines.spaces < 0.25;
    };
    if (isWellUsed(columns)) return isWellUsed(rows) || followsFrom(rows, found.down, found.across);
    return isWellUsed(rows) && followsFrom(columns, found.across, found.down);
}

} // namespace clew
