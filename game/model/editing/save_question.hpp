#pragma once

#include <cstdint>

namespace clew {

/// What is known of a file that is about to be saved to.
struct SaveFacts {
    bool hasPictureName = false;
    bool exists = false;
    bool isOwnFile = false;     ///< The one that the level was read from, or last saved to.
    bool changedOnDisk = false; ///< Since then.
    bool isPlain = true;        ///< It has nothing that a save would not write back.
    bool hasUnsavedWork = true;
};

enum class SaveQuestion : std::uint8_t {
    none,
    nothingToSave,
    pictureName,
    anotherFile,
    changedOnDisk,
    losesFormat
};

/// What a save must ask before it writes.
constexpr SaveQuestion questionBeforeSaving(const SaveFacts& facts) {
    if (facts.hasPictureName) return SaveQuestion::pictureName;
    if (!facts.exists) return SaveQuestion::none;
    if (!facts.isOwnFile) return SaveQuestion::anotherFile;
    if (facts.changedOnDisk) return SaveQuestion::changedOnDisk;
    if (!facts.isPlain) return SaveQuestion::losesFormat;
    return facts.hasUnsavedWork ? SaveQuestion::none : SaveQuestion::nothingToSave;
}

} // namespace clew
