#include "game/screens/editor/saving.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/text/utf8.hpp"
#include "game/model/editing/save_question.hpp"
#include "game/pictures/export.hpp"
#include "game/screens/editor/exporting.hpp"
#include "game/shell/library/new_chapter.hpp"
#include "game/shell/opening/file_browser.hpp"
#include "game/shell/sharing/share_check.hpp"
#include "game/shell/work.hpp"
#include "game/storage/library/deleted.hpp"
#include "game/storage/library/level_card.hpp"
#include "game/storage/library/level_files.hpp"
#include "game/storage/library/own_chapters.hpp"
#include "game/storage/library/own_levels.hpp"
#include "game/system/folder_listing.hpp"
#include "game/ui/widgets/dialog.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

namespace fs = std::filesystem;

/// A level of the campaign, or a file that a browser only holds a copy of. It is saved among My mazes.
bool isSavedAsCopy(const Context& context, const Document& document) {
    const fs::path& path = document.file().path();
    return !document.file().untitled() &&
           (isInside(path, context.folders.levels()) || isInside(path, context.folders.inbox));
}

/// Why a level that is saved there could not be found again, or nothing if it could.
std::string whyUnlisted(const Context& context, const fs::path& path) {
    if (!isOwnChapter(path.parent_path(), context.folders))
        return context.ui.host().browser() != nullptr
                   ? "A browser keeps levels only in My mazes and its chapters."
                   : "";
    const std::optional<std::string> fault = faultOfLevelName(path);
    return fault ? fmt::format("The map would not list it: {}.", *fault) : "";
}

/// The level to write to `target`. A copy of a campaign level names the scene that its chapter gave it.
std::shared_ptr<const Level> levelToSave(const Context& context, const Document& document,
                                         const EditedFile& target) {
    const std::shared_ptr<const Level>& level = document.editSession().snapshot();
    const std::string_view scene = document.defaultScene().name;
    if (!isSavedAsCopy(context, document) || document.file().look().scene.empty() ||
        !level->details.scene.empty() || scene == sceneNamed(target.look().scene).name)
        return level;
    Level copy = *level;
    copy.details.scene = scene;
    return shared(std::move(copy));
}

/// One save, from its first question to its end. It is copied into each step that has to wait.
struct PendingSave {
    Context& context;
    Document& document;
    fs::path path;
    Action then;

    /// `answered` is that the user has agreed to replace what is there.
    void begin(bool answered = false) const {
        const EditedFile& own = document.file();
        const bool isOwnFile = !own.untitled() && realPath(path) == realPath(own.path());
        const EditedFile target = isOwnFile ? own : EditedFile(path);
        const auto work = [*this, answered, isOwnFile, unsaved = document.hasUnsavedWork(),
                           level = levelToSave(context, document, target),
                           file = target](const Progress&) mutable -> Action {
            const SaveQuestion question =
                answered ? SaveQuestion::none
                         : questionBeforeSaving({.hasPictureName = hasPictureName(path),
                                                 .exists = isThere(path),
                                                 .isOwnFile = isOwnFile,
                                                 .changedOnDisk = isOwnFile && file.changedOnDisk(),
                                                 .isPlain = file.plain(),
                                                 .hasUnsavedWork = unsaved});
            if (question != SaveQuestion::none) return [*this, question] { ask(question); };
            try {
                file.save(*level);
                return [*this, file, level] { succeed(file, *level); };
            } catch (const std::runtime_error& failure) {
                return [*this, cause = std::string(failure.what())] { fail(cause); };
            }
        };
        runWork(context.ui, "Saving " + path.filename().string(), Workload::slow, work, Cancelling::refused);
    }

    void ask(SaveQuestion question) const {
        const std::string name = path.filename();
        switch (question) {
        case SaveQuestion::pictureName: offerTextName(); break;
        case SaveQuestion::anotherFile:
            askBeforeReplacing(fmt::format("Replace {}?", name),
                               fmt::format("There is a file of that name in {} already.",
                                           placeNameOf(path.parent_path(), context.folders)));
            break;
        case SaveQuestion::changedOnDisk:
            askBeforeReplacing(
                fmt::format("{} has changed on disk", name),
                "Something else has written to it since it was opened. Replacing it loses that.");
            break;
        case SaveQuestion::losesFormat:
            askBeforeReplacing(
                fmt::format("Rewrite {}?", name),
                "Clew saves only its own format, so this file would lose its format, title lines or notes.");
            break;
        case SaveQuestion::nothingToSave:
        case SaveQuestion::none:
            context.ui.notify("There are no changes to save");
            if (then) then();
        }
    }

