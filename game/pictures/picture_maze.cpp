#include "game/pictures/picture_maze.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/formats/refusals.hpp"
#include "engine/vision/find_maze.hpp"
#include "engine/vision/pixel_maze.hpp"
#include "engine/vision/tilt.hpp"
#include "game/pictures/decoding.hpp"
#include "game/pictures/png_metadata.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

using Finding = UnconfirmedPicture::Finding;

Finding findByPixels(Raster raster, std::int64_t squareLimit) {
    checkedSize({raster.size.columns, raster.size.rows}, squareLimit);
    FoundMaze found = mazeOfPixels(raster);
    return {std::move(raster), std::move(found), true};
}

Finding findOnGrid(Raster raster, std::int64_t squareLimit) {
    std::optional<FoundMaze> found = findMaze(raster);
    if (std::optional<Raster> level = found ? std::nullopt : straightened(raster)) {
        raster = std::move(*level);
        found = findMaze(raster);
    }
    if (!found)
        throw NoGrid("no square grid of walls was found in the picture, expected an upright maze with "
                     "nothing in it but two ends");
    checkedSize({found->maze.size().columns, found->maze.size().rows}, squareLimit);
    return {std::move(raster), std::move(*found)};
}

Maze mazeIn(Raster raster, const ReadOptions& options) {
    const ImportChoices& importChoices = options.importChoices;
    Finding finding =
        (importChoices.pixels ? findByPixels : findOnGrid)(std::move(raster), options.squareLimit);
    Maze& maze = finding.found.maze;
    if (importChoices.ends && maze.isPath(importChoices.ends->first) &&
        maze.isPath(importChoices.ends->second)) {
        maze.setStart(importChoices.ends->first);
        maze.setFinish(importChoices.ends->second);
    } else if (!finding.found.hasEnds && (importChoices.canConfirm || !importChoices.ends)) {
        const std::string cause =
            fmt::format("the picture is {}x{} blocks with no two marks or gaps for its ends",
                        maze.size().columns, maze.size().rows);
        throw UnconfirmedPicture(cause, std::move(finding));
    } else if (importChoices.canConfirm && !importChoices.pixels) {
        throw UnconfirmedPicture("this is a picture, which must be opened again", std::move(finding));
    }
    return std::move(maze);
}

} // namespace

Reading readPictureFile(std::string_view bytes, const ReadOptions& options) {
    Raster raster = decodePicture(bytes, std::max(options.squareLimit, leastPixelLimit));
    const std::optional<std::string_view> level =
        options.importChoices.pixels ? std::nullopt : embeddedLevel(bytes, raster);
    Reading reading = level ? readMaze(*level, options)
                            : Reading{.maze = mazeIn(std::move(raster), options), .details = options.listed};
    reading.format = "picture";
    reading.plain = false;
    dropBuriedPieces(reading.maze, reading.details.pieces);
    return reading;
}

} // namespace clew
