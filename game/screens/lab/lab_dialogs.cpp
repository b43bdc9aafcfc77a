#include "game/screens/lab/lab_dialogs.hpp"

#include "engine/generators/catalogue.hpp"
#include "engine/puzzle/search.hpp"
#include "engine/text/wording.hpp"
#include "game/shell/work.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "game/ui/widgets/widgets.hpp"

namespace clew {
namespace {

constexpr std::string_view whyOnlyTwo =
    "In a puzzle, a square is not the whole position. Stack and Shortest can search positions "
    "instead. The others steer by the walls, by F or by squares alone, so they are not offered.";

class AlgorithmPicker : public Screen {
public:
    struct Option {
        std::string_view title;
        std::string_view summary;
        Action action;
    };
    using Columns = std::array<std::vector<Option>, 2>;

    AlgorithmPicker(Ui& owner, Columns columns, int current, std::string_view note)
        : Screen(owner), columns_(std::move(columns)), note_(note) {
        controls.setFocus(current);
    }

    bool isOverlay() const override { return true; }

    void draw(Canvas& canvas) override {
        constexpr double pitch = 40;
        const Theme& theme = canvas.theme();
        Rect room = drawCard(
            canvas, 600, 96 + pitch * static_cast<double>(std::max(columns_[0].size(), columns_[1].size())));
        Rect footer = room.cutBottom(36);
        std::string_view summary;
        for (int i = 0; const std::vector<Option>& options : columns_) {
            Rect column = room.column(i, 2, 24);
            canvas.text(i++ == 0 ? "Solvers" : "Generators", column.cutTop(30, 14).inset(12, 0), type::title,
                        theme.text);
            for (const Option& option : options) {
                const auto choose = [this, &option] {
                    ui.close(*this);
                    ui.later(option.action);
                };
                const Controls::State state =
                    drawButton(canvas, controls, column.cutTop(pitch - 6, 6),
                               {std::string(option.title), choose, Tone::quiet, true, Align::left});
                if (state.hovered || (state.focused && summary.empty())) summary = option.summary;
            }
            if (&options != columns_.data()) continue;
            column = column.inset(12);
            for (const std::string& line : canvas.wrap(note_, type::small, column.width))
                canvas.text(line, column.cutTop(20), type::small, theme.dimText);
        }
        drawButton(canvas, controls, footer.cutRight(96, 8), {"Cancel", [this] { ui.close(*this); }});
        canvas.text(summary, footer.inset(12, 0), type::small, theme.dimText);
    }

private:
    Columns columns_;
    std::string_view note_; ///< Below the solvers.
};

using ResultRow = std::array<std::string, 4>;

std::size_t lengthFoundBy(const Searcher& solver) {
    if (const auto* ofPuzzle = dynamic_cast<const PuzzleSolver*>(&solver)) return ofPuzzle->moves().size();
    return dynamic_cast<const Solver&>(solver).route().size();
}

ResultRow measureSolver(const SolverKind& kind, const Level& level, const Action& reportProgress) {
    std::unique_ptr<Searcher> solver;
    if (level.isPuzzle()) {
        solver = makePuzzleSolver(kind, {std::make_shared<const Board>(level)});
    } else {
        solver = kind.make(level.maze, endsOf(level.maze));
    }
    std::size_t mostHeld = solver->heldCount();
    for (std::int64_t steps = 0; !solver->done(); ++steps) {
        if (steps % Stepper::slice == 0) reportProgress();
        solver->step();
        mostHeld = std::max(mostHeld, solver->heldCount());
    }
    std::string route = solver->outcome() == Outcome::gaveUp ? "gave up" : "no path";
    if (solver->outcome() == Outcome::found)
        route = grouped(static_cast<std::int64_t>(lengthFoundBy(*solver)));
    return {std::string(kind.title), route, grouped(solver->visited()),
            grouped(static_cast<std::int64_t>(mostHeld))};
}

void drawTable(Canvas& canvas, const Rect& box, const std::vector<ResultRow>& rows) {
    const Theme& theme = canvas.theme();
    for (int i = 0; const ResultRow& row : rows) {
        const Rect line = box.row(i, static_cast<int>(rows.size()), 0);
        if (i % 2 == 1) canvas.rounded(line, 6, theme.line.faded(0.45));
        for (int column = 0; const std::string& squareSize : row) {
            canvas.text(squareSize, line.inset(12, 0).column(column, 4, 8), i == 0 ? type::small : type::body,
                        i == 0 ? theme.dimText : theme.text, column == 0 ? Align::left : Align::right);
            ++column;
        }
        ++i;
    }
}

} // namespace

void askAlgorithm(Ui& ui, const SolverKind& current, bool forPuzzle,
                  const std::function<void(const SolverKind&)>& solve,
                  const std::function<void(int)>& generate) {
    AlgorithmPicker::Columns columns;
    for (const SolverKind& kind : solverKinds()) {
        if (!forPuzzle || solvesPuzzles(kind))
            columns[0].push_back({kind.title, kind.summary, [solve, &kind] { solve(kind); }});
    }
    for (int i = 0; const GeneratorKind& kind : generatorKinds()) {
        columns[1].push_back({kind.title, kind.summary, [generate, index = i++] { generate(index); }});
    }
    const auto chosen =
        std::ranges::find(columns[0], current.title, &AlgorithmPicker::Option::title) - columns[0].begin();
    ui.open<AlgorithmPicker>(columns, static_cast<int>(chosen), forPuzzle ? whyOnlyTwo : "");
}

void showResults(Ui& ui, const std::shared_ptr<const Level>& level) {
    runWork(ui, "Running every solver",
            level->isPuzzle() ? Workload::slow : workloadFor(10 * level->maze.size().squares()),
            [&ui, level](const Progress& progress) -> Action {
                std::vector<ResultRow> rows{{"Solver", "Route length",
                                             level->isPuzzle() ? "Positions visited" : "Squares visited",
                                             "Most held at once"}};
                for (const SolverKind& kind : solverKinds()) {
                    const double share =
                        static_cast<double>(rows.size() - 1) / static_cast<double>(solverKinds().size());
                    if (!level->isPuzzle() || solvesPuzzles(kind))
                        rows.push_back(measureSolver(kind, *level, [&] { progress(share); }));
                }
                return [&ui, rows, note = level->isPuzzle() ? whyOnlyTwo : ""] {
                    ui.open<Dialog>(DialogSpec{
                        .title = "Every solver on this maze",
                        .text = std::string(note),
                        .choices = {{"Close"}},
                        .width = 660,
                        .picture = [rows](Canvas& canvas, const Rect& box) { drawTable(canvas, box, rows); },
                        .pictureHeight = 33.0 * static_cast<double>(rows.size())});
                };
            });
}

} // namespace clew
