#include "game/screens/lab/lab_dialogs.hpp"

#include "engine/generators/catalogue.hpp"
#include "engine/puzzle/search.hpp"
#include "engine/text/wording.hpp"
#include "game/model/lab/lab_solvers.hpp"
#include "game/shell/work.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "game/ui/widgets/text_block.hpp"
#include "game/ui/widgets/widgets.hpp"

namespace clew {
namespace {

/// Empty if every solver can solve it.
std::string_view whyOnlyTwo(const Level& level) {
    if (level.graph)
        return "Stack and Shortest need to know only which cells are joined. The others are written for "
               "squares, so they are not offered.";
    if (!level.isPuzzle()) return "";
    return "In a puzzle, a square is not the whole position. Stack and Shortest can search positions "
           "instead. The others steer by the walls, by F or by squares alone, so they are not offered.";
}

class AlgorithmPicker : public ScrollingScreen {
public:
    struct Option {
        std::string_view title;
        std::string_view summary;
        Action action;
    };
    using Columns = std::array<std::vector<Option>, 2>;

    AlgorithmPicker(Ui& owner, Columns columns, int current, std::string_view note)
        : ScrollingScreen(owner), columns_(std::move(columns)), note_(note) {
        controls.setFocus(current);
    }

    bool isOverlay() const override { return true; }

    void draw(Canvas& canvas) override {
        const bool compact = isCompact(canvas.bounds());
        const double buttonHeight = buttonHeightIn(canvas.viewport());
        const double rowHeight = compact || ui.usingTouch() ? buttonHeight : 34;
        const Rect across = roomInCard(canvas.bounds(), width, 0);
        const int count = across.width < 340 ? 1 : 2;
        const TextBlock note(canvas, note_, type::small, across.column(0, count, gap).width - 12);
        const double solvers =
            headingHeight + (rowHeight + 6) * static_cast<double>(columns_[0].size()) + note.height();
        const double generators = headingHeight + (rowHeight + 6) * static_cast<double>(columns_[1].size());
        const double height = count == 1 ? solvers + generators : std::max(solvers, generators);

        Rect room = drawCard(canvas, width, height + buttonHeight + 8);
        Rect footer = room.cutBottom(buttonHeight, 8);
        const std::array lists{room.column(0, count, gap),
                               count == 1 ? room.moved({0, solvers}) : room.column(1, 2, gap)};
        const auto boxOf = [&](std::size_t list, std::size_t index) {
            return Rect(lists.at(list))
                .cutTop(rowHeight)
                .moved({0, headingHeight + (rowHeight + 6) * static_cast<double>(index)});
        };
        const auto focus = static_cast<std::size_t>(controls.focus());
        const std::size_t first = columns_[0].size();
        const std::optional<Rect> focused = focus < first ? std::optional(boxOf(0, focus))
                                            : focus - first < columns_[1].size()
                                                ? std::optional(boxOf(1, focus - first))
                                                : std::nullopt;
        std::string_view summary;
        drawPage(canvas, room, height, focused, [&](Point shift) {
            for (std::size_t list = 0; list < columns_.size(); ++list) {
                canvas.text(list == 0 ? "Solvers" : "Generators",
                            lists.at(list).moved(shift).cutTop(headingHeight - 6).inset(12, 0), type::title,
                            canvas.theme().text);
                for (std::size_t i = 0; const Option& option : columns_.at(list))
                    drawOption(canvas, boxOf(list, i++).moved(shift), option, summary);
            }
            Rect below = boxOf(0, first).moved(shift + Point{12, 0});
            note.draw(canvas, below, canvas.theme().dimText);
        });
        drawButton(canvas, controls, footer.cutRight(96, 8), {"Cancel", [this] { ui.close(*this); }});
        if (!compact) canvas.text(summary, footer.inset(12, 0), type::small, canvas.theme().dimText);
    }

private:
    static constexpr double width = 600;
    static constexpr double gap = 12;
    static constexpr double headingHeight = 42;

