#pragma once

#include "game/shell/context.hpp"
#include "game/storage/library/deleted.hpp"

namespace clew {

/// The menus and questions with which the map and Arrange change the user's own levels and chapters. It must
/// outlive its dialogs.
class LibraryManager {
public:
    /// It is given the file or the folder to show now, or an empty path to stay in place.
    using Changed = std::function<void(const std::filesystem::path&)>;

    LibraryManager(Context& context, Changed changed) : context_(context), changed_(std::move(changed)) {}

    /// Whether a command is for obey(): the level's menu, renaming it or deleting it.
    static bool isForLevel(Command command) {
        return command == Command::levelMenu || command == Command::rename || command == Command::erase;
    }
    /// `beforeEditing` may close the screen.
    void obey(Command command, const ListedLevel& level, const Action& beforeEditing = {});
    void openMenu(const Chapter& chapter);

    /// Whether its latest act was to delete something.
    bool hasJustDeleted() const { return hasJustDeleted_; }
    /// Restores the latest of all that has been deleted.
    void undoDeletion();

private:
    using Change = std::function<std::filesystem::path()>;

    /// A failure is shown under `subject`.
    void apply(const std::string& subject, const Change& change);
    void openMenu(const ListedLevel& level, const Action& beforeEditing);
    void askTitle(const ListedLevel& level);
    void askTitle(const std::string& title,
                  const std::function<std::filesystem::path(const std::string&)>& rename);
    void askChapterFor(const ListedLevel& level);
    void remove(const ListedLevel& level);
    void remove(const std::string& title, const Action& putAway, const Action& removeForGood);
    void restore(const DeletedItem& item);
    void openDeleted();

    Context& context_;
    Changed changed_;
    bool hasJustDeleted_ = false;
};

} // namespace clew
