#include "engine/formats/catalogue.hpp"
#include "engine/maze/restyle.hpp"
#include "engine/puzzle/maker.hpp"
#include "engine/puzzle/target_difficulty.hpp"
#include "engine/shapes/outlines.hpp"
#include "engine/shapes/shaped_maze.hpp"
#include "engine/text/wording.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/ends.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/graph_commands.hpp"
#include "game/cli/input_output.hpp"
#include "game/cli/terminal.hpp"
#include "game/pictures/decoding.hpp"
#include "game/system/files.hpp"

#include <cmath>
#include <random>

namespace clew::cli {
namespace {

std::optional<Stencil> shapeOf(const GenerateCommand& command) {
    if (command.text) return stencilOfText(*command.text);
    if (command.shape) return stencilOf(*command.shape);
    if (!command.mask) return std::nullopt;
    refuseToOverwriteInputs(std::span(&*command.mask, 1), command.output.file);
    return withFileNameInErrors(nameOfInput(*command.mask), [&] {
        return Stencil::ofDarkIn(decodePicture(
            *command.mask == "-" ? readStandardInput() : readFile(*command.mask), terminalSquareLimit));
    });
}

void requireSizeWithin(std::int64_t limit, Size size, std::string_view purpose) {
    if (size.squares() > limit)
        throw Failure("maze", fmt::format("the size {}x{} is over the limit of {} squares for {}",
                                          size.columns, size.rows, grouped(limit), purpose));
}

[[noreturn]] void refuseDifficulty(Size size, double wanted, double nearest, std::string_view remedy) {
    throw Failure("maze",
                  fmt::format("{}x{} cannot reach difficulty {}: the nearest found is {:.1f}, expected {}",
                              size.columns, size.rows, wanted, nearest, remedy));
}

/// A maze that is to be blocks may still have thin walls here, while the ends name its blocks.
Maze withEnds(Maze maze, const GenerateCommand& command) {
    if (!command.from && !command.to) return maze;
    const Maze saved = restyled(maze, command.style);
    const auto endAt = [&](std::string_view option, Square end) {
        checkedEnd(saved, {}, option, end);
        const bool isRoom = command.style == Style::walls || (end.column % 2 == 1 && end.row % 2 == 1);
        if (saved.isRock(end) || !isRoom)
            throw Failure("maze", fmt::format("{} {},{} is {}", option, end.column, end.row,
                                              isRoom ? "outside the shape, expected a square of it"
                                                     : "between two rooms, expected odd numbers"));
        return maze.style() == command.style ? end : Square{end.column / 2, end.row / 2};
    };
    if (command.from) maze.setStart(endAt("--from", *command.from));
    if (command.to) maze.setFinish(endAt("--to", *command.to));
    if (maze.start() == maze.finish() && command.rooms.squares() > 1)
        throw Failure(
            "maze",
            fmt::format("S and F would both be on {}, expected --from and --to with a square for each",
                        squareText(command.from.value_or(command.to.value_or(Square{})))));
    return maze;
}

Level mazeFor(const GenerateCommand& command, const std::string& seed, const Progress& progress) {
    const std::optional<Stencil> shape = shapeOf(command);
    std::optional<Grid<Flag>> land; // kept, since fitting a large picture takes longer than making its maze
    const auto make = [&](const Recipe& recipe, const Progress& report) {
        if (!shape) return withEnds(generate(*command.algorithm, recipe, report), command);
        if (!land || land->size() != recipe.rooms) land = landOf(*shape, recipe.rooms);
        return withEnds(generateOnLand(*land, *command.algorithm, recipe, report), command);
    };
    if (command.weave) {
        requireSizeWithin(puzzleSquareLimit, command.rooms, "--weave");
        return woven(make({command.rooms, seed}, progress), command.braid, seed);
    }
    if (!command.difficulty) return {make({command.rooms, seed, command.braid, command.style}, progress)};

    requireSizeWithin(ratedRoomLimit, command.rooms, "--difficulty");
    const MazeOrder order{*command.difficulty, seed, [&](Size rooms, const std::string& other) {
                              return make({rooms, other, command.braid}, ignoreProgress);
                          }};
    const RatedLevel rated =
        mazeOfDifficulty(order, command.rooms, [&](double share) { progress(share / 2); });
    if (std::abs(rated.difficulty - order.difficulty) <= difficultyTolerance)
        return {restyled(rated.level.maze, command.style)};

    if (command.from || command.to)
        refuseDifficulty(command.rooms, order.difficulty, rated.difficulty,
                         "another size, other ends or a nearer difficulty");
    const std::optional<Size> size =
        sizeForDifficulty(order, command.rooms, [&](double share) { progress(0.5 + share / 2); });
    refuseDifficulty(command.rooms, order.difficulty, rated.difficulty,
                     size ? fmt::format("a size that can, such as {}x{}", size->columns, size->rows)
                          : "a difficulty nearer to that, since no other size that was tried can either");
}

Level puzzleFor(const GenerateCommand& command, const std::string& seed, const Progress& progress) {
    const Size size = command.rooms;
    if (!canAllMatter(command.pieces))
        throw Failure("maze",
                      "a thread cannot matter alone, or with only arrows and bridges, expected another "
                      "kind too, such as --pieces thread,minotaur");
    const Size largest = largestBoardFor(command.pieces);
    if (size.squares() > largest.squares())
        throw Failure("maze",
                      fmt::format("{}x{} is too large for a puzzle with those kinds, expected at most {} "
                                  "squares, such as {}x{}",
                                  size.columns, size.rows, largest.squares(), largest.columns, largest.rows));

    PuzzleRecipe recipe{size, command.pieces, seed};
    if (command.difficulty) recipe.difficulty = static_cast<int>(std::lround(100 * *command.difficulty));
    std::optional<MadePuzzle> puzzle = makePuzzle(recipe, progress);
    if (!puzzle) {
        const bool isCramped = size.squares() < 36 || std::min(size.columns, size.rows) < 4;
        throw Failure(
            "maze", fmt::format("{}x{} {} puzzle of par {} in which each of those kinds matters, expected {}",
                                size.columns, size.rows, isCramped ? "is too small for a" : "gave no",
                                recipe.leastPar(),
                                isCramped ? "a larger board, such as 8x8" : "another seed or fewer kinds"));
    }

    const double rating = puzzle->difficulty / 100.0;
    if (const double wanted = command.difficulty.value_or(rating);
        std::abs(rating - wanted) > difficultyTolerance)
        refuseDifficulty(size, wanted, rating,
                         rating > wanted ? "fewer kinds or a higher difficulty"
                         : size.squares() == largest.squares()
                             ? "more kinds or a lower difficulty"
                             : fmt::format("more kinds, a lower difficulty, or a larger size up to {}x{}",
                                           largest.columns, largest.rows));
    return std::move(puzzle->level);
}

/// The size grows until the word can be read, and the word is the title.
Level wordFor(GenerateCommand command, const std::string& seed, const Progress& progress) {
    command.rooms = stencilOfText(*command.text).sizeFor(command.rooms);
    Level level = mazeFor(command, seed, progress);
    level.details.title = *command.text;
    return level;
}

Level levelFor(const GenerateCommand& command, const std::string& seed) {
    ProgressLine line;
    if (command.grid) return graphFor(command, seed, [&](double share) { line.show("Generating", share); });
    if (command.text) return wordFor(command, seed, [&](double share) { line.show("Generating", share); });
    if (command.pieces.empty())
        return mazeFor(command, seed, [&](double share) { line.show("Generating", share); });
    return puzzleFor(command, seed, [&](double share) { line.show("Making a puzzle", share); });
}

} // namespace

Exit run(const GenerateCommand& command) {
    refusePictureName(command.output.file);
    const std::string seed = command.seed ? *command.seed : std::to_string(std::random_device()());
    writeOutput(command.output, writeLevel(levelFor(command, seed)));
    if (!command.seed && messagesReachTerminal())
        printMessage("maze", "--seed " + seed + " makes this maze again");
    return Exit::done;
}

} // namespace clew::cli
