#include "game/storage/migrations/old_drafts.hpp"

#include "game/storage/library/edited_file.hpp"
#include "game/storage/profile/stored_json.hpp"

namespace clew {

std::string completeOldDraft(Level& level, const std::filesystem::path& file,
                             const std::filesystem::path& draft) {
    EditedFile onDisk(file);
    Salvage().attempt([&] { level.details = onDisk.load().details; });
    dropBuriedPieces(level.maze, level.details.pieces);
    const bool fileIsNewer = FileStamp::of(draft).time < FileStamp::of(file).time;
    return fileIsNewer ? "" : onDisk.contentHash();
}

} // namespace clew
