#include "engine/vision/pixel_maze.hpp"

#include "engine/formats/block_ends.hpp"
#include "engine/formats/reading.hpp"
#include "engine/maze/connected_parts.hpp"

#include <numeric>
#include <tuple>

namespace clew {
namespace {

/// The smallest rectangle that holds every dark pixel.
Area darkArea(const Grid<Tile>& pixels) {
    Square first = pixels.size().last();
    Square last{-1, -1};
    for (const Square pixel : everySquare(pixels.size())) {
        if (pixels[pixel] != Tile::solid) continue;
        first = {std::min(first.column, pixel.column), std::min(first.row, pixel.row)};
        last = {std::max(last.column, pixel.column), pixel.row};
    }
    if (last.row < 0)
        throw FormatError("the picture has no dark pixel, expected dark walls on a light floor");
    return Area::between(first, last);
}

/// The largest number that divides the position of every edge between dark and light.
int enlargement(const Grid<Tile>& pixels, Area area) {
    int scale = std::gcd(area.size.columns, area.size.rows);
    for (const Square offset : everySquare(area.size)) {
        const Square pixel = area.first + offset;
        if (pixels[pixel] != pixels[next(pixel, Direction::left)]) scale = std::gcd(scale, offset.column);
        if (pixels[pixel] != pixels[next(pixel, Direction::up)]) scale = std::gcd(scale, offset.row);
        if (scale == 1) break;
    }
    return scale;
}

bool isEarlierInReading(Square one, Square other) {
    return std::tie(one.row, one.column) < std::tie(other.row, other.column);
}

/// Clears the one blob of this colour from `pixels`, and gives its middle. None if there is no such blob.
std::optional<Square> takeMark(const Grid<PixelTone>& tones, PixelTone colour, Grid<Tile>& pixels) {
    std::vector<Square> blob;
    const int widest = std::max(tones.size().columns, tones.size().rows) / 4;
    for (const Square pixel : everySquare(tones.size())) {
        if (tones[pixel] != colour) continue;
        if (!blob.empty() && gridDistance(pixel, blob.front()) > widest) return std::nullopt;
        blob.push_back(pixel);
    }
    if (blob.empty()) return std::nullopt;
    for (const Square pixel : blob) pixels[pixel] = Tile::closed;
    const auto [left, right] = std::ranges::minmax(blob, {}, &Square::column);
    const Square middle{(left.column + right.column) / 2, (blob.front().row + blob.back().row) / 2};
    return std::ranges::min(blob, {}, [&](Square pixel) { return squaredDistance(pixel, middle); });
}

/// Flags what lies beyond the convex outline of the walls, on their left or their right. The first and the
/// last row must have a wall.
void flagOutside(const Grid<Tile>& tiles, Direction side, Grid<Flag>& outside) {
    const Size size = tiles.size();
    const auto squareAt = [&](int depth, int row) {
        return Square{side == Direction::left ? depth : size.columns - 1 - depth, row};
    };
    std::vector<Square> corners; // a column here is a depth from that side
    for (int row = 0; row < size.rows; ++row) {
        Square wall{0, row};
        while (wall.column < size.columns && tiles[squareAt(wall.column, row)] != Tile::solid) ++wall.column;
        if (wall.column == size.columns) continue;
        for (; corners.size() >= 2; corners.pop_back()) {
            const Square toLast = corners.back() - corners[corners.size() - 2];
            const Square toWall = wall - corners[corners.size() - 2];
            if (std::int64_t{toLast.column} * toWall.row < std::int64_t{toWall.column} * toLast.row) break;
        }
        corners.push_back(wall);
    }
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Square from = corners[i - 1];
        const Square edge = corners[i] - from;
        for (int row = from.row; row <= corners[i].row; ++row) {
            for (int depth = 0;
                 std::int64_t{depth - from.column} * edge.row < std::int64_t{edge.column} * (row - from.row);
                 ++depth)
                outside[squareAt(depth, row)] = Flag::yes;
        }
    }
}

/// The middle of each stretch of floor along the outline, in reading order. A mere notch in the outer wall,
/// which leads nowhere, is left out.
std::vector<Square> gapsInOutline(const Maze& maze, const Grid<Flag>& outside) {
    std::vector<Square> rim;
    Grid<Flag> isLeft(maze.size());
    std::size_t floor = 0;
    for (const Square square : everySquare(maze.size())) {
        if (maze.isSolid(square)) continue;
        ++floor;
        const auto leadsOut = [&](Direction side) {
            return !maze.contains(next(square, side)) || outside[next(square, side)] == Flag::yes;
        };
        if (std::ranges::none_of(directions, leadsOut)) continue;
        rim.push_back(square);
        isLeft[square] = Flag::yes;
    }
    DisjointSets parts = partsOf(maze);
    const auto isNotch = [&](Square square) {
        return 10 * parts.sizeOf(indexOf(maze.layout().placeOf(square))) < floor;
    };
    std::vector<Square> gaps;
    for (const Square first : rim) {
        if (isNotch(first) || std::exchange(isLeft[first], Flag::no) == Flag::no) continue;
        std::vector stretch{first};
        for (std::size_t i = 0; i < stretch.size(); ++i) {
            for (const Square near : Area{stretch[i], {1, 1}}.grown(1)) {
                if (std::exchange(isLeft[near], Flag::no) == Flag::yes && !isNotch(near))
                    stretch.push_back(near);
            }
        }
        std::ranges::sort(stretch, isEarlierInReading);
        gaps.push_back(stretch[(stretch.size() - 1) / 2]);
    }
    std::ranges::sort(gaps, isEarlierInReading);
    return gaps;
}

} // namespace

