#include "game/storage/migrations/played_by_pixels.hpp"

#include "game/pictures/export.hpp"
#include "game/pictures/picture_maze.hpp"
#include "game/storage/library/maze_file.hpp"

namespace clew {

std::optional<ImportChoices> choicesIfPlayedByPixels(const ListedLevel& level,
                                                     const std::set<std::string>& played) {
    const std::filesystem::path& file = level.source.file;
    if (played.empty() || pictureFormatOf(file) != PictureFormat::png) return std::nullopt;
    ImportChoices choices{.pixels = true};
    std::string fingerprint;
    try {
        fingerprint = fingerprintOf(loadMaze(file, {gameSquareLimit, choices, level.listed}).level());
    } catch (const UnconfirmedPicture& picture) {
        // Where a picture showed no ends, they were taken to be its first and last squares.
        const Maze& maze = picture.finding->found.maze;
        choices.ends = {maze.start(), maze.finish()};
        fingerprint = fingerprintOf({maze, level.listed});
    } catch (const std::runtime_error&) {
        return std::nullopt; // the usual reading reports the cause
    }
    return played.contains(fingerprint) ? std::optional(choices) : std::nullopt;
}

} // namespace clew
