#include "engine/formats/picture.hpp"

#include "engine/formats/block_ends.hpp"

#include <numeric>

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

} // namespace

Reading readPicture(const Grid<Tile>& pixels) {
    const Area area = darkArea(pixels);
    const int scale = enlargement(pixels, area);

    Grid<Tile> tiles({area.size.columns / scale, area.size.rows / scale});
    for (const Square square : everySquare(tiles.size()))
        tiles[square] = pixels[area.first + Square{square.column * scale, square.row * scale}];

    const auto ends = unmarkedEnds(tiles);
    if (!ends) throw FormatError("the picture is one dark rectangle, expected light paths in it");
    return {Maze::ofBlocks(std::move(tiles), ends->first, ends->second), "picture"};
}

} // namespace clew
