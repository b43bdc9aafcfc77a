#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace clew {

/// What a folder shows, without its hidden entries, in the order that people count: 2 before 10.
struct FolderListing {
    std::vector<std::filesystem::path> folders;
    std::vector<std::filesystem::path> files;
    std::string problem; ///< Why it could not be read, if it could not.
};

FolderListing listFolder(const std::filesystem::path& folder);

std::filesystem::path homeFolder();

/// Unlike std::filesystem::exists, it never throws.
bool isThere(const std::filesystem::path& path);

/// Absolute, and with links followed as far as the path exists.
std::filesystem::path realPath(const std::filesystem::path& path);

bool isInside(const std::filesystem::path& path, const std::filesystem::path& folder);

} // namespace clew
