#include "game/screens/navigation.hpp"

#include "engine/generators/catalogue.hpp"
#include "game/model/play/free_play.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/lab/lab_screen.hpp"
#include "game/screens/menus/levels_screen.hpp"
#include "game/screens/menus/menu_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/work.hpp"
#include "game/storage/library.hpp"

namespace clew {
namespace {

void closeOverlays(App& app) {
    for (const auto& screen : app.screens()) {
        if (screen->isOverlay()) app.close(*screen);
    }
}

/// The screen of a tab that is above the editor, or anywhere if there is no editor.
MazeScreen* openTab(App& app, Scope tab) {
    for (std::size_t i = app.screens().size(); i-- > 0;) {
        auto* screen = dynamic_cast<MazeScreen*>(app.screens()[i].get());
        if (screen != nullptr && screen->scope() == tab) return screen;
        if (screen != nullptr && screen->scope() == Scope::editor) break;
    }
    return nullptr;
}

template <class Tab, class... Arguments>
void replaceTab(App& app, Scope tab, const Arguments&... arguments) {
    if (const MazeScreen* old = openTab(app, tab)) {
        // Its overlays refer to it, so they go too.
        const auto& screens = app.screens();
        auto above = std::ranges::find(screens, old, &std::unique_ptr<Screen>::get) + 1;
        for (; above != screens.end() && (*above)->isOverlay(); ++above) app.close(**above);
        app.close(*old);
    }
    app.open<Tab>(arguments...);
}

void withEditor(App& app, const std::function<void(Document&)>& use) {
    if (const auto* editor = app.find<EditorScreen>()) {
        app.returnTo(*editor);
    } else {
        app.open<EditorScreen>();
    }
    app.later([&app, use] {
        if (auto* editor = app.find<EditorScreen>()) use(editor->document());
    });
}

std::optional<LoadedLevel> levelFrom(App& app, const Source& source) {
    if (source.kind == Source::Kind::daily && dateFrom(source.key)) return dailyLevel(*dateFrom(source.key));
    if (source.kind == Source::Kind::code && FreePlay::fromCode(source.key))
        return FreePlay::fromCode(source.key)->level();
    if (source.file.empty()) return std::nullopt;

    LoadedLevel level = levelOfFile(source.file);
    if (source.kind == Source::Kind::chapter) {
        const std::vector<Chapter> library = readLibrary(app.folders(), app.warner());
        if (const auto found = findLevel(library, source.file))
            level = library[found->chapter].levels[found->level];
    }
    level.source.header = source.header;
    return level;
}

/// Reads the level's maze, unless it has one.
void withLoaded(App& app, const LoadedLevel& level,
                const std::function<Action(const LoadedLevel&, const Progress&)>& use) {
    const Effort effort =
        level.maze ? effortFor(level.maze->size().squares()) : effortToRead(level.source.file);
    runLoader(app, level.title, effort,
              [level, use](std::optional<HeaderOrder> header, const Progress& progress) {
                  LoadedLevel loaded = level;
                  if (header) loaded.source.header = header;
                  if (!loaded.maze) loaded = withMaze(std::move(loaded));
                  return Loaded{loaded.maze, use(loaded, progress)};
              });
}

} // namespace

void begin(App& app, const Launch& launch) {
    app.open<MenuScreen>();
    if (launch.lab) {
        app.later([&app, launch] { openLab(app, launch.file, launch.header); });
    } else if (launch.edit && launch.file.empty()) {
        app.later([&app] { openEditor(app); });
    } else if (launch.edit) {
        withEditor(app, [launch](Document& document) { document.openOrCreate(launch.file, launch.header); });
    } else if (!launch.file.empty()) {
        app.later([&app, launch] {
            startPlaying(app, levelOfFile(launch.file, launch.header));
            app.later([&app, launch] {
                offerDraft(app, launch.file, [&app, launch](const std::shared_ptr<Draft>& draft) {
                    withEditor(app, [=](Document& document) {
                        document.openOrCreate(launch.file, launch.header, draft);
                    });
                });
            });
        });
    } else {
        offerDraft(app, {}, [&app](const std::shared_ptr<Draft>& draft) {
            withEditor(app, [draft](Document& document) { document.restore(draft); });
        });
    }
    app.settle();
    if (app.folders().user.empty())
        app.notify("There is no folder to store things in, so progress will not be saved");
}

void startPlaying(App& app, const LoadedLevel& level, std::optional<SavedRun> saved) {
    withLoaded(
        app, level,
        [&app, saved = std::move(saved)](const LoadedLevel& loaded, const Progress& progress) -> Action {
            const auto ready = std::make_shared<const LoadedLevel>(prepared(loaded, progress));
            const bool resumes = saved && saved->fingerprint == ready->fingerprint;
            return [&app, ready, log = resumes ? saved->log : RunLog{}, changed = saved && !resumes] {
                replaceTab<PlayScreen>(app, Scope::play, ready, log);
                if (changed) app.notify("This maze has changed since you left it, so the run begins again");
            };
        });
}

void continueSavedRun(App& app) {
    const std::optional<SavedRun> saved = app.profile().savedRun();
    if (const std::optional<LoadedLevel> level = saved ? levelFrom(app, saved->source) : std::nullopt) {
        startPlaying(app, *level, saved);
    } else {
        showMessage(app, "Continue", "The maze of the saved run cannot be found.");
    }
}

std::optional<LoadedLevel> levelAfter(App& app, const LoadedLevel& level) {
    if (level.source.kind != Source::Kind::chapter) return std::nullopt;
    const std::vector<Chapter> library = readLibrary(app.folders(), app.warner());
    const std::optional<LevelPosition> found = findLevel(library, level.source.file);
    if (!found) return std::nullopt;
    const Chapter& chapter = library[found->chapter];
    if (found->level + 1 < chapter.levels.size()) return chapter.levels[found->level + 1];
    const std::size_t following = found->chapter + 1;
    if (following < library.size() && library[following].shipped && !library[following].levels.empty())
        return library[following].levels.front();
    return std::nullopt;
}

void switchTo(App& app, Scope tab, const LoadedLevel& level) {
    if (tab == Scope::editor) {
        withEditor(app, [level](Document& document) { document.take(level); });
        return;
    }
    if (MazeScreen* open = openTab(app, tab); open != nullptr && *open->currentLevel().maze == *level.maze) {
        app.returnTo(*open);
        return;
    }
    if (tab == Scope::play) {
        startPlaying(app, level);
        return;
    }
    replaceTab<LabScreen>(app, Scope::lab, level);
}

void openEditor(App& app) {
    withEditor(app, [&app](Document& document) {
        offerDraft(app, {}, [&document](const std::shared_ptr<Draft>& draft) { document.restore(draft); });
    });
}

void closeEditor(App& app) {
    app.close(*app.find<EditorScreen>());
    app.later([&app] {
        const auto* play = app.find<PlayScreen>();
        if (play == nullptr || !app.isTop(*play)) return;
        LoadedLevel level = play->run().level();
        std::error_code error;
        if (!std::filesystem::is_regular_file(level.source.file, error)) return;
        withLoaded(app, LoadedLevel{.title = level.title, .source = level.source},
                   [&app, level](const LoadedLevel& onDisk, const Progress&) mutable -> Action {
                       if (*onDisk.maze == *level.maze) return [] {};
                       level.maze = onDisk.maze;
                       return [&app, level] { startPlaying(app, level); };
                   });
    });
}

void openLab(App& app, const std::filesystem::path& file, std::optional<HeaderOrder> header) {
    // A few loops, so that the solvers have something to disagree about.
    const auto sample = [] {
        return LoadedLevel{
            .maze = std::make_shared<Maze>(generate(generatorKinds().front(), {{20, 16}, "lab", 0.3})),
            .title = "Sample maze"};
    };
    withLoaded(app, file.empty() ? sample() : levelOfFile(file, header),
               [&app](const LoadedLevel& level, const Progress&) -> Action {
                   return [&app, level] { replaceTab<LabScreen>(app, Scope::lab, level); };
               });
}

void openDropped(App& app, const std::filesystem::path& file) {
    closeOverlays(app);
    app.later([&app, file] {
        const Scope current = app.screens().back()->scope();
        if (current == Scope::editor) {
            withEditor(app, [file](Document& document) { document.open(file); });
            return;
        }
        if (current == Scope::lab) {
            openLab(app, file);
            return;
        }
        startPlaying(app, levelOfFile(file));
    });
}

void leaveThen(App& app, const Action& action) {
    auto* editor = app.find<EditorScreen>();
    if (editor == nullptr || !editor->document().hasUnsavedEdits()) {
        action();
        return;
    }
    withEditor(app, [action](Document& document) { document.askToSaveThen(action); });
}

void goToMenu(App& app) {
    leaveThen(app, [&app] { app.returnTo(*app.screens().front()); });
}

void goToLevels(App& app, const std::filesystem::path& current) {
    leaveThen(app, [&app, current] {
        app.returnTo(*app.screens().front());
        app.open<LevelsScreen>(current);
    });
}

} // namespace clew
