#include "game/pictures/picture_maze.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/formats/picture.hpp"
#include "engine/formats/refusals.hpp"
#include "engine/vision/find_maze.hpp"
#include "game/pictures/decoding.hpp"
#include "game/pictures/enclosure.hpp"

namespace clew {
namespace {

Maze mazeOfPixels(const Raster& raster, std::int64_t squareLimit) {
    Grid<Tile> pixels(checkedSize({raster.size.columns, raster.size.rows}, squareLimit));
    for (int row = 0; row < raster.size.rows; ++row)
        std::ranges::transform(raster.row(row), pixels.row(row).begin(),
                               [](std::uint32_t rgb) { return isDark(rgb) ? Tile::solid : Tile::closed; });
    return readPicture(pixels).maze;
}

Maze mazeOfGrid(Raster raster, const ReadOptions& options) {
    std::optional<FoundMaze> found = findMaze(raster);
    if (!found)
        throw NoGrid("no square grid of walls was found in the picture, expected an upright maze with "
                     "nothing in it but two coloured ends");
    Maze& maze = found->maze;
    checkedSize({maze.size().columns, maze.size().rows}, options.squareLimit);
    const auto& ends = options.answers.ends;
    if (ends && maze.isPath(ends->first) && maze.isPath(ends->second)) {
        maze.setStart(ends->first);
        maze.setFinish(ends->second);
    } else if (options.answers.canConfirm) {
        throw UnconfirmedPicture(std::make_shared<UnconfirmedPicture::Finding>(
            UnconfirmedPicture::Finding{std::move(raster), std::move(*found)}));
    }
    return std::move(maze);
}

} // namespace

Reading readPictureFile(std::string_view bytes, const ReadOptions& options) {
    Raster raster = decodePicture(bytes, std::max(options.squareLimit, leastPixelLimit));
    const std::optional<std::string_view> level =
        options.answers.pixels ? std::nullopt : enclosedLevel(bytes, raster);
    Reading reading = level
                          ? readMaze(*level, options)
                          : Reading{.maze = options.answers.pixels ? mazeOfPixels(raster, options.squareLimit)
                                                                   : mazeOfGrid(std::move(raster), options),
                                    .details = options.listed};
    reading.format = "picture";
    reading.plain = false;
    dropBuriedPieces(reading.maze, reading.details.pieces);
    return reading;
}

} // namespace clew
