#include "game/app/router.hpp"

#include "engine/generators/catalogue.hpp"
#include "game/app/backup_loading.hpp"
#include "game/app/latest_run.hpp"
#include "game/app/next_level.hpp"
#include "game/app/received.hpp"
#include "game/pictures/export.hpp"
#include "game/screens/about/about_screen.hpp"
#include "game/screens/calendar/calendar_screen.hpp"
#include "game/screens/chapter/chapter_screen.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/editor/saving.hpp"
#include "game/screens/ending/ending_screen.hpp"
#include "game/screens/free_play/presets_screen.hpp"
#include "game/screens/help/help_screen.hpp"
#include "game/screens/lab/lab_screen.hpp"
#include "game/screens/map/map_screen.hpp"
#include "game/screens/menu/menu_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/play/win_screen.hpp"
#include "game/screens/settings/settings_dialog.hpp"
#include "game/shell/opening/draft_offer.hpp"
#include "game/shell/opening/loading.hpp"
#include "game/storage/transfer/backup.hpp"
#include "game/storage/transfer/pack.hpp"
#include "game/system/folder_listing.hpp"

namespace clew {
namespace {

bool isFolder(const std::filesystem::path& path) {
    std::error_code error;
    return std::filesystem::is_directory(path, error);
}

bool isStepLog(const std::filesystem::path& path) try {
    std::error_code error;
    return std::filesystem::is_regular_file(path, error) && !hasPictureName(path) &&
           looksLikeStepLog(readFile(path));
} catch (const FileError&) {
    return false; // opening it as a maze gives the cause
}

} // namespace

void Router::begin(const Launch& launch) {
    context_.open<MenuScreen>();
    stack_.settle();

    const std::optional<Source> file =
        launch.file.empty() ? std::nullopt : std::optional(Source::ofFile(launch.file, launch.importChoices));
    if (isPackFile(launch.file)) {
        openPath(launch.file, {});
    } else if (launch.lab) {
        go(ToLab{file, launch.steps});
    } else if (launch.edit) {
        go(ToEditor{file});
    } else if (file) {
        openPath(launch.file, launch.importChoices);
    }
    stack_.settle();
    if (context_.folders.user.empty())
        stack_.notify("There is no folder to store things in, so progress will not be saved");
}

void Router::go(const Destination& destination) {
    std::visit([this](const auto& where) { goTo(where); }, destination);
}

void Router::showHelp(Scope scope) {
    const auto* game = stack_.find<PlayScreen>();
    const bool isPlaying = scope == Scope::play && game != nullptr;
    const MazeScreen* subject = findTab(scope);
    // Of the menus, only the map has keys of its own.
    const bool isOnMap = dynamic_cast<MapScreen*>(&stack_.top()) != nullptr;
    stack_.open<HelpScreen>(scope == Scope::menus && !isOnMap ? Scope::play : scope,
                            isPlaying ? kindsIn(game->run().level().details()) : std::vector<PieceKind>(),
                            subject != nullptr ? subject->otherMeanings()
                                               : std::map<Command, std::string_view>());
}

void Router::closeOverlays() {
    for (const auto& screen : stack_.screens()) {
        // A win card stays with its game, in case the new file is no maze.
        if (screen->isOverlay() && dynamic_cast<const WinScreen*>(screen.get()) == nullptr)
            stack_.close(*screen);
    }
}

void Router::openDropped(const std::filesystem::path& path) {
    closeOverlays();
    if (isBackup(path)) {
        stack_.later([this, path] {
            loadBackup(context_, path, [this] {
                stack_.filesChanged();
                drafts_.lookAgain();
            });
        });
        return;
    }
    if (isStepLog(path)) {
        openSteps(stepsInFile(path));
        return;
    }
    stack_.later([this, path] {
        const Scope current = isFolder(path) || isPackFile(path) ? Scope::menus : stack_.top().scope();
        if (current == Scope::editor && isThere(path)) {
            go(ToEditor{Source::ofFile(path)});
        } else if (current == Scope::lab) {
            go(ToLab{Source::ofFile(path)});
        } else {
            openPath(path, {});
        }
    });
}

void Router::openPath(const std::filesystem::path& path, ImportChoices importChoices) {
    if (isPackFile(path)) {
        // A pack is a place to go, so it does not lie over the editor as test play does.
        leaveEditorThen([this, path] {
            if (stack_.find<EditorScreen>() != nullptr) stack_.returnTo(*stack_.screens().front());
            stack_.later(
                [this, path] { openPack(context_, path.filename(), [path] { return readFile(path); }); });
        });
    } else if (!isFolder(path)) {
        play(listed(Source::ofFile(path, importChoices)), [this, path](const PreparedLevel&) {
            if (stack_.find<EditorScreen>() == nullptr)
                offerDraftOf(context_, path, [this](const auto& draft) { restore(draft); });
        });
    } else if (readOutsideChapters(realPath(path), context_.folders, context_.warn).empty()) {
        const std::string problem = listFolder(path).problem;
        showMessage(stack_, realPath(path).filename(),
                    problem.empty() ? "This folder has no maze files to play." : problem);
    } else {
        go(ToMap{realPath(path)});
    }
}

void Router::offerDrafts() {
    auto* editor = dynamic_cast<EditorScreen*>(&stack_.top());
    const bool isBlankEditor =
        editor != nullptr && editor->document().generation() == 0 && editor->document().isUntouched();
    if (stack_.screens().size() == 1 || isBlankEditor)
        drafts_.offerNext([this](const auto& draft) { restore(draft); });
}

void Router::restore(const std::shared_ptr<Draft>& draft) {
    withEditor([this, draft](Document& document) { restoreDraft(context_, document, draft); });
}

void Router::goTo(ToMenu) {
    leaveEditorThen([this] { stack_.returnTo(*stack_.screens().front()); });
}

void Router::goTo(const ToMap& place) {
    leaveEditorThen([this, place] {
        stack_.returnTo(*stack_.screens().front());
        context_.open<MapScreen>(place);
    });
}

void Router::goTo(const ToPlay& play) {
    this->play(play.level, {}, play.opening);
}

void Router::play(const std::variant<ListedLevel, LoadedLevel>& level,
                  const std::function<void(const PreparedLevel&)>& then, const Moves& opening) {
    const auto* entry = std::get_if<ListedLevel>(&level);
    withLoaded(context_, level,
               [this, then, opening, listed = entry != nullptr ? entry->listed : Details{}](
                   const LoadedLevel& loaded, const Progress& progress) -> Action {
                   return [this, then, opening, listed, ready = prepared(loaded, progress)] {
                       const auto par =
                           ready->shortest ? std::optional(ready->shortest->size()) : std::nullopt;
                       reportMistakes(ready->source.file.parent_path(),
                                      mistakesInListing(ready->source.file, *ready->content, listed, par),
                                      context_.warn);
                       closeTab(Scope::play);
                       stack_.later([this, then, opening, ready] {
                           using WayOut = PlayScreen::WayOut;
                           const WayOut wayOut =
                               stack_.find<MazeScreen>() != nullptr ? WayOut::screenBelow : WayOut::pauseMenu;
                           stack_.push(std::make_unique<PlayScreen>(context_, ready, wayOut, opening));
                           if (then) then(*ready);
                       });
                   };
               });
}

void Router::goTo(const ToLevelAfter& after) {
    goToLevelAfter(context_, after.level);
}

void Router::goTo(ToLatestRun) {
    continueLatestRun(context_, [this](const auto& level, const auto& then) { play(level, then); });
}

void Router::goTo(const ToEditor& editor) {
    withEditor([this, file = editor.file](Document& document) {
        if (file) {
            openOrCreate(context_, document, *file);
            return;
        }
        drafts_.startOver(); // the editor is where a draft that was put off is wanted
    });
}

void Router::goTo(OutOfEditor) {
    auto* editor = stack_.find<EditorScreen>();
    stack_.close(*editor);
    stack_.later([this, origin = editor->document().origin(), saved = editor->document().file().source()] {
        // If the level being played was saved, to its own file or as a copy, restart on the saved one.
        auto* game = dynamic_cast<PlayScreen*>(&stack_.top());
        if (game == nullptr) return;
        const LoadedLevel level = game->currentLevel();
        std::error_code error;
        if (origin.isSameLevel(level.source) && realPath(saved.file) != realPath(level.source.file) &&
            std::filesystem::is_regular_file(saved.file, error)) {
            play(listed(saved));
        } else if (std::filesystem::is_regular_file(level.source.file, error) &&
                   FileStamp::of(level.source.file) != level.stamp) {
            play(listed(level.source));
        }
    });
}

void Router::goTo(const ToLab& lab) {
    const auto open = [this, steps = lab.steps](const LoadedLevel& level, const Progress&) -> Action {
        return [this, level, steps] { openLab(level, steps); };
    };
    if (lab.file && stack_.find<LabScreen>() != nullptr && isStepLog(lab.file->file)) {
        openSteps(stepsInFile(lab.file->file));
        return;
    }
    if (lab.file) {
        withLoaded(context_, listed(*lab.file), open);
        return;
    }
    if (*labBookmark_) {
        openLab(labBookmark_->value().level);
        return;
    }
    // A few loops, so that the solvers have something to disagree about.
    const Maze sample = generate(generatorKinds().front(), {{20, 16}, "lab", 0.3});
    withLoaded(context_, LoadedLevel{.content = shared({sample}), .name = "Sample maze"}, open);
}

void Router::openLab(const LoadedLevel& level, const std::optional<StepSource>& steps) {
    closeTab(Scope::lab);
    context_.open<LabScreen>(level, labBookmark_);
    if (steps) openSteps(*steps);
}

void Router::openSteps(const StepSource& steps) {
    stack_.later([this, steps] {
        auto* open = stack_.find<MazeScreen>();
        if (auto* lab = dynamic_cast<LabScreen*>(open)) {
            lab->showSteps(steps);
        } else if (open != nullptr) {
            openLab(open->currentLevel(), steps);
        } else {
            showMessage(stack_, steps.name,
                        "This is a log of a solver's steps. Open its maze first, and then the log.");
        }
    });
}

void Router::goTo(const ToTab& tab) {
    if (tab.tab == Scope::editor) {
        withEditor([this, level = tab.level](Document& document) { openFromTab(context_, document, level); });
        return;
    }

    MazeScreen* open = findTab(tab.tab);
    Source wanted = tab.level.source;
    if (auto* editor = dynamic_cast<EditorScreen*>(&stack_.top());
        editor != nullptr && tab.tab == Scope::play && editor->document().isUntouched()) {
        // If nothing was edited, go back to the run that the editor was opened from.
        open = stack_.find<PlayScreen>();
        wanted = editor->document().origin();
    }

    if (open != nullptr && open->currentLevel().source.isSameLevel(wanted)) {
        stack_.returnTo(*open);
    } else if (tab.tab == Scope::play) {
        play(tab.level);
    } else {
        openLab(tab.level);
    }
}

void Router::goTo(const ToEnding& ending) {
    leaveEditorThen([this, ending] {
        stack_.returnTo(*stack_.screens().front());
        context_.open<MapScreen>(ToMap{ending.folder});
        context_.open<EndingScreen>(ending);
    });
}

void Router::goTo(const ToChapterOrder& chapter) {
    context_.open<ChapterScreen>(chapter.folder);
}

void Router::goTo(const ToFile& opened) {
    openPath(opened.file, {});
}

void Router::goTo(ToPasted) {
    closeOverlays();
    stack_.later([this] {
        const std::string text = stack_.host().clipboard();
        if (looksLikeStepLog(text)) {
            openSteps(stepsInText("The pasted log", text));
        } else {
            openPasted(context_, text);
        }
    });
}

void Router::goTo(ToFreePlay) {
    context_.open<PresetsScreen>();
}

void Router::goTo(ToCalendar) {
    context_.open<CalendarScreen>();
}

void Router::goTo(ToSettings) {
    openSettings(context_);
}

void Router::goTo(ToAbout) {
    context_.open<AboutScreen>();
}

void Router::goTo(ToExit) {
    leaveEditorThen([this] { exited_ = true; });
}

ListedLevel Router::listed(const Source& source) const {
    return listingOf(source, context_.folders, context_.warn);
}

MazeScreen* Router::findTab(Scope tab) const {
    for (std::size_t i = stack_.screens().size(); i-- > 0;) {
        auto* screen = dynamic_cast<MazeScreen*>(stack_.screens()[i].get());
        if (screen != nullptr && screen->scope() == tab) return screen;
        if (screen != nullptr && screen->scope() == Scope::editor) break;
    }
    return nullptr;
}

void Router::closeTab(Scope tab) {
    const MazeScreen* old = findTab(tab);
    if (old == nullptr) return;
    // Its overlays refer to it, so they go too.
    const auto& screens = stack_.screens();
    auto above = std::ranges::find(screens, old, &std::unique_ptr<Screen>::get) + 1;
    for (; above != screens.end() && (*above)->isOverlay(); ++above) stack_.close(**above);
    stack_.close(*old);
}

void Router::withEditor(const std::function<void(Document&)>& use) {
    if (const auto* editor = stack_.find<EditorScreen>()) {
        stack_.returnTo(*editor);
    } else {
        context_.open<EditorScreen>();
    }
    stack_.later([this, use] {
        if (auto* editor = stack_.find<EditorScreen>()) use(editor->document());
    });
}

void Router::leaveEditorThen(const Action& action) {
    auto* editor = stack_.find<EditorScreen>();
    if (editor != nullptr) editor->document().checkFile();
    if (editor == nullptr || !editor->document().hasUnsavedWork()) {
        action();
        return;
    }
    withEditor([this, action](Document& document) { askToSaveThen(context_, document, action); });
}

} // namespace clew
