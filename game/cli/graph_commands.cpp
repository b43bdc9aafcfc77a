#include "game/cli/graph_commands.hpp"

#include "engine/formats/graph_text.hpp"
#include "engine/puzzle/graph_board.hpp"
#include "engine/puzzle/search.hpp"
#include "engine/puzzle/target_difficulty.hpp"
#include "engine/text/wording.hpp"
#include "game/cli/ends.hpp"
#include "game/cli/step_table.hpp"
#include "game/cli/terminal.hpp"

#include <nlohmann/json.hpp>

namespace clew::cli {
namespace {

void moveEnds(Level& level, std::optional<Square> from, std::optional<Square> to) {
    Maze& ends = level.maze;
    if (from) ends.setStart(checkedEnd(level.graph->tiling(), "--from", *from));
    if (to) ends.setFinish(checkedEnd(level.graph->tiling(), "--to", *to));
    if (ends.start() == ends.finish())
        throw FormatError(
            fmt::format("S and F would both be on {}, expected --from and --to with a cell for each",
                        squareText(ends.start())));
}

std::string jsonOf(const Level& level, const SearchResult& answer, std::span<const Square> route) {
    using Json = nlohmann::ordered_json;
    const auto pairOf = [](Square cell) { return Json{cell.column, cell.row}; };
    Json cells;
    for (const Square cell : route) cells.push_back(pairOf(cell));
    return Json{{"grid", gridNameOf(level.graph->shape())},
                {"columns", level.maze.size().columns},
                {"rows", level.maze.size().rows},
                {"start", pairOf(level.maze.start())},
                {"finish", pairOf(level.maze.finish())},
                {"solved", !route.empty()},
                {"moves", route.empty() ? Json() : Json(answer.moves.size())},
                {"visited", answer.visited},
                {"route", cells}}
               .dump() +
           '\n';
}

} // namespace

Level graphFor(const GenerateCommand& command, const std::string& seed, const Progress& progress) {
    const GeneratorKind& kind = *command.algorithm;
    if (!carvesGraphs(kind)) {
        std::vector<GeneratorKind> others;
        std::ranges::copy_if(generatorKinds(), std::back_inserter(others), carvesGraphs);
        throw FormatError(
            fmt::format("{} needs square rooms, expected --algorithm {}", kind.name, listOfNames(others)));
    }
    Level closed = Level::of(GraphMaze(*command.grid));
    moveEnds(closed, command.from, command.to);

    const GraphRecipe recipe{*command.grid, seed, command.braid, command.from, command.to};
    if (!command.difficulty) return generateGraph(kind, recipe);
    RatedLevel rated = graphOfDifficulty(kind, recipe, *command.difficulty, progress);
    if (std::abs(rated.difficulty - *command.difficulty) > difficultyTolerance)
        throw FormatError(
            fmt::format("{} cannot reach difficulty {}: the nearest found is {:.1f}, expected a {} maze",
                        closed.sizeText(), *command.difficulty, rated.difficulty,
                        rated.difficulty < *command.difficulty ? "larger" : "smaller"));
    return std::move(rated.level);
}

bool showGraph(const ShowCommand& command, Level level) {
    const SolverKind& kind = command.solver != nullptr ? *command.solver : solverKinds().front();
    const std::string_view adjective = adjectiveOf(level.graph->shape());
    if (command.steps || command.order.isChosen())
        throw FormatError(fmt::format("this maze is {}, and {} needs a maze of squares", adjective,
                                      command.steps ? "--steps" : "--order"));
    if (!solvesPuzzles(kind))
        throw FormatError(fmt::format(
            "{} knows only squares and this maze is {}, expected --solver stack or --solver shortest",
            kind.name, adjective));
    moveEnds(level, command.from, command.to);

    SearchResult answer;
    std::vector<Square> route;
    if (command.solve) {
        const auto board = std::make_shared<const GraphBoard>(level);
        const std::unique_ptr<PuzzleSolver> solver = makeGraphSolver(kind, board, board->start());
        if (command.trace) printStepTable(*solver, level.maze.layout());
        answer = runToEnd(*solver);
        if (answer.length()) route = cellsAlong(*level.graph, level.maze.start(), answer.moves);
    }
    if (command.json) {
        print(jsonOf(level, answer, route));
    } else if (!command.trace) {
        printDrawing(writeGraph(level, route));
    }
    return !command.solve || !route.empty();
}

} // namespace clew::cli
