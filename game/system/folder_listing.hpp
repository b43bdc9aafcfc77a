#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace clew {

/// What a folder shows, without its hidden entries, sorted naturally.
struct FolderListing {
    std::vector<std::filesystem::path> folders;
    std::vector<std::filesystem::path> files;
    std::string problem; ///< Why it could not be read, if it could not.
};

/// By name, in either case, with 2 before 10.
void sortNaturally(std::vector<std::filesystem::path>& paths);

FolderListing listFolder(const std::filesystem::path& folder);

/// The files with that extension, the one written last first.
std::vector<std::filesystem::path> newestFilesIn(const std::filesystem::path& folder,
                                                 const std::string& extension);

std::filesystem::path homeFolder();

/// Unlike std::filesystem::exists, it never throws.
bool isThere(const std::filesystem::path& path);

/// Absolute, and with links followed as far as the path exists.
std::filesystem::path realPath(const std::filesystem::path& path);

/// The first of "stem.txt", "stem-2.txt" and so on that is not taken.
std::filesystem::path unusedPath(const std::filesystem::path& folder, const std::string& stem,
                                 const std::string& extension,
                                 const std::function<bool(const std::filesystem::path&)>& isTaken = isThere);

bool isInside(const std::filesystem::path& path, const std::filesystem::path& folder);

} // namespace clew
