#include "engine/formats/catalogue.hpp"
#include "engine/puzzle/maker.hpp"
#include "engine/text/wording.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/operands.hpp"
#include "game/cli/terminal.hpp"

#include <random>

namespace clew::cli {
namespace {

Maze generateWithProgress(const GeneratorKind& kind, const Recipe& recipe) {
    ProgressLine line;
    return generate(kind, recipe, [&](double share) { line.show("Generating", share); });
}

Level puzzleWithProgress(const PuzzleRecipe& recipe) {
    const std::string size = fmt::format("{}x{}", recipe.size.columns, recipe.size.rows);
    if (recipe.size.squares() > puzzleSquareLimit)
        throw Failure("maze", fmt::format("the size {} is over the limit of {} squares for pieces", size,
                                          grouped(puzzleSquareLimit)));

    ProgressLine line;
    std::optional<Level> level =
        makePuzzle(recipe, [&](double share) { line.show("Making a puzzle", share); });
    if (!level)
        throw Failure("maze", fmt::format("{} is too small for a puzzle of par {} in which each of those "
                                          "kinds matters, expected a larger board, such as 8x8",
                                          size, leastMadePar));
    return std::move(*level);
}

} // namespace

Exit run(const GenerateCommand& command) {
    refusePictureName(command.output.file);
    const std::string seed = command.seed ? *command.seed : std::to_string(std::random_device()());
    const Recipe recipe{command.rooms, seed, command.braid, command.style};
    writeOutput(command.output, command.pieces.empty()
                                    ? writeMaze(generateWithProgress(*command.algorithm, recipe))
                                    : writeLevel(puzzleWithProgress({command.rooms, command.pieces, seed})));
    if (!command.seed && messagesReachTerminal()) tell("maze", "--seed " + seed + " makes this maze again");
    return Exit::done;
}

} // namespace clew::cli
