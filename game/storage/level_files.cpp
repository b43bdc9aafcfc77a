#include "game/storage/level_files.hpp"

#include "engine/text/wording.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"

#include <algorithm>
#include <array>

namespace clew {

namespace {

/// A list of lists is a grid. Any other JSON is a chapter's list, a backup or a report.
bool isJsonGrid(const std::filesystem::path& file) try {
    if (lowerCase(file.extension().string()) != ".json") return false;
    const std::string text = readFile(file);
    const std::size_t second = text.find('[', text.find('[') + 1);
    return second != std::string::npos && second < text.find('{');
} catch (const FileError&) {
    return false;
}

} // namespace

bool hasLevelName(const std::filesystem::path& file) {
    static constexpr std::array<std::string_view, 4> endings{".json", ".md", ".pdf", ".svg"};
    static constexpr std::array<std::string_view, 4> stems{"README", "LICENSE", "LICENCE", "COPYING"};
    static constexpr std::array<std::string_view, 2> leftByWindows{"thumbs.db", "desktop.ini"};
    const std::string name = lowerCase(file.filename().string());
    return !name.starts_with('.') && !name.ends_with('~') && std::ranges::count(leftByWindows, name) == 0 &&
           std::ranges::count(stems, file.stem().string()) == 0 &&
           std::ranges::count(endings, lowerCase(file.extension().string())) == 0;
}

std::vector<std::filesystem::path> levelFilesIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files = listFolder(folder).files;
    std::erase_if(files,
                  [](const std::filesystem::path& file) { return !hasLevelName(file) && !isJsonGrid(file); });
    return files;
}

} // namespace clew
