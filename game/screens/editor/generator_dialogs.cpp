#include "game/screens/editor/generator_dialogs.hpp"

#include "engine/level/weave.hpp"
#include "engine/shapes/outlines.hpp"
#include "engine/shapes/shaped_maze.hpp"
#include "engine/text/wording.hpp"
#include "game/model/editing/reshape.hpp"
#include "game/model/play/spoken_words.hpp"
#include "game/pictures/decoding.hpp"
#include "game/pictures/picture_maze.hpp"
#include "game/screens/editor/remake.hpp"
#include "game/shell/opening/file_browser.hpp"
#include "game/shell/work.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"
#include "game/view/painters/maze_painter.hpp"

namespace clew {
namespace {

/// The form's size in squares, grown where a word needs more.
Size squaresFor(const MazeForm& form, const Stencil& shape) {
    const Size rooms = shape.sizeFor({});
    const auto atLeast = [&](int squares, int least) {
        return std::max(squares, *form.style == Style::blocks ? 2 * least + 1 : least);
    };
    return {atLeast(form.size().columns, rooms.columns), atLeast(form.size().rows, rooms.rows)};
}

/// What the Shape dialog holds, and the maze that it shows.
struct ShapeChoice {
    MazeForm form;
    std::shared_ptr<StockShape> stock = std::make_shared<StockShape>();
    std::shared_ptr<TextField> word = std::make_shared<TextField>();
    std::shared_ptr<const Stencil> picture = {};
    std::string pictureName = {};

    std::string shownFor = {};
    std::string sizedFor = {}; ///< The word. A size that is being typed is left alone.
    std::shared_ptr<const Stencil> stencil = {};
    std::optional<Maze> preview = {};
    std::string problem = {};

