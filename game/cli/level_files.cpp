#include "game/cli/level_files.hpp"

#include "game/cli/failure.hpp"
#include "game/cli/input_output.hpp"
#include "game/storage/library/chapter_list.hpp"
#include "game/storage/library/library.hpp"
#include "game/system/folder_listing.hpp"

namespace clew::cli {
namespace {

/// A folder's levels in the order of play, and then those of the folders in it.
// NOLINTNEXTLINE(misc-no-recursion)
void addLevelsUnder(const std::filesystem::path& folder, std::vector<LevelFile>& wanted) {
    const FolderListing listing = listFolder(folder);
    if (!listing.problem.empty()) throw Failure(folder.string(), listing.problem);
    const ChapterList list = completeListOf(folder);
    if (!list.mistakes.empty()) throw Failure(shownPathOf(folder / chapterListName), list.mistakes.front());
    for (const ChapterList::Entry& entry : list.entries)
        wanted.push_back({folder / entry.file, entry.details});
    for (std::error_code error; const std::filesystem::path& inner : listing.folders) {
        if (!std::filesystem::is_symlink(inner, error)) addLevelsUnder(inner, wanted);
    }
}

} // namespace

std::vector<LevelFile> levelsIn(std::span<const std::string> paths) {
    std::vector<LevelFile> wanted;
    for (const std::string& named : paths) {
        const std::string path = withFileNameInErrors(named, [&] { return openedIfPack(named); });
        const std::size_t before = wanted.size();
        if (std::error_code error; path != "-" && std::filesystem::is_directory(path, error)) {
            addLevelsUnder(path, wanted);
            if (wanted.size() == before) throw Failure(named, "the folder has no files, expected mazes");
        } else {
            wanted.push_back(
                {path, path == "-" ? Details{} : listingBesideFile(Source::ofFile(path)).listed});
        }
    }
    return wanted;
}

Level LevelFile::read(ReadOptions options) const {
    options.listed = listed;
    return withFileNameInErrors(nameOfInput(file), [&] { return readInput(file, options).level(); });
}

} // namespace clew::cli
