#include "game/storage/transfer/restore.hpp"

#include "engine/text/wording.hpp"
#include "game/storage/library/chapter_list.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"

#include <fmt/ranges.h>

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
            noteTaken("records", profile_.takeRecords(file.mapped()));
        if (const auto file = files.extract(Profile::settingsName))
            noteTaken("settings", profile_.takeSettings(file.mapped()));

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

        if (!backup.damaged.empty()) leftOut_["damaged in the backup"] = backup.damaged;
        if (runsKept_ > 0)
            report_.notes.push_back(fmt::format("For {}, the unfinished run that was here goes on.",
                                                counted(runsKept_, "level")));
        for (const auto& [cause, names] : leftOut_)
            report_.notes.push_back(fmt::format("Not loaded ({}): {}.", cause, fmt::join(names, ", ")));
        return std::move(report_);
    }

private:
    void noteTaken(std::string_view what, Profile::Taken taken) {
        if (taken == Profile::Taken::nothingAsNewer) {
            report_.notes.push_back(fmt::format("Its {} are from a newer Clew, and were not loaded.", what));
            return;
        }
        ++report_.loaded;
        if (taken == Profile::Taken::soundPart)
            report_.notes.push_back(
                fmt::format("Some of its {} are damaged. All the sound ones were loaded.", what));
    }

    /// A list means nothing without its own levels, so a chapter that clashes anywhere is kept whole in
    /// another folder.
    void restoreChapter(const fs::path& name, const FileTexts& files) {
        const fs::path folder = unusedPath(folders_.myMazes(), name, "", [&](const fs::path& candidate) {
            return std::ranges::any_of(
                files, [&](const auto& file) { return clashes(candidate / file.first, file.second); });
        });
        const auto isNew = [&](const auto& file) { return !isThere(folder / file.first); };
        if (folder.filename() != name) {
            report_.notes.push_back(
                fmt::format("The chapter {} differs from the one here, so both are kept. The backup's is {}.",
                            name.string(), folder.filename().string()));
        } else if (isThere(folder) && std::ranges::any_of(files, isNew)) {
            report_.notes.push_back(
                fmt::format("The chapter {} was merged with the one here.", name.string()));
        }
        // The list first: it is small, and holds the most that cannot be seen from the rest.
        if (files.contains(chapterListName)) write(folder / chapterListName, files.at(chapterListName));
        for (const auto& [file, bytes] : files) {
            if (file != chapterListName) write(folder / file, bytes);
        }
    }

    void restoreMyMazes(FileTexts files) {
        const auto list = files.extract(chapterListName);
        std::map<std::string, std::string> renamed;
        for (const auto& [name, bytes] : files) {
            const fs::path path = pathBeside(folders_.myMazes() / name, bytes);
            if (!write(path, bytes) || path.filename() == name) continue;
            renamed[name] = path.filename();
            report_.notes.push_back(
                fmt::format("{} differs from the one here, so both are kept. The backup's is {}.",
                            name.string(), path.filename().string()));
        }
        if (!list) return;
        const fs::path path = folders_.myMazes() / chapterListName;
        if (renamed.empty() && !clashes(path, list.mapped())) {
            write(path, list.mapped());
            return;
        }
        attempt(path, [&] {
            mergeChapterList(folders_.myMazes(), list.mapped(), renamed);
            report_.notes.emplace_back("Its order and titles for My mazes were merged with those here.");
        });
    }

    void restoreOther(const fs::path& name, const std::string& bytes) {
        const fs::path path = folders_.inUser(name);
        if (path.parent_path() == folders_.runs() && clashes(path, bytes)) {
            ++runsKept_;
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
        const bool isNew = !isThere(path);
        const bool isWritten = attempt(path, [&] {
            std::error_code error; // the save reports the cause
            fs::create_directories(path.parent_path(), error);
            if (isNew) saveAtomically(path, bytes);
        });
        if (!isWritten) removeFile(path); // a browser would show it until the tab closes, as if it were safe
        return isWritten;
    }

    bool attempt(const fs::path& path, const std::function<void()>& store) try {
        store();
        ++report_.loaded;
        return true;
    } catch (const FileError& failure) {
        leftOut_[failure.what()].push_back(path.lexically_relative(folders_.user));
        return false;
    }

    const Folders& folders_;
    Profile& profile_;
    RestoreReport report_;
    std::map<std::string, std::vector<std::string>> leftOut_; ///< Names, by cause.
    int runsKept_ = 0;
};

} // namespace

RestoreReport restoreBackup(const Backup& backup, const Folders& folders, Profile& profile) {
    if (folders.user.empty()) throw FileError("There is no folder to store things in.");
    return Restorer(folders, profile).restore(backup);
}

} // namespace clew
