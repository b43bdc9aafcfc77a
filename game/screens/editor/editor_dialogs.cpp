#include "game/screens/editor/editor_dialogs.hpp"

#include "engine/generators/fill_rest.hpp"
#include "game/model/editing/reshape.hpp"
#include "game/pictures/export.hpp"
#include "game/screens/file_browser.hpp"
#include "game/screens/maze_form.hpp"
#include "game/screens/work.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"

namespace clew {
namespace {

void makeMaze(App& app, const std::string& subject, Size size, std::function<Maze(const Progress&)> make,
              std::function<void(const Maze&)> use) {
    runWork(app, subject, effortFor(size.squares()),
            [make = std::move(make), use = std::move(use)](const Progress& progress) -> Action {
                return [use, maze = make(progress)] { use(maze); };
            });
}

/// Of exactly the form's size: block rooms fill only an odd number of squares, and the rest is rock.
std::function<Maze(const Progress&)> generatorOf(const MazeForm& form, Host& host) {
    return [kind = &form.chosenGenerator(), recipe = form.recipe(host),
            size = form.size()](const Progress& progress) {
        Maze maze = generate(*kind, recipe, progress);
        if (maze.size() != size) maze = resized(maze, size, {}, Ground::rock);
        settleEnds(maze);
        return maze;
    };
}

void writePicture(App& app, const std::filesystem::path& path, const Sheet& sheet,
                  const ExportOptions& options) {
    runWork(app, path.filename(), Effort::slow,
            [&app, path, sheet, options](const Progress& progress) -> Action {
                const std::string bytes = exportPicture(std::span(&sheet, 1), options, progress);
                progress(1); // the last chance to cancel
                saveAtomically(path, bytes);
                return [&app, path] { app.notify("Exported " + path.string()); };
            });
}

void exportTo(App& app, Document& document, const std::filesystem::path& path, ExportOptions options) {
    const std::optional<PictureFormat> format = pictureFormatOf(path);
    if (!format) {
        showMessage(app, path.filename(), "A picture's name ends in .png, .svg or .pdf.");
        return;
    }
    if (!document.file().untitled() && realPath(path) == realPath(document.file().path())) {
        showMessage(app, path.filename(), "That is the maze's own file. Give the picture another name.");
        return;
    }
    options.format = *format;
    const Action write = [&app, &document, path, options] {
        writePicture(app, path, {std::filesystem::path(document.name()).stem(), document.sketch().maze()},
                     options);
    };
    if (!isThere(path)) {
        write();
        return;
    }
    app.open<Dialog>(DialogSpec{.title = fmt::format("Replace {}?", path.filename().string()),
                                .text = "There is a file of that name already.",
                                .choices = {{"Cancel"}, {"Replace", write}}});
}

} // namespace

void askNewMaze(App& app, Document& document) {
    const MazeForm form({18, 14}, document.sketch().maze().style());
    const auto ground = std::make_shared<int>();
    const auto create = [=, &app, &document] {
        auto make = generatorOf(form, app.host());
        if (*ground < 2) {
            make = [size = form.size(), style = form.chosenStyle(), kind = static_cast<Ground>(*ground)](
                       const Progress&) { return blankMaze(size, style, kind); };
        }
        makeMaze(app, "New maze", form.size(), make, [&document, carves = *ground == 1](const Maze& maze) {
            document.start(maze);
            document.sketch().tool = carves ? Tool::carve : Tool::wall;
        });
    };
    document.askToSaveThen([=, &app] {
        app.open<Dialog>(DialogSpec{
            .title = "New maze",
            .rows = {form.columnsRow(), form.rowsRow(), form.styleRow(),
                     optionRow("Begin with", {"Open floor", "All walls", "A generated maze"}, ground)},
            .choices = {{"Create", create}, {"Cancel"}},
            .problem = [form] { return form.sizeProblem(); }});
    });
}

void askGenerate(App& app, Document& document) {
    const MazeForm form(document.sketch().maze().size(), document.sketch().maze().style());
    const auto run = [=, &app, &document] {
        makeMaze(app, "Generating", form.size(), generatorOf(form, app.host()),
                 [&document](const Maze& maze) { document.sketch().replace(maze); });
    };
    app.open<Dialog>(DialogSpec{.title = "Generate",
                                .text = "A new maze takes the place of this one. Undo brings it back.",
                                .rows = {form.generatorRow(), form.loopsRow(), form.seedRow()},
                                .choices = {{"Generate", run}, {"Cancel"}}});
}

void askResize(App& app, Document& document) {
    const MazeForm form(document.sketch().maze().size(), document.sketch().maze().style());
    const auto across = std::make_shared<int>();
    const auto down = std::make_shared<int>();
    const auto ground = std::make_shared<int>();
    const auto run = [=, &app, &document] {
        const Maze& before = document.sketch().maze();
        const Square offset = resizeOffset(before.size(), form.size(), {*across, *down});
        makeMaze(
            app, "Resizing", form.size(),
            [before, size = form.size(), offset, kind = static_cast<Ground>(*ground)](const Progress&) {
                return resized(before, size, offset, kind);
            },
            [&document, offset](const Maze& maze) { document.sketch().replace(maze, offset); });
    };
    app.open<Dialog>(DialogSpec{.title = "Resize",
                                .rows = {form.columnsRow(), form.rowsRow(),
                                         optionRow("Anchor across", {"Left", "Middle", "Right"}, across),
                                         optionRow("Anchor down", {"Top", "Middle", "Bottom"}, down),
                                         optionRow("New space", {"Open floor", "All walls"}, ground)},
                                .choices = {{"Resize", run}, {"Cancel"}},
                                .problem = [form] { return form.sizeProblem(); }});
}

void askOpen(App& app, Document& document) {
    app.open<FileBrowser>(
        BrowseRequest{"Open", "Open", document.folder(), "",
                      [&document](const std::filesystem::path& path) { document.open(path); }});
}

void askExport(App& app, Document& document) {
    const auto format = std::make_shared<int>();
    const auto solved = std::make_shared<int>();
    const auto paper = std::make_shared<int>();
    const auto browse = [=, &app, &document] {
        static constexpr std::array extensions{".pdf", ".png", ".svg"};
        const ExportOptions options{.solve = *solved != 0, .paper = static_cast<Paper>(*paper)};
        const std::filesystem::path name =
            std::filesystem::path(document.name())
                .replace_extension(extensions.at(static_cast<std::size_t>(*format)));
        // A PNG among My mazes would be listed as a level.
        const bool amongLevels = isInside(document.folder() / name, app.folders().myMazes());
        app.open<FileBrowser>(BrowseRequest{"Export", "Export",
                                            amongLevels ? homeFolder() : document.folder(), name,
                                            [&app, &document, options](const std::filesystem::path& path) {
                                                exportTo(app, document, path, options);
                                            }});
    };
    app.open<Dialog>(DialogSpec{.title = "Export a picture",
                                .rows = {optionRow("Format", {"PDF", "PNG", "SVG"}, format),
                                         optionRow("Solution", {"Hidden", "Shown"}, solved),
                                         optionRow("Paper, for PDF", {"A4", "Letter"}, paper)},
                                .choices = {{"Choose a file…", browse}, {"Cancel"}}});
}

void fillTheRest(App& app, Document& document) {
    Sketch& sketch = document.sketch();
    const auto grow = [before = sketch.maze(), chosen = sketch.selection(),
                       seed = std::to_string(app.host().freshSeed())](const Progress& progress) {
        Random random(seed);
        return fillRest(
            before, random, [&](Square square) { return chosen.empty() || chosen.contains(square); },
            progress);
    };
    makeMaze(app, "Filling the rest", sketch.maze().size(), grow, [&app, &sketch](const Maze& maze) {
        if (maze == sketch.maze())
            app.notify("It fills only uncarved rock. Begin with New, All walls, and carve a route");
        sketch.replace(maze);
    });
}

} // namespace clew
