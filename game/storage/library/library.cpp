#include "game/storage/library/library.hpp"

#include "game/storage/library/inbox.hpp"
#include "game/storage/library/level_files.hpp"
#include "game/storage/library/made_level.hpp"
#include "game/storage/library/maze_file.hpp"
#include "game/system/folder_listing.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <set>

namespace clew {
namespace {

namespace fs = std::filesystem;
using Location = Chapter::Location;

/// From 1, or 0 for a folder that is not in the campaign.
std::size_t chapterNumberOf(const fs::path& folder, const Folders& folders) {
    const std::vector<fs::path> campaign = listFolder(folders.levels()).folders;
    const auto found = std::ranges::find(campaign, realPath(folder), realPath);
    return found == campaign.end() ? 0 : static_cast<std::size_t>(found - campaign.begin()) + 1;
}

Location locationOf(const fs::path& folder, const Folders& folders) {
    if (chapterNumberOf(folder, folders) > 0) return Location::campaign;
    if (folder == folders.myMazes() || realPath(folder) == realPath(folders.myMazes()))
        return Location::myMazes;
    if (isInside(folder, folders.openedPacks())) return Location::openedPack;
    const bool isOwn = !folders.user.empty() && realPath(folder.parent_path()) == realPath(folders.myMazes());
    return isOwn ? Location::inMyMazes : Location::outside;
}

} // namespace

void reportMistakes(const fs::path& folder, const std::vector<std::string>& mistakes, const Warn& warn) {
    if (mistakes.empty()) return;
    warn(fmt::format("{} has {}. Whatever else it says is used.\n{}", (folder / chapterListName).string(),
                     mistakes.size() == 1 ? "a mistake" : "mistakes", fmt::join(mistakes, "\n")));
}

std::vector<ListedLevel> Chapter::mainLevels() const {
    std::vector<ListedLevel> needed = levels;
    std::erase_if(needed, [](const ListedLevel& level) { return level.isOptional; });
    return needed.empty() ? levels : needed;
}

bool isOwnChapter(const fs::path& folder, const Folders& folders) {
    const fs::path real = realPath(folder);
    const Location location = folders.user.empty() ? Location::outside : locationOf(real, folders);
    return location == Location::myMazes ||
           (location == Location::inMyMazes && !real.filename().string().starts_with('.'));
}

ChapterList completeListOf(const fs::path& folder) {
    if (folder.empty()) return {};
    ChapterList list = readChapterList(folder);
    std::set<fs::path> listed;
    for (const ChapterList::Entry& entry : list.entries)
        listed.insert(fs::path(entry.file).lexically_normal());
    for (const fs::path& file : levelFilesIn(folder)) {
        if (!listed.contains(file.filename())) list.entries.push_back({file.filename()});
    }
    return list;
}

Chapter readChapter(const fs::path& folder, const Folders& folders, const Warn& warn) {
    const ChapterList list = completeListOf(folder);
    reportMistakes(folder, list.mistakes, warn);
    Chapter chapter{
        folder,     locationOf(folder, folders), list.title, list.about, {}, list.scene, list.ending,
        list.isSide};
    if (chapter.title.empty()) chapter.title = folder.filename();
    if (chapter.location == Location::myMazes) {
        chapter.title = "My mazes";
        if (chapter.about.empty()) chapter.about = "What you save in the editor appears here.";
    }

    const std::string label = chapter.location == Location::campaign
                                  ? fmt::format("Chapter {}", chapterNumberOf(folder, folders))
                                  : chapter.title;
    std::map<std::string, int> repeats;
    const auto numbered = std::ranges::count(list.entries, false, &ChapterList::Entry::isOptional);
    int number = 0;
    for (const ChapterList::Entry& entry : list.entries) {
        chapter.levels.push_back({{.kind = Source::Kind::chapter,
                                   .file = folder / entry.file,
                                   .folder = folder,
                                   .repeat = repeats[entry.file]++},
                                  entry.details,
                                  entry.isOptional
                                      ? label + " · optional"
                                      : fmt::format("{} · level {} of {}", label, ++number, numbered),
                                  {list.scene, entry.drawsPicture},
                                  entry.isOptional});
    }
    return chapter;
}

std::vector<Chapter> readCampaign(const Folders& folders, const Warn& warn) {
    std::vector<Chapter> campaign;
    for (const fs::path& folder : listFolder(folders.levels()).folders)
        campaign.push_back(readChapter(folder, folders, warn));
    return campaign;
}

std::vector<ListedLevel> campaignLevelsIn(std::span<const Chapter> chapters) {
    std::vector<ListedLevel> levels;
    for (const Chapter& chapter : chapters) {
        if (chapter.location == Location::campaign)
            levels.insert(levels.end(), chapter.levels.begin(), chapter.levels.end());
    }
    return levels;
}

std::vector<Chapter> readLibrary(const Folders& folders, const Warn& warn) {
    std::vector<Chapter> library = readCampaign(folders, warn);
    library.push_back(readChapter(folders.myMazes(), folders, warn));
    for (const fs::path& folder : ownChapterFolders(folders)) {
        Chapter chapter = readChapter(folder, folders, warn);
        // A backup, or a folder that is added twice, can bring a second chapter of one title.
        if (std::ranges::count(library, chapter.title, &Chapter::title) > 0)
            chapter.title += fmt::format(" ({})", folder.filename().string());
        if (!chapter.levels.empty() || isThere(folder / chapterListName))
            library.push_back(std::move(chapter));
    }
    for (const fs::path& folder : openedPacksIn(folders))
        library.push_back(readChapter(folder, folders, warn));
    return library;
}

std::vector<fs::path> ownChapterFolders(const Folders& folders) {
    std::vector<fs::path> chapters = listFolder(folders.myMazes()).folders;
    auto unordered = chapters.begin();
    for (const std::string& name : readChapterList(folders.myMazes()).chapters) {
        const auto found = std::find(unordered, chapters.end(), folders.myMazes() / name);
        if (found != chapters.end()) std::rotate(unordered++, found, found + 1);
    }
    return chapters;
}

std::string placeNameOf(const fs::path& path, const Folders& folders) {
    if (isInside(path, folders.inbox)) return path.filename();
    for (const auto& [top, topName] :
         {std::pair{folders.myMazes(), "My mazes"}, std::pair{folders.levels(), "Campaign"}}) {
        if (top.empty() || (realPath(path) != realPath(top) && !isInside(path, top))) continue;
        std::string name = topName;
        fs::path reached = top;
        for (const fs::path& part : realPath(path).lexically_relative(realPath(top))) {
            if (part == ".") continue;
            const std::string title = readChapterList(reached /= part).title;
            name += " › " + (title.empty() ? part.string() : title);
        }
        return name;
    }
    return path;
}

std::vector<Chapter> readOutsideChapters(const fs::path& folder, const Folders& folders, const Warn& warn) {
    std::vector<Chapter> chapters{readChapter(folder, folders, warn)};
    if (!chapters.front().levels.empty()) return chapters;
    for (const fs::path& inner : listFolder(folder).folders)
        chapters.push_back(readChapter(inner, folders, warn));
    std::erase_if(chapters, [](const Chapter& chapter) { return chapter.levels.empty(); });
    return chapters;
}

ListedLevel listingOf(const Source& source, const Folders& folders, const Warn& warn) {
    if (source.kind == Source::Kind::chapter) {
        for (ListedLevel& level : readChapter(source.folder, folders, warn).levels) {
            if (level.source.file != source.file || level.source.repeat != source.repeat) continue;
            level.source.importChoices = source.importChoices;
            return std::move(level);
        }
    }
    reportMistakes(source.file.parent_path(), readChapterList(source.file.parent_path()).mistakes, warn);
    return listingBesideFile(source);
}

LoadedLevel load(const ListedLevel& level, const Progress& progress) {
    const Source& source = level.source;
    if (source.isDaily() || source.kind == Source::Kind::code) return madeLevel(source, progress);

    const FileStamp stamp = FileStamp::of(source.file);
    return {shared(loadMaze(source.file, {gameSquareLimit, source.importChoices, level.listed}).level()),
            source,
            source.file.filename(),
            level.place,
            stamp,
            level.look};
}

} // namespace clew
