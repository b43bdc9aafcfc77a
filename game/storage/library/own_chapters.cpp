#include "game/storage/library/own_chapters.hpp"

#include "engine/text/utf8.hpp"
#include "engine/text/wording.hpp"
#include "game/storage/library/kept_book.hpp"
#include "game/storage/library/level_files.hpp"
#include "game/system/folder_listing.hpp"

#include <algorithm>
#include <set>

namespace clew {
namespace {

namespace fs = std::filesystem;

fs::path unusedChapterFolder(const Folders& folders, const std::string& name) {
    if (folders.user.empty()) throw FileError("there is no folder to store things in");
    return unusedPath(folders.myMazes(), name, "");
}

} // namespace

std::set<fs::path> filesOfChapter(const fs::path& folder) {
    std::set<fs::path> names;
    for (const ChapterList::Entry& entry : completeListOf(folder).entries) {
        const fs::path name = fs::path(entry.file).lexically_normal();
        if (name.is_absolute() || *name.begin() == "..")
            throw FileError(
                "its chapter.json lists a file from another folder, so it would not work as a copy");
        names.insert(name);
    }
    for (const fs::path& file : listFolder(folder).files) {
        if (file.filename() == chapterListName || file.filename() == keptBookName || isNote(file))
            names.insert(file.filename());
    }
    return names;
}

Pack packOf(const fs::path& folder) {
    if (const std::string problem = listFolder(folder).problem; !problem.empty()) throw FileError(problem);
    const ChapterList list = completeListOf(folder);
    if (!list.mistakes.empty())
        throw FileError(fmt::format("{}: {}", chapterListName, list.mistakes.front()));
    if (list.entries.empty()) throw FileError("the folder has no levels to pack");
    Pack pack{(realPath(folder) / "").parent_path().filename(), {}};
    for (std::size_t bytes = 0; const fs::path& name : filesOfChapter(folder)) {
        std::string content = readFile(folder / name);
        if (isPack(content)) continue; // an earlier one of this folder
        requirePackSize(bytes += content.size());
        pack.files[name] = std::move(content);
    }
    return pack;
}

fs::path makeChapter(const std::string& title, const Folders& folders) {
    fs::path folder = unusedChapterFolder(folders, fileStemFor(title, "chapter"));
    makeFolder(folder);
    writeChapterList(folder, {.title = title});
    return folder;
}

fs::path addToLibrary(const fs::path& outside, const Folders& folders, const Progress& progress) {
    const std::set<fs::path> names = filesOfChapter(outside);

    const std::string name = outside.filename();
    fs::path folder = unusedChapterFolder(
        folders, name.starts_with('.') || name.empty() ? fileStemFor(name, "chapter") : name);
    try {
        for (double done = 0; const fs::path& file : names) {
            makeFolder((folder / file).parent_path());
            saveAtomically(folder / file, readFile(outside / file));
            progress(++done / static_cast<double>(names.size()));
        }
    } catch (...) {
        removeFile(folder); // half a chapter would pass for the whole
        throw;
    }
    return folder;
}

fs::path placeForNewLevel(const fs::path& folder, std::string_view title) {
    // Unlisted files come last, in order of name, so list them now to put the new level after them. A list
    // with mistakes is not rewritten.
    const ChapterList list = completeListOf(folder);
    const bool isAllListed = std::ranges::all_of(
        list.entries, [](const ChapterList::Entry& entry) { return entry.position.has_value(); });
    if (!isAllListed && list.mistakes.empty()) writeChapterList(folder, list);
    return unusedPath(folder, fileStemFor(title, fmt::format("level-{}", list.entries.size() + 1)), ".txt");
}

} // namespace clew