    Choice saveAsChoice() const {
        return {"Save as…", [*this] { saveAs(context, document, then); }};
    }

    void askBeforeReplacing(const std::string& title, const std::string& text) const {
        context.ui.open<Dialog>(
            DialogSpec{.title = title,
                       .text = text,
                       .choices = {saveAsChoice(), {"Replace", [*this] { begin(true); }}, {"Cancel"}}});
    }

    void offerTextName() const {
        const PendingSave asText{context, document, unusedPath(path.parent_path(), path.stem(), ".txt"),
                                 then};
        context.ui.open<Dialog>(DialogSpec{
            .title = fmt::format("{} is a picture's name", path.filename().string()),
            .text = fmt::format("A level is saved as text, so it can be {}. Export draws a picture of it.",
                                asText.path.filename().string()),
            .choices = {{"Save as .txt", [asText] { asText.begin(); }},
                        {"Export…", [*this] { askExport(context, document, path); }},
                        {"Cancel"}}});
    }

    void fail(const std::string& cause) const {
        context.ui.open<Dialog>(DialogSpec{.title = "Not saved",
                                           .text = fmt::format("{}: {}\nYour work is still here.",
                                                               placeNameOf(path, context.folders), cause),
                                           .choices = {{"OK"}, saveAsChoice()}});
    }

    void succeed(const EditedFile& file, const Level& saved) const {
        if (saved.details.scene != document.editSession().level().details.scene)
            document.editSession().replace(saved);
        document.noteSaved(file);
        context.profile.noteRecent(file.path());
        const bool listed = isOwnChapter(path.parent_path(), context.folders) && hasLevelName(path);
        const std::string where =
            listed ? " in " + readChapter(path.parent_path(), context.folders, context.warn).title : "";
        context.ui.notify(fmt::format("Saved {}{}", document.fileName(), where));
        if (then) then();
    }
};

std::string shortenedForButton(const std::string& title) {
    // In bytes, so that fewer letters are kept of a script whose letters are wide.
    constexpr std::size_t longestWhole = 11;
    constexpr std::size_t longestCut = 8;
    if (title.size() <= longestWhole) return title;
    const std::string start = title.substr(0, letterStart(title, longestCut));
    return start.substr(0, start.find_last_not_of(' ') + 1) + "…";
}

/// What takes the document's present file out of My mazes, once the level is safe in a chapter. Empty if it
/// is not there.
Action leaveMyMazes(Context& context, const Document& document) {
    const fs::path folder = context.folders.myMazes();
    const fs::path& old = document.file().path();
    if (old.empty() || !isThere(old) || realPath(old.parent_path()) != realPath(folder) || !hasLevelName(old))
        return {};
    const Source source{.kind = Source::Kind::chapter, .file = folder / old.filename(), .folder = folder};
    // A file that holds anything but the level can be got back.
    const bool isSame =
        document.file().plain() && !document.hasUnsavedWork() && !document.file().changedOnDisk();
    return [&context, source, isSame, title = document.name()] {
        runWork(context.ui, "It is still in My mazes too", Workload::quick, [&](const Progress&) -> Action {
            if (isSame) removeLevel(source);
            if (!isSame) deleteLevel(source, title, context.folders);
            return [] {};
        });
    };
}

/// For a file name: the level's title, or else the name that its file has now.
std::string wordsForFileName(const Document& document) {
    const std::string& title = document.editSession().level().details.title;
    return title.empty() ? document.file().path().stem().string() : title;
}

} // namespace

fs::path folderFor(const Context& context, const Document& document) {
    const bool hasOwnFolder = !document.file().untitled() && !isSavedAsCopy(context, document);
    return hasOwnFolder ? document.file().path().parent_path() : context.folders.myMazes();
}

void save(Context& context, Document& document, const Action& then) {
    document.editSession().end();
    const fs::path folder = folderFor(context, document);
    if (document.file().untitled() || folder.empty() ||
        (isSavedAsCopy(context, document) && !hasLevelName(document.file().path()))) {
        saveAs(context, document, then);
        return;
    }
    std::error_code error; // the save reports the cause
    if (isSavedAsCopy(context, document)) fs::create_directories(folder, error);
    PendingSave{context, document, folder / document.file().path().filename(), then}.begin();
}

