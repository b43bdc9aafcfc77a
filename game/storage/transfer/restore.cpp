#include "game/storage/transfer/restore.hpp"

#include "game/storage/library/chapter_list.hpp"
#include "game/storage/migrations/unlisted_levels.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"

namespace clew {

namespace fs = std::filesystem;

namespace {

using FileTexts = std::map<fs::path, std::string>;

bool holds(const fs::path& path, const std::string& bytes) try {
    return readFile(path) == bytes;
} catch (const FileError&) {
    return false;
}

bool clashes(const fs::path& path, const std::string& bytes) {
    return isThere(path) && !holds(path, bytes);
}

class Restorer {
public:
    Restorer(const Folders& folders, Profile& profile) : folders_(folders), profile_(profile) {}

    RestoreReport restore(const Backup& backup) && {
        FileTexts files = backup.files;
        if (const auto file = files.extract(Profile::progressName))
            report_.records = profile_.importRecords(file.mapped());
        if (const auto file = files.extract(Profile::settingsName))
            report_.settings = profile_.importSettings(file.mapped());
        report_.filesLoaded = int{report_.records.changedAnything} + int{report_.settings.changedAnything};
        renameUnlisted(files);

        std::map<fs::path, FileTexts> chapters;
        FileTexts looseMazes;
        FileTexts others;
        for (const auto& [name, bytes] : files) {
            const fs::path inMazes = name.lexically_relative(folders_.myMazes().filename());
            const fs::path top = *inMazes.begin();
            if (top == ".." || top == ".") {
                others[name] = bytes;
            } else if (top == inMazes) {
                looseMazes[inMazes] = bytes;
            } else {
                chapters[top][inMazes.lexically_relative(top)] = bytes;
            }
        }
        for (const auto& [name, chapter] : chapters) restoreChapter(name, chapter);
        restoreMyMazes(std::move(looseMazes));
        for (const auto& [name, bytes] : others) restoreOther(name, bytes);
        profile_.runs().list();

        for (const std::string& name : backup.damaged)
            report_.leftOut["damaged in the backup"].push_back(folders_.inUser(name));
        return std::move(report_);
    }

private:
    void renameUnlisted(FileTexts& files) {
        std::map<fs::path, fs::path> wanted;
        for (const auto& [name, bytes] : files) {
            const auto list = files.find(name.parent_path() / chapterListName);
            if (const auto path = listedPathFor(folders_.inUser(name), bytes,
                                                list != files.end() ? list->second : "", folders_))
                wanted[name] = path->lexically_relative(folders_.user);
        }
        for (const auto& [name, listed] : wanted) {
            const std::string bytes = files.extract(name).mapped();
            const fs::path free = unusedPath(
                listed.parent_path(), listed.stem(), listed.extension(), [&](const fs::path& candidate) {
                    return files.contains(candidate) || clashes(folders_.inUser(candidate), bytes);
                });
            if (!isThere(folders_.inUser(free)))
                report_.unlistedMazes[folders_.inUser(name)] = folders_.inUser(free);
            files[free] = bytes;
        }
    }

    /// A list means nothing without its own levels, so a chapter that clashes anywhere is kept whole in
    /// another folder.
    void restoreChapter(const fs::path& name, const FileTexts& files) {
        const fs::path folder = unusedPath(folders_.myMazes(), name, "", [&](const fs::path& candidate) {
            return std::ranges::any_of(
                files, [&](const auto& file) { return clashes(candidate / file.first, file.second); });
        });
        const bool wasThere = isThere(folder);
        const int loadedBefore = report_.filesLoaded;
        // The list goes first in case the disk fills: it is small, and has the titles, order and rules.
        if (files.contains(chapterListName)) write(folder / chapterListName, files.at(chapterListName));
        for (const auto& [file, bytes] : files) {
            if (file != chapterListName) write(folder / file, bytes);
        }
        if (report_.filesLoaded == loadedBefore) return;
        if (wasThere) {
            report_.mergedChapters.push_back(folder);
        } else if (folder.filename() != name) {
            report_.clashingChapters[folders_.myMazes() / name] = folder;
        }
    }

    void restoreMyMazes(FileTexts files) {
        const auto list = files.extract(chapterListName);
        std::map<std::string, std::string> renamed;
        for (const auto& [name, bytes] : files) {
            const fs::path path = pathBeside(folders_.myMazes() / name, bytes);
            const bool isNew = !isThere(path);
            if (!write(path, bytes) || path.filename() == name) continue;
            renamed[name] = path.filename();
            if (isNew) report_.clashingMazes[folders_.myMazes() / name] = path;
        }
        if (!list) return;
        const fs::path path = folders_.myMazes() / chapterListName;
        if (renamed.empty() && !clashes(path, list.mapped())) {
            write(path, list.mapped());
            return;
        }
        attempt(path, [&] {
            report_.mergedMyMazesList = mergeChapterList(folders_.myMazes(), list.mapped(), renamed);
            report_.filesLoaded += int{report_.mergedMyMazesList};
        });
    }

    void restoreOther(const fs::path& name, const std::string& bytes) {
        const fs::path path = folders_.inUser(name);
        if (path.parent_path() == folders_.runs() && clashes(path, bytes)) {
            ++report_.clashingRuns;
        } else {
            write(pathBeside(path, bytes), bytes);
        }
    }

    static fs::path pathBeside(const fs::path& path, const std::string& bytes) {
        return unusedPath(path.parent_path(), path.stem(), path.extension(),
                          [&](const fs::path& candidate) { return clashes(candidate, bytes); });
    }

    /// `path` is free, or holds these bytes already.
    bool write(const fs::path& path, const std::string& bytes) {
        if (isThere(path)) return true;
        const bool isWritten = attempt(path, [&] {
            std::error_code error; // the save reports the cause
            fs::create_directories(path.parent_path(), error);
            saveAtomically(path, bytes);
            ++report_.filesLoaded;
        });
        if (!isWritten) removeFile(path); // a browser would show it until the tab closes, as if it were safe
        return isWritten;
    }

    bool attempt(const fs::path& path, const std::function<void()>& store) try {
        store();
        return true;
    } catch (const FileError& failure) {
        report_.leftOut[failure.what()].push_back(path);
        return false;
    }

    const Folders& folders_;
    Profile& profile_;
    RestoreReport report_;
};

} // namespace

RestoreReport restoreBackup(const Backup& backup, const Folders& folders, Profile& profile) {
    if (folders.user.empty()) throw FileError("There is no folder to store things in.");
    return Restorer(folders, profile).restore(backup);
}

} // namespace clew
