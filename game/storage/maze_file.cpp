#include "game/storage/maze_file.hpp"

#include "engine/formats/catalogue.hpp"
#include "game/pictures/png_maze.hpp"
#include "game/system/files.hpp"

namespace clew {

Reading decodeMaze(std::string_view bytes, const ReadOptions& options) {
    return isPng(bytes) ? readPng(bytes, options) : readMaze(bytes, options);
}

Reading loadMaze(const std::filesystem::path& path, const ReadOptions& options) {
    return decodeMaze(readFile(path), options);
}

} // namespace clew
