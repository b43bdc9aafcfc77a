#include "game/storage/library/maze_file.hpp"

#include "engine/formats/catalogue.hpp"
#include "game/pictures/decoding.hpp"
#include "game/pictures/picture_maze.hpp"
#include "game/storage/transfer/pack.hpp"
#include "game/system/files.hpp"

namespace clew {

Reading decodeMaze(std::string_view bytes, const ReadOptions& options) {
    if (isPack(bytes))
        throw FormatError("this is a pack of levels, expected one maze (clew plays a pack, and 'maze unpack' "
                          "gives its files)");
    return pictureKindOf(bytes) ? readPictureFile(bytes, options) : readMaze(bytes, options);
}

Reading loadMaze(const std::filesystem::path& path, const ReadOptions& options) {
    return decodeMaze(readFile(path), options);
}

std::string ownTitleIn(std::string_view bytes) try {
    return decodeMaze(bytes, {gameSquareLimit}).level().details.title;
} catch (const std::runtime_error&) {
    return "";
}

} // namespace clew