FoundMaze mazeOfPixels(const Raster& raster) {
    Grid<Tile> pixels(raster.size);
    for (int row = 0; row < raster.size.rows; ++row)
        std::ranges::transform(raster.row(row), pixels.row(row).begin(),
                               [](std::uint32_t rgb) { return isDark(rgb) ? Tile::solid : Tile::closed; });
    std::array<std::optional<Square>, 2> ends;
    if (const std::optional<Tones> tones = Tones::of(raster))
        ends = {takeMark(tones->pixels, PixelTone::start, pixels),
                takeMark(tones->pixels, PixelTone::finish, pixels)};

    const Area area = darkArea(pixels);
    const int scale = enlargement(pixels, area);
    Grid<Tile> tiles({area.size.columns / scale, area.size.rows / scale});
    for (const Square square : everySquare(tiles.size()))
        tiles[square] = pixels[area.first + Square{square.column * scale, square.row * scale}];
    Grid<Flag> outside(tiles.size());
    for (const Direction side : {Direction::left, Direction::right}) flagOutside(tiles, side, outside);
    for (const Square square : everySquare(tiles.size())) {
        if (outside[square] == Flag::yes) tiles[square] = Tile::solid;
    }

    const auto anyEnds = unmarkedEnds(tiles);
    if (!anyEnds) throw FormatError("the picture is one dark shape, expected light paths in it");
    const Size size = tiles.size();
    FoundMaze found{Maze::ofBlocks(std::move(tiles), anyEnds->first, anyEnds->second),
                    {1.0 * area.first.column, 1.0 * scale, size.columns},
                    {1.0 * area.first.row, 1.0 * scale, size.rows}};
    for (std::optional<Square>& end : ends) {
        const Square offset = end.value_or(Square{}) - area.first;
        const Square square{offset.column / scale, offset.row / scale};
        end = end && area.contains(*end) && found.maze.isPath(square) ? std::optional(square) : std::nullopt;
    }
    if (const auto missing = std::ranges::count(ends, std::optional<Square>()); missing > 0) {
        const std::vector<Square> gaps = gapsInOutline(found.maze, outside);
        if (std::ssize(gaps) == missing)
            ends = {ends[0].value_or(gaps.front()), ends[1].value_or(gaps.back())};
    }
    found.hasEnds = ends[0] && ends[1] && ends[0] != ends[1];
    if (found.hasEnds) {
        found.maze.setStart(*ends[0]);
        found.maze.setFinish(*ends[1]);
    }
    return found;
}

} // namespace clew
