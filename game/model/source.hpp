#pragma once

#include "engine/formats/reading.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace clew {

/// Where a level came from. It is the level's identity, and all that is needed to find it again.
struct Source {
    enum class Kind : std::uint8_t { unsaved, file, chapter, daily, dailyPuzzle, code };

    Kind kind = Kind::unsaved;
    std::filesystem::path file; ///< Of a file, or a chapter's level.
    ImportChoices importChoices;
    std::string key;              ///< The date or the code, or what tells one unsaved level from the next.
    std::filesystem::path folder; ///< Of the chapter.
    int repeat = 0;               ///< How often the chapter has listed this file before.

    static Source ofFile(const std::filesystem::path& file, ImportChoices importChoices = {});
    /// For a level that is stored nowhere. It is the same level as no other.
    static Source fresh();

    /// Stars and unfinished runs are kept only for a level that can be found again.
    bool isStored() const { return kind != Kind::unsaved; }
    bool isDaily() const { return kind == Kind::daily || kind == Kind::dailyPuzzle; }
    bool isSameLevel(const Source& other) const;
};

} // namespace clew
