#include "game/shell/library/library_manager.hpp"

#include "engine/formats/section.hpp"
#include "engine/text/wording.hpp"
#include "game/shell/library/new_chapter.hpp"
#include "game/shell/sharing/picture_saving.hpp"
#include "game/shell/sharing/share_pack.hpp"
#include "game/storage/library/level_card.hpp"
#include "game/storage/library/own_levels.hpp"
#include "game/system/folder_listing.hpp"
#include "game/ui/widgets/dialog.hpp"

#include <fmt/format.h>

namespace clew {

namespace fs = std::filesystem;

void LibraryManager::apply(const std::string& subject, const Change& change) {
    hasJustDeleted_ = false;
    try {
        changed_(change());
    } catch (const FileError& failure) {
        changed_({});
        showMessage(context_.ui, subject, failure.what());
    }
}

void LibraryManager::obey(Command command, const ListedLevel& level, const Action& beforeEditing) {
    if (command == Command::levelMenu) openMenu(level, beforeEditing);
    if (command == Command::rename) askTitle(level);
    if (command == Command::erase)
        remove(ListedLevel(level)); // a copy, since the screen reads its levels again
}

void LibraryManager::openMenu(const ListedLevel& level, const Action& beforeEditing) {
    const std::string title = quickTitleOf(level);
    const Action edit = [&context = context_, beforeEditing, file = Source::ofFile(level.source.file)] {
        if (beforeEditing) beforeEditing();
        context.go(ToEditor{file});
    };
    const Action duplicate = [this, level, title] {
        apply(title, [&] { return duplicateLevel(level.source, asOneLine(title + " copy")); });
    };
    context_.ui.open<Dialog>(
        DialogSpec{.title = title,
                   .choices = {{"Edit", edit},
                               {"Rename", [this, level] { askTitle(level); }},
                               {"Duplicate", duplicate},
                               {"Move to a chapter", [this, level] { askChapterFor(level); }},
                               {"Delete", [this, level] { remove(level); }},
                               {"Cancel"}},
                   .stacked = true,
                   .width = 360});
}

void LibraryManager::openMenu(const Chapter& chapter) {
    const fs::path folder = chapter.folder;
    const std::string title = chapter.title;
    const auto move = [=, this](int step) {
        return [=, this] {
            apply(title, [&] {
                moveChapter(folder, step, context_.folders);
                return fs::path(folder);
            });
        };
    };
    const Action rename = [=, this] {
        askTitle(title, [folder](const std::string& typed) {
            renameChapter(folder, typed);
            return fs::path(folder);
        });
    };
    const Action duplicate = [=, this] {
        apply(title, [&] { return duplicateChapter(folder, title + " copy", context_.folders); });
    };
    const Action discard = [=, this] {
        remove(title, [&] { deleteChapter(chapter, context_.folders); }, [folder] { removeFile(folder); });
    };

    const bool hasLevels = !chapter.levels.empty();
    std::vector<Choice> choices{
        {"Share as a pack", [this, chapter] { sharePack(context_, chapter); }, hasLevels},
        {"Make a book", [this, chapter] { askBook(context_, chapter); }, hasLevels}};
    if (chapter.location == Chapter::Location::inMyMazes)
        choices.insert(choices.end(), {{"Rename", rename},
                                       {"Duplicate", duplicate},
                                       {"Move up", move(-1)},
                                       {"Move down", move(1)},
                                       {"Delete", discard}});
    if (chapter.isOwn()) choices.push_back({"Recently deleted", [this] { openDeleted(); }});
    choices.push_back({"Cancel"});
    context_.ui.open<Dialog>(DialogSpec{.title = title, .choices = choices, .stacked = true, .width = 360});
}

void LibraryManager::askTitle(const ListedLevel& level) {
    askTitle(quickTitleOf(level), [this, source = level.source](const std::string& title) {
        renameLevel(source, title);
        context_.profile.runs().retitle(source.file, title);
        return source.file;
    });
}

void LibraryManager::askTitle(const std::string& title,
                              const std::function<fs::path(const std::string&)>& rename) {
    const auto field = std::make_shared<TextField>(title);
    context_.ui.open<Dialog>(DialogSpec{
        .title = "Rename",
        .rows = {{.label = "Title", .field = field, .align = Align::left}},
        .choices = {{"Rename it",
                     [=, this] { apply(title, [&] { return rename(asOneLine(field->text())); }); }},
                    {"Cancel"}},
        .problem = [field] { return asOneLine(field->text()).empty() ? "It needs a title." : ""; },
        .valueShare = 0.78});
}

void LibraryManager::askChapterFor(const ListedLevel& level) {
    const auto moveTo = [this, level](const fs::path& folder) {
        apply(quickTitleOf(level), [&] { return moveLevel(level.source, folder); });
    };
    const Action moveToNew = [this, moveTo] { askNewChapter(context_, moveTo); };

    const auto others = std::make_shared<std::vector<Chapter>>(readLibrary(context_.folders, context_.warn));
    std::erase_if(*others, [&](const Chapter& chapter) {
        return !chapter.isOwn() || realPath(chapter.folder) == realPath(level.source.folder);
    });
    if (others->empty()) {
        moveToNew();
        return;
    }
    std::vector<Named<const Chapter*>> options;
    for (const Chapter& chapter : *others) options.push_back({chapter.title, &chapter});
    const auto chosen = std::make_shared<const Chapter*>(&others->back());
    context_.ui.open<Dialog>(
        DialogSpec{.title = "Move " + quickTitleOf(level),
                   .text = "It becomes the chapter's last level.",
                   .rows = {optionRow("Chapter", options, chosen)},
                   .choices = {{"Move it", [others, chosen, moveTo] { moveTo((*chosen)->folder); }},
                               {"New chapter", moveToNew},
                               {"Cancel"}},
                   .valueShare = 0.7});
}

void LibraryManager::remove(const ListedLevel& level) {
    const std::string title = quickTitleOf(level);
    remove(
        title, [&] { deleteLevel(level.source, title, context_.folders); },
        [source = level.source] { removeLevel(source); });
}

void LibraryManager::remove(const std::string& title, const Action& putAway,
                            const Action& removeForGood) try {
    putAway();
    hasJustDeleted_ = true;
    changed_({});
    context_.ui.notify(
        fmt::format("Deleted {}. {} brings it back", title,
                    context_.ui.usingTouch() ? "Undo" : context_.ui.keyLabel(Command::undo, Scope::menus)));
} catch (const FileError& failure) {
    // On a full disk, deleting is how room is made.
    const Action forGood = [=, this] {
        apply(title, [&] {
            removeForGood();
            return fs::path();
        });
    };
    context_.ui.open<Dialog>(
        DialogSpec{.title = title + " was not deleted",
                   .text = fmt::format("It could not be set aside for you to get back: {}.", failure.what()),
                   .choices = {{"Keep it"}, {"Delete for good", forGood}}});
}

void LibraryManager::restore(const DeletedItem& item) {
    apply(item.title, [&] {
        fs::path restored = restoreDeleted(item, context_.folders);
        context_.ui.notify(item.title + " is back");
        return restored;
    });
}

void LibraryManager::undoDeletion() {
    const std::vector<DeletedItem> items = listDeleted(context_.folders);
    if (items.empty()) {
        context_.ui.notify("Nothing has been deleted");
    } else {
        restore(items.front());
    }
}

void LibraryManager::openDeleted() {
    const std::vector<DeletedItem> items = listDeleted(context_.folders);
    if (items.empty()) {
        showMessage(context_.ui, "Recently deleted",
                    "There is nothing here. What you delete waits here until you empty it.");
        return;
    }
    const auto chosen = std::make_shared<std::size_t>();
    const Row row{
        .label = "Deleted",
        .value = [=] { return items[*chosen].title + (items[*chosen].isChapter ? " (chapter)" : ""); },
        .adjust = [=](int step) { *chosen = (*chosen + (step > 0 ? 1 : items.size() - 1)) % items.size(); }};
    const std::string count = counted(std::ssize(items), "item");
    const Action empty = [this] {
        apply("Recently deleted", [&] {
            emptyDeleted(context_.folders);
            return fs::path();
        });
    };
    const Action askToEmpty = [=, this] {
        context_.ui.open<Dialog>(DialogSpec{.title = fmt::format("Remove {} for good?", count),
                                            .text = "That frees the space, and cannot be undone.",
                                            .choices = {{"Cancel"}, {"Remove for good", empty}}});
    };
    context_.ui.open<Dialog>(DialogSpec{
        .title = "Recently deleted",
        .text = count + ", with the latest first.",
        .rows = {row},
        .choices = {{"Restore", [=, this] { restore(items[*chosen]); }}, {"Empty", askToEmpty}, {"Close"}},
        .valueShare = 0.74});
}

} // namespace clew
