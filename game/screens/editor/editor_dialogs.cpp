#include "game/screens/editor/editor_dialogs.hpp"

#include "engine/generators/fill_rest.hpp"
#include "engine/puzzle/harder.hpp"
#include "engine/puzzle/search.hpp"
#include "engine/puzzle/survey.hpp"
#include "engine/text/wording.hpp"
#include "game/model/editing/reshape.hpp"
#include "game/screens/editor/grid_form.hpp"
#include "game/screens/editor/remake.hpp"
#include "game/screens/editor/saving.hpp"
#include "game/shell/maze_form.hpp"
#include "game/shell/work.hpp"

namespace clew {
namespace {

const char* whyNoHarder(const Level& level, const Pins& pins, const Progress& progress) {
    const SearchResult answer = shortestWin(level, progress);
    if (answer.outcome == Outcome::noPath) return "First it needs a way to win";
    if (answer.length() && effortOf(level, answer.moves.size()).difficulty() == 5)
        return "It already rates 5, the top of the scale";
    if (!pins.empty()) return "No harder version was found. Give it more room, or fewer pins";
    return "No harder version was found. Give it more room, or more pieces";
}

} // namespace

void askNewMaze(Context& context, Document& document) {
    const GridForm::Kind kind = GridForm::kindOf(document.editSession().level());
    const GridForm form(kind == GridForm::Kind::woven ? GridForm::Kind::squares : kind);
    const auto ground = std::make_shared<std::optional<Ground>>(Ground::floor); // none for a generated maze
    const auto create = [=, &ui = context.ui, &document] {
        runWork(
            ui, "New maze", workloadFor(form.size().squares()),
            [&document, make = *ground ? form.blank(**ground) : form.generated(ui.host()),
             tool = *ground == Ground::rock ? Tool::carve : Tool::wall](const Progress& progress) -> Action {
                return [&document, tool, level = shared(make(progress))] {
                    document.start(level);
                    document.editSession().tool = tool;
                };
            });
    };
    const auto describe = [=] {
        const auto [across, down] = form.sizeRows();
        return DialogSpec{.title = "New maze",
                          .rows = {across, down, form.gridRow(false),
                                   optionRow("Begin with",
                                             {{"Open floor", Ground::floor},
                                              {"All walls", Ground::rock},
                                              {"A generated maze", std::nullopt}},
                                             ground)},
                          .choices = {{"Create", create}, {"Cancel"}},
                          .problem = [form] { return form.problem(); }};
    };
    askToSaveThen(context, document, [=, &ui = context.ui] { openGridDialog(ui, form, describe); });
}

void askResize(Ui& ui, EditSession& editSession) {
    const MazeForm form(editSession.maze().size(), editSession.maze().style());
    const auto across = std::make_shared<int>();
    const auto down = std::make_shared<int>();
    const auto ground = std::make_shared<Ground>();
    const auto run = [=, &ui, &editSession] {
        const Square offset = resizeOffset(editSession.maze().size(), form.size(), {*across, *down});
        const auto make = [size = form.size(), offset, kind = *ground](const Level& level, const Progress&) {
            return resized(level, size, offset, kind);
        };
        remake(ui, editSession, {"Resizing", make, form.size(), offset});
    };
    ui.open<Dialog>(
        DialogSpec{.title = "Resize",
                   .rows = {form.columnsRow(), form.rowsRow(),
                            optionRow("Anchor across", {{"Left", 0}, {"Middle", 1}, {"Right", 2}}, across),
                            optionRow("Anchor down", {{"Top", 0}, {"Middle", 1}, {"Bottom", 2}}, down),
                            optionRow("New space",
                                      {{"Open floor", Ground::floor}, {"All walls", Ground::rock}}, ground)},
                   .choices = {{"Resize", run}, {"Cancel"}},
                   .problem = [form, isPuzzle = editSession.level().isPuzzle()] {
                       return isPuzzle ? puzzleSizeProblem(form) : form.sizeProblem();
                   }});
}

void fillTheRest(Ui& ui, EditSession& editSession) {
    const auto grow = [chosen = editSession.selection(), seed = std::to_string(ui.host().freshSeed())](
                          const Level& level, const Progress& progress) {
        Random random(seed);
        return withMaze(level, fillRest(
                                   level.maze, random,
                                   [&](Square square) { return chosen.empty() || chosen.contains(square); },
                                   progress));
    };
    remake(ui, editSession,
           {.subject = "Filling the rest",
            .make = grow,
            .noChange = "It fills only uncarved rock. Begin with New, All walls, and carve a route"});
}

void makeHarder(Ui& ui, EditSession& editSession) {
    if (editSession.maze().size().squares() > puzzleSquareLimit) {
        ui.notify(fmt::format("That works on up to {} squares", grouped(puzzleSquareLimit)));
        return;
    }
    const auto work = [&ui, &editSession, before = editSession.snapshot(), chosen = editSession.selection(),
                       pins = editSession.pins(),
                       seed = std::to_string(ui.host().freshSeed())](const Progress& progress) -> Action {
        Random random(seed);
        const Leeway leeway{[&](Square square) { return chosen.empty() || chosen.contains(square); },
                            pins.walls(), pins.squares()};
        const std::optional<HarderLevel> harder = madeHarder(*before, leeway, random, progress);
        if (!harder) return [&ui, why = whyNoHarder(*before, pins, progress)] { ui.notify(why); };
        return [&ui, &editSession, harder = *harder] {
            editSession.replace(harder.level);
            ui.notify(fmt::format("Difficulty went from {:.1f} to {:.1f}. Undo takes that back",
                                  harder.difficultyBefore, harder.difficultyAfter));
        };
    };
    runWork(ui, "Making it harder", Workload::slow, work);
}

void clearMaze(Ui& ui, EditSession& editSession) {
    remake(ui, editSession, {"Clearing", [](const Level& level, const Progress&) { return cleared(level); }});
}

} // namespace clew