    /// Sets `summary` if the pointer or the focus is on it.
    void drawOption(Canvas& canvas, const Rect& box, const Option& option, std::string_view& summary) {
        const auto choose = [this, &option] {
            ui.close(*this);
            ui.later(option.action);
        };
        const Controls::State state =
            drawButton(canvas, controls, box,
                       {std::string(option.title), choose, ui.usingTouch() ? Tone::plain : Tone::quiet, true,
                        Align::left});
        if (state.hovered || (state.focused && summary.empty())) summary = option.summary;
    }

    Columns columns_;
    std::string_view note_; ///< Below the solvers.
};

/// She mends her program with its message in view, so the Lab's key for running it again works here too.
class TroubleDialog : public Dialog {
public:
    TroubleDialog(Ui& owner, DialogSpec spec, Action runAgain)
        : Dialog(owner, std::move(spec)), runAgain_(std::move(runAgain)) {}

    void handle(const Input& input) override {
        const auto* key = std::get_if<KeyDown>(&input);
        if (key == nullptr || key->repeat ||
            ui.bindings().commandFor(*key, Scope::lab) != Command::runAgain) {
            Dialog::handle(input);
            return;
        }
        ui.close(*this);
        ui.later(runAgain_);
    }

private:
    Action runAgain_;
};

using ResultRow = std::array<std::string, 4>;

std::size_t lengthFoundBy(const Searcher& solver) {
    if (const auto* ofPuzzle = dynamic_cast<const PuzzleSolver*>(&solver)) return ofPuzzle->moves().size();
    return dynamic_cast<const Solver&>(solver).route().size();
}

ResultRow measureSolver(const SolverKind& kind, const Level& level, NeighbourOrder order,
                        const Action& reportProgress) {
    const std::unique_ptr<Searcher> solver = makeSearcher(kind, level, order);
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

void drawTable(Canvas& canvas, const Rect& box, const std::vector<ResultRow>& rows, TextScale sized) {
    const Theme& theme = canvas.theme();
    const bool isTight = box.width < 440;
    const ResultRow briefHeadings{"Solver", "Route", "Visited", "Held"};
    for (int i = 0; const ResultRow& row : rows) {
        Rect line = box.row(i, static_cast<int>(rows.size()), 0);
        if (i % 2 == 1) canvas.rounded(line, 6, theme.line.faded(0.45));
        line = line.inset(isTight ? 4 : 12, 2);
        // Where the row is too short for all four, the solver's name stands over its figures.
        const Rect name = box.width < 300 ? line.cutTop(line.height / 2)
                                          : line.cutLeft(line.width * (isTight ? 0.36 : 0.25));
        const ResultRow& texts = i == 0 && box.width < sized(560) ? briefHeadings : row;
        const TextStyle style = sized(i == 0 || isTight ? type::small : type::body);
        const Color color = i++ == 0 ? theme.dimText : theme.text;
        canvas.text(texts[0], name, style, color);
        for (int column = 0; const std::string& figure : std::span(texts).subspan(1))
            canvas.text(figure, line.column(column++, 3, 4), style, color, Align::right);
    }
}

} // namespace

void askAlgorithm(Ui& ui, const SolverKind& current, const Level& level,
                  const std::function<void(const SolverKind&)>& solve,
                  const std::function<void(int)>& generate) {
    AlgorithmPicker::Columns columns;
    for (const SolverKind& kind : solverKinds()) {
        if (canSolve(kind, level))
            columns[0].push_back({kind.title, kind.summary, [solve, &kind] { solve(kind); }});
    }
    for (int i = 0; const GeneratorKind& kind : generatorKinds()) {
        columns[1].push_back({kind.title, kind.summary, [generate, index = i++] { generate(index); }});
    }
    const auto chosen =
        std::ranges::find(columns[0], current.title, &AlgorithmPicker::Option::title) - columns[0].begin();
    ui.open<AlgorithmPicker>(columns, static_cast<int>(chosen), whyOnlyTwo(level));
}

void showPseudocode(Ui& ui, std::span<const Pane> panes) {
    std::string text;
    for (const Pane& pane : panes) {
        if (pane.playback() == nullptr) continue;
        text += fmt::format("{}{}", text.empty() ? "" : "\n\n", pane.title());
        for (int number = 1; const std::string_view line : pane.pseudocode()) {
            text += fmt::format("\n{}. {}{}", number, line, number == pane.litLine() ? " (this step)" : "");
            ++number;
        }
    }
    showMessage(ui, "The algorithm", text);
}

void askOrder(Ui& ui, NeighbourOrder current, const std::function<void(NeighbourOrder)>& use) {
    const auto spelled = [](const std::array<Direction, 4>& sides) {
        return std::string{letterOf(sides[0]), letterOf(sides[1]), letterOf(sides[2]), letterOf(sides[3])};
    };
    const auto field = std::make_shared<TextField>(spelled(current.sides()));
    const auto typed = [field] { return neighbourOrderIn(field->text()); };
    const auto step = [=](int sign) {
        std::array<Direction, 4> sides = typed().value_or(current).sides();
        sign > 0 ? std::ranges::next_permutation(sides) : std::ranges::prev_permutation(sides);
        field->set(spelled(sides));
    };
    ui.open<Dialog>(
        DialogSpec{.title = "The order of neighbours",
                   .text = "Up, right, down and left, by their first letters. Greedy, A*, the wall follower "
                           "and the searches of a puzzle or of a round or hexagonal maze do not use it.",
                   .rows = {{.label = "Order", .adjust = step, .field = field}},
                   .choices = {{"Use it", [=] { use(typed().value_or(current)); }},
                               {"The usual", [use] { use({}); }},
                               {"Cancel"}},
                   .problem = [typed] { return typed() ? "" : "Give each of U, R, D and L once"; }});
}

void showTrouble(Ui& ui, const std::string& source, const std::string& trouble, bool hasSteps,
                 const Action& runAgain) {
    ui.open<TroubleDialog>(
        DialogSpec{.title = source,
                   .text = trouble,
                   .choices = {{hasSteps ? "See its steps" : "OK"}, {"Run again", runAgain}},
                   .width = 760},
        runAgain);
}

void showResults(Ui& ui, const std::shared_ptr<const Level>& level, NeighbourOrder order, TextScale sized) {
    runWork(ui, "Running every solver",
            level->isPuzzle() ? Workload::slow : workloadFor(10 * level->maze.size().squares()),
            [&ui, level, order, sized](const Progress& progress) -> Action {
                std::vector<ResultRow> rows{{"Solver", "Route length",
                                             level->isPuzzle() ? "Positions visited"
                                             : level->graph    ? "Cells visited"
                                                               : "Squares visited",
                                             "Most held at once"}};
                for (const SolverKind& kind : solverKinds()) {
                    const double share =
                        static_cast<double>(rows.size() - 1) / static_cast<double>(solverKinds().size());
                    if (canSolve(kind, *level))
                        rows.push_back(measureSolver(kind, *level, order, [&] { progress(share); }));
                }
                return [&ui, rows, sized, note = whyOnlyTwo(*level)] {
                    ui.open<Dialog>(DialogSpec{
                        .title = "Every solver on this maze",
                        .text = std::string(note),
                        .choices = {{"Close"}},
                        .width = sized(660),
                        .picture = [rows, sized](Canvas& canvas,
                                                 const Rect& box) { drawTable(canvas, box, rows, sized); },
                        .pictureHeight = (isNarrow(ui.viewport().bounds) ? 40 : std::max(33.0, sized(28))) *
                                         static_cast<double>(rows.size()),
                        .pictureIsText = true});
                };
            });
}

} // namespace clew
