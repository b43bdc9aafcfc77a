#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace clew {

/// A chapter as one text file. docs/campaign.md has the format.
struct Pack {
    static constexpr std::size_t mostFiles = 500;
    static constexpr std::size_t mostBytes = std::size_t{16} << 20U; ///< Of its text.
    static constexpr const char* extension = ".clewpack";

    std::string name;                         ///< Of its folder.
    std::map<std::string, std::string> files; ///< The bytes of each, by its path in the folder.

    bool operator==(const Pack&) const = default;
};

/// Whether the text begins as a pack does. It may still be damaged.
bool isPack(std::string_view text);
/// The same for a regular file, of which it reads only the beginning.
bool isPackFile(const std::filesystem::path& file);
/// The text from where a pack begins in it to the last closing brace. Empty if it has no pack.
std::string_view packIn(std::string_view message);

// These throw FileError.

/// No name in the result, or in its chapter.json, leads out of its folder.
Pack readPack(std::string_view text);
std::string writePack(const Pack& pack);
void requirePackSize(std::size_t bytes);
/// Writes over any files of the same names.
void unpack(const Pack& pack, const std::filesystem::path& folder);

} // namespace clew
