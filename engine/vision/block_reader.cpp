#include "engine/vision/block_reader.hpp"

#include "engine/formats/block_ends.hpp"
#include "engine/vision/marks.hpp"
#include "engine/vision/match.hpp"

namespace clew {
namespace {

/// A row or a column of blocks.
struct BlockStrip {
    PixelRange middle;
    PixelRange most; ///< All but a rim, where the next strip may have bled in.
    bool hasRoomForMark;
};

/// With a line width, lines and the spaces between them alternate.
std::vector<BlockStrip> stripsOf(const GridLines& gridLines) {
    std::vector<BlockStrip> strips;
    const auto add = [&](double middle, double width) {
        const double most = std::min(0.42 * width, width / 2 - 1);
        strips.push_back({PixelRange::between(middle - 0.22 * width, middle + 0.22 * width),
                          PixelRange::between(middle - most, middle + most), width >= 8});
    };
    for (int line = 0; line <= gridLines.spaces; ++line) {
        if (gridLines.lineWidth > 0) add(gridLines.at(line), gridLines.lineWidth);
        if (line < gridLines.spaces) add(gridLines.at(line + 0.5), gridLines.pitch - gridLines.lineWidth);
    }
    return strips;
}

/// None if the block is unclear. A mark is added to `marks`.
std::optional<Drawn> blockAt(const Grid<PixelTone>& pixels, Square square, const BlockStrip& column,
                             const BlockStrip& row, std::vector<Mark>& marks) {
    const Patch patch(pixels, areaOf(column.middle, row.middle));
    if (const std::optional<Mark> mark = Mark::ofColourIn(patch, square)) {
        marks.push_back(*mark);
        return mark->kind == Mark::Kind::other ? std::nullopt : std::optional(Drawn::anything);
    }
    const bool isLarge = column.hasRoomForMark && row.hasRoomForMark;
    const double doubt = patch.pixels >= 4 ? 0.2 : 0.35; // one pixel may be half the next block
    if (patch.meanInk() <= doubt && patch.share(patch.dark) <= 0.1) return Drawn::floor;
    const auto isBare = [&](Square pixel) {
        return inkIn(pixels[pixels.size().clamp(pixel)]) < 50 * patch.meanInk();
    };
    if (isLarge && std::ranges::all_of(cornersOf(areaOf(column.most, row.most)), isBare)) {
        marks.push_back({square, Mark::Kind::plain, patch.meanInk()});
        return Drawn::anything;
    }
    if (patch.meanInk() >= 1 - doubt && patch.share(patch.dark) >= 0.9) return Drawn::wall;
    return std::nullopt;
}

} // namespace

std::optional<FoundMaze> blocksOn(const Grid<PixelTone>& pixels, const Lattice& lattice) {
    constexpr std::size_t mostMarks = 18; // two, and the squares that they spill over
    const std::vector<BlockStrip> columns = stripsOf(lattice.across);
    const std::vector<BlockStrip> rows = stripsOf(lattice.down);
    Grid<Tile> tiles({static_cast<int>(columns.size()), static_cast<int>(rows.size())});
    Grid<Drawn> drawing(tiles.size(), Drawn::floor);
    std::vector<Mark> marks;
    for (const Square square : everySquare(tiles.size())) {
        const std::optional<Drawn> block =
            blockAt(pixels, square, columns[static_cast<std::size_t>(square.column)],
                    rows[static_cast<std::size_t>(square.row)], marks);
        if (!block || marks.size() > mostMarks) return std::nullopt;
        drawing[square] = *block;
        if (block == Drawn::wall) tiles[square] = Tile::solid;
    }
    const auto ends = unmarkedEnds(tiles);
    if (!ends) return std::nullopt;
    const auto evenly = [&](const GridLines& gridLines) {
        return lattice.hasLines()
                   ? GridLines{gridLines.at(-0.25), gridLines.pitch / 2, 2 * gridLines.spaces + 1}
                   : gridLines;
    };
    FoundMaze found{Maze::ofBlocks(std::move(tiles), ends->first, ends->second), evenly(lattice.across),
                    evenly(lattice.down)};
    const bool isEveryPixelRead = found.maze.size() == lattice.bounds.size;
    if (!isEveryPixelRead) found.mismatch = mismatchOf(drawing, lattice, pixels);
    found.isEven = !lattice.hasLines();
    const std::vector<Gap> gaps = surveyBorder(found);
    return placeEnds(found, marks, gaps, pixels) ? std::optional(std::move(found)) : std::nullopt;
}

} // namespace clew
