#include "game/system/folder_listing.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>

namespace clew {
namespace {

/// Lower case, with each number padded to one width.
std::string sortKeyOf(const std::filesystem::path& path) {
    constexpr std::size_t numberWidth = 12;
    const std::string name = path.filename();
    std::string key;
    for (std::size_t i = 0; i < name.size();) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789", i), name.size()) - i;
        if (digits == 0) {
            key += static_cast<char>(std::tolower(static_cast<unsigned char>(name[i++])));
            continue;
        }
        key += std::string(numberWidth - std::min(digits, numberWidth), '0') + name.substr(i, digits);
        i += digits;
    }
    return key + '\0' + name;
}

} // namespace

FolderListing listFolder(const std::filesystem::path& folder) {
    FolderListing listing;
    std::vector<std::pair<std::string, std::filesystem::directory_entry>> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (!entry->path().filename().string().starts_with('.'))
            entries.emplace_back(sortKeyOf(entry->path()), *entry);
    }
    if (error) listing.problem = error.message();

    std::ranges::sort(entries, {}, [](const auto& entry) -> const std::string& { return entry.first; });
    for (const auto& [key, entry] : entries) {
        if (entry.is_directory(error)) listing.folders.push_back(entry.path());
        if (entry.is_regular_file(error)) listing.files.push_back(entry.path());
    }
    return listing;
}

std::filesystem::path homeFolder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : "/";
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

bool isInside(const std::filesystem::path& path, const std::filesystem::path& folder) {
    return realPath(path).string().starts_with((realPath(folder) / "").string());
}

} // namespace clew
