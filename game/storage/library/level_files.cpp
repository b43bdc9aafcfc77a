#include "game/storage/library/level_files.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/text/utf8.hpp"
#include "engine/text/wording.hpp"
#include "game/pictures/export.hpp"
#include "game/pictures/png_metadata.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace clew {

namespace {

bool hasStemOfNote(const std::filesystem::path& file) {
    static constexpr std::array<std::string_view, 4> stems{"README", "LICENSE", "LICENCE", "COPYING"};
    return std::ranges::count(stems, file.stem().string()) > 0;
}

/// A list of lists is a grid. Any other JSON is a chapter's list, a backup or a report.
bool isJsonGrid(const std::filesystem::path& file) try {
    if (lowerCase(file.extension().string()) != ".json") return false;
    const std::string text = readFile(file);
    const std::size_t second = text.find('[', text.find('[') + 1);
    return second != std::string::npos && second < text.find('{');
} catch (const FileError&) {
    return false;
}

std::optional<std::string> fingerprintIn(const std::function<std::string()>& text) try {
    return fingerprintOf(readMaze(text(), {gameSquareLimit}).level());
} catch (const std::runtime_error&) {
    return std::nullopt;
}

/// Takes out each PNG that Clew exported from a text file among them: one of the same name, or of the same
/// level.
void dropExports(std::vector<std::filesystem::path>& files) {
    std::vector<std::filesystem::path> texts;
    std::ranges::remove_copy_if(files, std::back_inserter(texts), hasPictureName);
    if (texts.empty()) return;
    std::set<std::optional<std::string>> fingerprints; // read only if a name does not settle it
    std::erase_if(files, [&](const std::filesystem::path& file) {
        if (pictureFormatOf(file) != PictureFormat::png) return false;
        std::string level;
        try {
            level = exportedLevelIn(readFile(file)).value_or("");
        } catch (const FileError&) {
            return false;
        }
        if (level.empty()) return false;
        if (std::ranges::any_of(texts, [&](const auto& text) { return text.stem() == file.stem(); }))
            return true;
        if (fingerprints.empty()) {
            for (const std::filesystem::path& text : texts)
                fingerprints.insert(fingerprintIn([&] { return readFile(text); }));
        }
        const std::optional<std::string> fingerprint = fingerprintIn([&] { return level; });
        return fingerprint && fingerprints.contains(fingerprint);
    });
}

} // namespace

std::optional<std::string> faultOfLevelName(const std::filesystem::path& file) {
    static constexpr std::array<std::string_view, 5> endings{".clewpack", ".json", ".md", ".pdf", ".svg"};

    static constexpr std::array<std::string_view, 2> leftByWindows{"thumbs.db", "desktop.ini"};
    const std::string name = lowerCase(file.filename().string());
    if (name.starts_with('.')) return "a name that begins with a dot is hidden";
    if (name.ends_with('~')) return "a name that ends in ~ is a text editor's spare copy";
    if (std::ranges::count(leftByWindows, name) > 0) return "Windows uses that name";
    if (hasStemOfNote(file))
        return fmt::format("{} is a name for notes, not for a level", file.stem().string());
    if (std::ranges::count(endings, lowerCase(file.extension().string())) > 0)
        return fmt::format("a level's name should end in .txt, not {}", file.extension().string());
    return std::nullopt;
}

std::string fileStemFor(std::string_view title, std::string_view otherwise) {
    constexpr std::size_t longest = 60; // bytes
    std::string stem;
    for (const char letter : lowerCase(title.substr(0, letterStart(title, longest)))) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte > 0x7F || std::isalnum(byte) != 0) {
            stem += letter;
        } else if (letter != '\'' && !stem.empty() && !stem.ends_with('-')) {
            stem += '-';
        }
    }
    if (stem.ends_with('-')) stem.pop_back();
    return stem.empty() ? std::string(otherwise) : stem;
}

bool isNote(const std::filesystem::path& file) {
    return hasStemOfNote(file) || lowerCase(file.extension().string()) == ".md";
}

std::vector<std::filesystem::path> levelFilesIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files = listFolder(folder).files;
    std::erase_if(files,
                  [](const std::filesystem::path& file) { return !hasLevelName(file) && !isJsonGrid(file); });
    dropExports(files);
    return files;
}

} // namespace clew