    void refresh(Host& host) {
        constexpr int mostRoomsShown = 160; // a side: it is made between two keys
        const std::string state =
            fmt::format("{} {} {} {} {} {}", sizeText(form.size()), static_cast<int>(*stock), *form.generator,
                        *form.loops, pictureName, word->text());
        if (std::exchange(shownFor, state) == state) return;
        preview.reset();
        problem = form.sizeProblem();
        if (!problem.empty()) return;
        try {
            stencil = !word->text().empty() ? std::make_shared<const Stencil>(stencilOfText(word->text()))
                      : picture             ? picture
                                            : std::make_shared<const Stencil>(stencilOf(*stock));
            if (std::exchange(sizedFor, word->text()) != word->text()) {
                const Size size = squaresFor(form, *stencil);
                form.columns->set(std::to_string(size.columns));
                form.rows->set(std::to_string(size.rows));
            }
            Recipe recipe = form.recipe(host);
            const int shrink =
                word->text().empty()
                    ? std::max(recipe.rooms.columns, recipe.rooms.rows) / (mostRoomsShown + 1) + 1
                    : 1;
            recipe.rooms = {std::clamp(recipe.rooms.columns / shrink, 1, 3 * mostRoomsShown),
                            std::clamp(recipe.rooms.rows / shrink, 1, mostRoomsShown)};
            preview = generateInShape(*stencil, form.chosenGenerator(), recipe);
        } catch (const ShapeError& error) {
            problem = fmt::format("In this shape: {}.", error.what());
        }
    }
};

void takePicture(Ui& ui, const std::shared_ptr<ShapeChoice>& choice, const std::filesystem::path& path) {
    runWork(ui, path.filename(), Workload::slow, [=, &ui](const Progress&) -> Action {
        return [=, &ui,
                stencil = std::make_shared<const Stencil>(
                    Stencil::ofDarkIn(decodePicture(readFile(path), leastPixelLimit)))] {
            choice->picture = stencil;
            choice->pictureName = path.filename();
            choice->word->set("");
            choice->shownFor.clear();
            choice->refresh(ui.host());
        };
    });
}

/// Stepping through the stock shapes puts a word or a picture aside.
Row shapeRow(const std::shared_ptr<ShapeChoice>& choice) {
    const Row stock = optionRow("Shape", {stockShapes.begin(), stockShapes.end()}, choice->stock);
    return {stock.label,
            [=] {
                return !choice->word->text().empty() ? "The word"
                       : choice->picture             ? choice->pictureName
                                                     : stock.value();
            },
            [=](int step) {
                if (choice->word->text().empty() && !choice->picture) stock.adjust(step);
                choice->word->set("");
                choice->picture.reset();
                choice->pictureName.clear();
            }};
}

} // namespace

GridForm GeneratorDialogs::formForLevel() const {
    const GridForm form(document_.editSession().level());
    *form.maze.generator = *form_.generator;
    *form.maze.loops = *form_.loops;
    return form;
}

void GeneratorDialogs::generateBy(const GridForm& form) {
    if (!document_.editSession().selection().empty()) {
        run(form.maze, nullptr, word_);
        return;
    }
    form_ = form.maze;
    shape_.reset();
    const auto make = [generated = form.generated(context_.ui.host())](const Level& level,
                                                                       const Progress& progress) {
        return withGenerated(level, generated(progress));
    };
    remake(context_.ui, document_.editSession(), {"Generating", make, form.size()});
}

void GeneratorDialogs::run(const MazeForm& form, std::shared_ptr<const Stencil> shape,
                           const std::string& word) {
    form_ = form;
    shape_ = std::move(shape);
    const Size size = shape_ ? squaresFor(form, *shape_) : form.size();
    const auto make = [kind = &form.chosenGenerator(), recipe = form.recipe(context_.ui.host()), size,
                       stencil = shape_, word, lastWord = word_,
                       chosen = document_.editSession().selection()](const Level& level,
                                                                     const Progress& progress) {
        if (stencil) {
            Level shaped =
                withGenerated(level, {filledOut(generateInShape(*stencil, *kind, recipe, progress), size)});
            // A title that the author chose stays.
            if (level.details.title.empty() || level.details.title == lastWord) shaped.details.title = word;
            return shaped;
        }
        Maze maze = filledOut(generate(*kind, recipe, progress), size);
        Random random(recipe.seed);
        return withMaze(
            level, grafted(level.maze, maze, [&](Square square) { return chosen.contains(square); }, random));
    };
    word_ = word;
    remake(context_.ui, document_.editSession(), {"Generating", make, size});
}

void GeneratorDialogs::again() {
    const GridForm form = formForLevel();
    if (shape_ && form.hasSquares() && document_.editSession().selection().empty()) {
        run(form.maze, shape_, word_);
    } else {
        generateBy(form);
    }
}

void GeneratorDialogs::ask() {
    const GridForm form = formForLevel();
    const std::string again = context_.ui.usingTouch()
                                  ? "Undo goes back"
                                  : context_.ui.keyLabel(Command::generateAgain, Scope::editor) +
                                        " then makes another, and Undo goes back";
    openGridDialog(context_.ui, form, [this, form, again] {
        DialogSpec spec{.title = "Generate",
                        .text = fmt::format("A new maze fills the selection, and joins the rest. {}.", again),
                        .rows = {form.generatorRow(), form.maze.loopsRow(), form.maze.seedRow()},
                        .choices = {{"Generate", [this, form] { generateBy(form); }}, {"Cancel"}}};
        if (!document_.editSession().selection().empty()) return spec;

        const auto [across, down] = form.sizeRows();
        const Details& details = document_.editSession().level().details;
        spec.text =
            asSentences({"A new maze takes the place of this one", form.wordsOnLosses(details), again});
        spec.rows.insert(spec.rows.end(), {form.gridRow(true), across, down});
        spec.problem = [form, keepsPuzzle = isPuzzle(details) && !isWeave(details)] {
            return form.problem(keepsPuzzle);
        };
        return spec;
    });
}

void GeneratorDialogs::askShape() {
    Ui& ui = context_.ui;
    const auto choice = std::make_shared<ShapeChoice>(ShapeChoice{formForLevel().maze});
    const MazeForm& form = choice->form;
    // A shape is lost on a small maze, so that grows.
    if (const int pitch = *form.style == Style::blocks ? 2 : 1;
        form.size().squares() < std::int64_t{900} * pitch * pitch) {
        form.columns->set(std::to_string(48 * pitch + pitch - 1));
        form.rows->set(std::to_string(28 * pitch + pitch - 1));
    }
    form.seed->set(std::to_string(ui.host().freshSeed())); // so that what is made is what was shown
    choice->refresh(ui.host());
    const auto take = [&ui, choice](const std::filesystem::path& path) { takePicture(ui, choice, path); };
    const auto browse = [this, take] {
        if (Browser* browser = context_.ui.host().browser()) {
            browser->pickFiles();
        } else {
            context_.open<FileBrowser>(
                BrowseRequest{"A picture of a dark shape", "Open", homeFolder(), "", take});
        }
    };
    ui.open<Dialog>(
        DialogSpec{.title = "A shape or a word",
                   .rows = {shapeRow(choice),
                            {.label = "Or a word", .field = choice->word},
                            {.label = "Or a picture", .value = [] { return "Choose…"; }, .press = browse},
                            form.columnsRow(),
                            form.rowsRow(),
                            form.generatorRow()},
                   .choices = {{"Generate",
                                [this, choice] {
                                    document_.editSession().select({});
                                    run(choice->form, choice->stencil, choice->word->text());
                                }},
                               {"Cancel"}},
                   .problem = [choice] { return choice->problem; },
                   .changed = [&ui, choice] { choice->refresh(ui.host()); },
                   .width = 680,
                   .picture =
                       [choice](Canvas& canvas, const Rect& box) {
                           if (choice->preview) drawFramedPicture(canvas, box.inset(8), {*choice->preview});
                       },
                   .pictureHeight = 250,
                   .takesFile = take});
}

} // namespace clew
