#include "game/storage/library/maze_file.hpp"

#include "engine/formats/catalogue.hpp"
#include "game/pictures/decoding.hpp"
#include "game/pictures/picture_maze.hpp"
#include "game/system/files.hpp"

namespace clew {

Reading decodeMaze(std::string_view bytes, const ReadOptions& options) {
    return pictureKindOf(bytes) ? readPictureFile(bytes, options) : readMaze(bytes, options);
}

Reading loadMaze(const std::filesystem::path& path, const ReadOptions& options) {
    return decodeMaze(readFile(path), options);
}

} // namespace clew
