#include "game/storage/edited_file.hpp"

#include "engine/formats/catalogue.hpp"
#include "game/storage/maze_file.hpp"
#include "game/system/files.hpp"

#include <utility>

namespace clew {

EditedFile::EditedFile(const std::filesystem::path& path, std::optional<HeaderOrder> header)
    : header_(header) {
    std::error_code error;
    if (!path.empty()) path_ = std::filesystem::absolute(path, error);
    stamp_ = stampNow();
}

Maze EditedFile::load() {
    stamp_ = stampNow(); // first, so that a change during the read is noticed later
    const std::string bytes = readFile(path_);
    Reading reading = decodeMaze(bytes, {gameSquareLimit, header_});
    content_ = std::hash<std::string>{}(bytes);
    plain_ = reading.plain && !reading.hasSection;
    return std::move(reading.maze);
}

void EditedFile::save(const Maze& maze) {
    const std::string bytes = writeMaze(maze);
    saveAtomically(path_, bytes);
    content_ = std::hash<std::string>{}(bytes);
    plain_ = true;
    header_.reset();
    stamp_ = stampNow();
}

EditedFile::Stamp EditedFile::stampNow() const {
    std::error_code error;
    return {std::filesystem::last_write_time(path_, error), std::filesystem::file_size(path_, error)};
}

bool EditedFile::touched() {
    const Stamp now = stampNow();
    return std::exchange(stamp_, now) != now;
}

bool EditedFile::changedOnDisk() const {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path_, error)) return false;
    try {
        return std::hash<std::string>{}(readFile(path_)) != content_;
    } catch (const FileError&) {
        return true; // it could be read before
    }
}

} // namespace clew
