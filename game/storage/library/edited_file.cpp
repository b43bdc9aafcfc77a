#include "game/storage/library/edited_file.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/generators/random.hpp"
#include "game/storage/library/chapter_list.hpp"
#include "game/storage/library/maze_file.hpp"

#include <fmt/format.h>

namespace clew {

std::string contentHashOf(std::string_view bytes) {
    return fmt::format("{:016x}", hashOf(bytes));
}

EditedFile::EditedFile(const std::filesystem::path& path, ImportChoices importChoices)
    : importChoices_(std::move(importChoices)) {
    if (!path.empty()) path_ = Source::ofFile(path).file;
    stamp_ = FileStamp::of(path_);
    if (!path.empty()) look_ = listingBesideFile(source()).look;
}

void EditedFile::readList() {
    ListedLevel listing = listingBesideFile(source());
    listed_ = std::move(listing.listed);
    look_ = std::move(listing.look);
}

Level EditedFile::load() {
    stamp_ = FileStamp::of(path_); // first, so that a change during the read is noticed later
    const std::string bytes = readFile(path_);
    readList();
    Reading reading = decodeMaze(bytes, {gameSquareLimit, importChoices_, listed_});
    importChoices_.canConfirm = false; // reading it again must not wait for anyone
    contentHash_ = contentHashOf(bytes);
    plain_ = reading.plain;
    hasSection_ = reading.hasSection;
    return std::move(reading).level();
}

void EditedFile::save(const Level& level) {
    // A plain maze file gains no level section as long as its chapter's list holds all its details.
    readList();
    dropBuriedPieces(level.maze, listed_.pieces);
    const bool writesSection = hasSection_ || level.details != listed_;
    const std::string bytes = writesSection ? writeLevel(level, listed_) : writePlain(level);

    saveAtomically(path_, bytes);
    contentHash_ = contentHashOf(bytes);
    plain_ = true;
    hasSection_ = writesSection;
    importChoices_ = {};
    stamp_ = FileStamp::of(path_);
}

bool EditedFile::changedOnDisk() const {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path_, error)) return false;
    try {
        return contentHashOf(readFile(path_)) != contentHash_;
    } catch (const FileError&) {
        return true; // it could be read before
    }
}

} // namespace clew
