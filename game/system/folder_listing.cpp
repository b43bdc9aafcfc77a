#include "game/system/folder_listing.hpp"

#include "engine/text/wording.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace clew {
namespace {

/// Lower case, with each number padded to one width.
std::string sortKeyOf(const std::filesystem::path& path) {
    constexpr std::size_t numberWidth = 12;
    const std::string name = lowerCase(path.filename().native());
    std::string key;
    for (std::size_t i = 0; i < name.size();) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789", i), name.size()) - i;
        if (digits == 0) {
            key += name[i++];
            continue;
        }
        key += std::string(numberWidth - std::min(digits, numberWidth), '0') + name.substr(i, digits);
        i += digits;
    }
    return key + '\0' + path.native();
}

} // namespace

void sortNaturally(std::vector<std::filesystem::path>& paths) {
    std::map<std::string, std::filesystem::path> sorted;
    for (const std::filesystem::path& path : paths) sorted.emplace(sortKeyOf(path), path);
    paths.clear();
    for (auto& [key, path] : sorted) paths.push_back(std::move(path));
}

FolderListing listFolder(const std::filesystem::path& folder) {
    FolderListing listing;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().filename().native().starts_with('.')) continue;
        std::error_code unreadable; // a broken link is listed as neither a folder nor a file
        if (entry->is_directory(unreadable)) listing.folders.push_back(entry->path());
        if (entry->is_regular_file(unreadable)) listing.files.push_back(entry->path());
    }
    if (error) listing.problem = error.message();
    sortNaturally(listing.folders);
    sortNaturally(listing.files);
    return listing;
}

std::vector<std::filesystem::path> newestFilesIn(const std::filesystem::path& folder,
                                                 const std::string& extension) {
    std::error_code error;
    std::multimap<std::filesystem::file_time_type, std::filesystem::path, std::greater<>> sorted;
    for (const std::filesystem::path& file : listFolder(folder).files) {
        if (file.extension() == extension)
            sorted.emplace(std::filesystem::last_write_time(file, error), file);
    }
    std::vector<std::filesystem::path> files;
    files.reserve(sorted.size());
    for (const auto& [time, file] : sorted) files.push_back(file);
    return files;
}

std::filesystem::path homeFolder() {
    const char* home = std::getenv("HOME");
    return home != nullptr && *home != 0 ? home : "/";
}

bool isThere(const std::filesystem::path& path) {
    std::error_code error;
    return std::filesystem::exists(path, error);
}

std::filesystem::path realPath(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path real =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? path : real;
}

std::filesystem::path unusedPath(const std::filesystem::path& folder, const std::string& stem,
                                 const std::string& extension,
                                 const std::function<bool(const std::filesystem::path&)>& isTaken) {
    std::filesystem::path path = folder / (stem + extension);
    for (int copy = 2; isTaken(path); ++copy) path = folder / fmt::format("{}-{}{}", stem, copy, extension);
    return path;
}

bool isInside(const std::filesystem::path& path, const std::filesystem::path& folder) {
    return realPath(path).string().starts_with((realPath(folder) / "").string());
}

} // namespace clew
