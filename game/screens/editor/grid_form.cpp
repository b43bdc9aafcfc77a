#include "game/screens/editor/grid_form.hpp"

#include "engine/generators/graph_generator.hpp"
#include "engine/level/weave.hpp"
#include "engine/shapes/shaped_maze.hpp"
#include "engine/text/wording.hpp"
#include "game/model/play/spoken_words.hpp"

namespace clew {
namespace {

/// A dialog's rows are fixed, so when the grid changes this one gives way to another.
class GridDialog : public Dialog {
public:
    GridDialog(Ui& owner, GridForm form, std::function<DialogSpec()> describe, int focus)
        : Dialog(owner, describe()), form_(std::move(form)), describe_(std::move(describe)) {
        controls.setFocus(focus);
    }

    void handle(const Input& input) override {
        Dialog::handle(input);
        if (std::exchange(kind_, form_.kind()) == form_.kind()) return;
        ui.close(*this);
        openGridDialog(ui, form_, describe_, controls.focus());
    }

private:
    GridForm form_;
    std::function<DialogSpec()> describe_;
    GridForm::Kind kind_ = form_.kind();
};

} // namespace

Maze filledOut(Maze maze, Size size) {
    if (maze.size() != size) maze = resized({std::move(maze)}, size, {}, Ground::rock).maze;
    settleEnds(maze);
    return maze;
}

std::string puzzleSizeProblem(const MazeForm& form) {
    return form.size().squares() > puzzleSquareLimit
               ? fmt::format("For a puzzle, the limit is {} squares.", grouped(puzzleSquareLimit))
               : form.sizeProblem();
}

GridForm::GridForm(Kind kind) : maze({18, 14}, Style::walls), kind_(std::make_shared<Kind>(kind)) {
    followGrid();
}

GridForm::GridForm(const Level& level) : GridForm(kindOf(level)) {
    if (kind() == Kind::round) {
        rings_->set(gridSizeOf(level.graph->shape()));
    } else {
        maze = MazeForm(level.maze.size(), level.maze.style());
    }
}

GridForm::Kind GridForm::kindOf(const Level& level) {
    if (level.graph)
        return std::holds_alternative<HexGrid>(level.graph->shape()) ? Kind::hexagons : Kind::round;
    if (level.maze.style() == Style::blocks) return Kind::blocks;
    return isWeave(level.details) ? Kind::woven : Kind::squares;
}

void GridForm::followGrid() const {
    *maze.style = kind() == Kind::blocks ? Style::blocks : Style::walls;
    if (!hasSquares() && !carvesGraphs(maze.chosenGenerator())) *maze.generator = 0;
}

Row GridForm::gridRow(bool offersWoven) const {
    std::vector<Named<Kind>> kinds{{"Squares", Kind::squares},
                                   {"Blocks", Kind::blocks},
                                   {"Hexagons", Kind::hexagons},
                                   {"Round", Kind::round}};
    if (offersWoven) kinds.push_back({"Woven", Kind::woven});
    return optionRow("Grid", kinds, kind_);
}

std::array<Row, 2> GridForm::sizeRows() const {
    if (kind() != Kind::round) return {maze.columnsRow(), maze.rowsRow()};
    const Row rings = numberRow("Rings", rings_, 1, RoundGrid::mostRings);
    const auto cells = [form = *this] {
        if (!form.problem().empty()) return std::string();
        std::int64_t count = 0;
        for (int ring = numberIn(*form.rings_); ring >= 0; --ring) count += RoundGrid::cellsInRow(ring);
        return grouped(count);
    };
    return {rings, {"Cells", cells, rings.adjust}};
}

Row GridForm::generatorRow() const {
    followGrid();
    std::vector<Named<int>> titles;
    for (int i = 0; const GeneratorKind& generator : generatorKinds()) {
        if (hasSquares() || carvesGraphs(generator)) titles.push_back({generator.title, i});
        ++i;
    }
    return optionRow("Generator", titles, maze.generator);
}

std::string GridForm::problem(bool keepsPuzzle) const {
    if (kind() == Kind::round) {
        const int rings = numberIn(*rings_);
        return rings < 1 || rings > RoundGrid::mostRings
                   ? fmt::format("A round maze has 1 to {} rings.", RoundGrid::mostRings)
                   : "";
    }
    const auto [columns, rows] = size();
    if (kind() == Kind::hexagons && (size().squares() < 2 || size().squares() > cellLimit))
        return fmt::format("A hexagonal maze has 2 to {} cells.", grouped(cellLimit));
    if (kind() == Kind::woven && (std::min(columns, rows) < 3 || size().squares() > puzzleSquareLimit))
        return fmt::format("A woven maze has from 3 × 3 to {} squares.", grouped(puzzleSquareLimit));
    return keepsPuzzle ? puzzleSizeProblem(maze) : maze.sizeProblem();
}

std::string GridForm::wordsOnLosses(const Details& details) const {
    if (kind() == Kind::squares || kind() == Kind::blocks) return "";
    const auto mustGo = [&](const auto& placed) {
        return placed.second == Piece::landmark ? !hasSquares() : !isWeave(details);
    };
    std::vector<std::string> lost;
    if (std::ranges::any_of(details.pieces, mustGo)) lost.emplace_back("its pieces");
    if (details.threadLinks > 0) lost.emplace_back("its thread");
    if (details.challenge.fog && !hasSquares()) lost.emplace_back("its fog");
    if (details.challenge.rival) lost.emplace_back("its rival");
    return lost.empty() ? "" : fmt::format("The level loses {}.", spokenList(lost));
}

Size GridForm::size() const {
    return kind() == Kind::round ? RoundGrid{numberIn(*rings_)}.numbering() : maze.size();
}

GridShape GridForm::shape() const {
    return kind() == Kind::round ? GridShape(RoundGrid{numberIn(*rings_)}) : HexGrid{maze.size()};
}

GridForm::Maker GridForm::blank(Ground ground) const {
    followGrid();
    if (!hasSquares())
        return [grid = shape(), ground](const Progress&) { return Level::of(blankGraph(grid, ground)); };
    return [squares = size(), style = *maze.style, ground](const Progress&) {
        return Level{blankMaze(squares, style, ground)};
    };
}

GridForm::Maker GridForm::generated(Host& host) const {
    followGrid();
    const GeneratorKind* generator = &maze.chosenGenerator();
    const Recipe recipe = maze.recipe(host);
    if (!hasSquares())
        return [=, grid = shape()](const Progress&) {
            return generateGraph(*generator, {grid, recipe.seed, recipe.braid});
        };
    if (kind() == Kind::woven)
        return [=](const Progress& progress) {
            return woven(generate(*generator, {recipe.rooms, recipe.seed}, progress), recipe.braid,
                         recipe.seed);
        };
    return [=, squares = size()](const Progress& progress) {
        return Level{filledOut(generate(*generator, recipe, progress), squares)};
    };
}

void openGridDialog(Ui& ui, const GridForm& form, const std::function<DialogSpec()>& describe, int focus) {
    ui.open<GridDialog>(form, describe, focus);
}

} // namespace clew