void saveAs(Context& context, Document& document, const Action& then) {
    document.editSession().end();
    const fs::path folder = folderFor(context, document);
    const fs::path& own = document.file().path();
    const std::string stem = !own.empty() && hasLevelName(own)
                                 ? own.stem().string()
                                 : fileStemFor(wordsForFileName(document), "maze");
    context.open<FileBrowser>(
        BrowseRequest{"Save as", "Save", folder, unusedPath(folder, stem, ".txt").filename(),
                      [&context, &document, then](const fs::path& path) {
                          PendingSave{context, document, path, then}.begin();
                      },
                      [&context](const fs::path& path) { return whyUnlisted(context, path); }});
}

void download(Context& context, Document& document) try {
    shareAfterCheck(
        context.ui, {document.testLevel()},
        [&ui = context.ui, name = fileStemFor(wordsForFileName(document), "maze") + ".txt",
         text = writeLevel(document.editSession().level())] { ui.host().browser()->download(name, text); });
} catch (const FormatError& failure) {
    context.ui.notify(failure.what());
}

void saveInChapter(Context& context, Document& document) {
    const auto saveInto = [&context, &document](const fs::path& folder) {
        runWork(context.ui, "Not saved", Workload::quick, [&](const Progress&) -> Action {
            return
                [saving = PendingSave{context, document, placeForNewLevel(folder, wordsForFileName(document)),
                                      leaveMyMazes(context, document)}] { saving.begin(); };
        });
    };
    const Action saveInNew = [&context, saveInto] { askNewChapter(context, saveInto); };

    const auto chapters = std::make_shared<std::vector<Chapter>>(readLibrary(context.folders, context.warn));
    std::erase_if(*chapters,
                  [](const Chapter& chapter) { return chapter.location != Chapter::Location::inMyMazes; });
    if (chapters->empty()) {
        saveInNew();
        return;
    }

    // The chapter that was written to last is the one being worked on.
    const auto chosen = std::make_shared<const Chapter*>(&*std::ranges::max_element(
        *chapters, {}, [](const Chapter& chapter) { return FileStamp::of(chapter.folder).time; }));
    std::vector<Named<const Chapter*>> options;
    for (const Chapter& chapter : *chapters) options.push_back({chapter.title, &chapter});
    DialogSpec spec{.title = "Save in a chapter",
                    .text = "It becomes the chapter's last level. Arrange, on the map, changes the order.",
                    .rows = {optionRow("Chapter", options, chosen)},
                    .choices = {{"Add it", [chapters, chosen, saveInto] { saveInto((*chosen)->folder); }},
                                {"New chapter", saveInNew},
                                {"Cancel"}},
                    .valueShare = 0.7};
    for (const Chapter& chapter : *chapters) {
        const auto saved = std::ranges::find_if(chapter.levels, [&](const ListedLevel& level) {
            return level.source.isSameLevel(document.file().source());
        });
        if (saved == chapter.levels.end()) continue;
        const std::string title = quickTitleOf(*saved);
        spec.text +=
            fmt::format("\n“{}” in {} stays as it was saved, unless you replace it.", title, chapter.title);
        spec.choices.insert(spec.choices.begin() + 1, {"Replace " + shortenedForButton(title),
                                                       [&context, &document] { save(context, document); }});
        spec.width = 720;
        break;
    }
    context.ui.open<Dialog>(spec);
}

void askToSaveThen(Context& context, Document& document, const Action& action) {
    document.editSession().end();
    document.checkFile();
    if (!document.hasUnsavedWork()) {
        action();
        return;
    }
    const auto discard = [&document, action] {
        document.giveUpEdits();
        action();
    };
    context.ui.open<Dialog>(
        DialogSpec{.title = fmt::format("Save {}?", document.name()),
                   .text = document.editSession().history().modified()
                               ? "It has changes that will be lost if you do not."
                               : "Its file no longer holds it, so this is the only copy.",
                   .choices = {{"Save", [&context, &document, action] { save(context, document, action); }},
                               {"Don't save", discard},
                               {"Cancel"}}});
}

} // namespace clew
