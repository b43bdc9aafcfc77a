#include "game/storage/maze_file.hpp"

#include "engine/formats/catalogue.hpp"
#include "game/pictures/png_maze.hpp"
#include "game/system/files.hpp"

namespace clew {

Reading decodeMaze(std::string_view bytes, const ReadOptions& options) {
    if (!isPng(bytes)) return readMaze(bytes, options);
    Reading reading = readPng(bytes, options);
    reading.details = options.listed;
    dropBuriedPieces(reading.maze, reading.details.pieces);
    return reading;
}

Reading loadMaze(const std::filesystem::path& path, const ReadOptions& options) {
    return decodeMaze(readFile(path), options);
}

} // namespace clew
