#include "engine/formats/catalogue.hpp"
#include "engine/formats/refusals.hpp"
#include "engine/maze/restyle.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/operands.hpp"

namespace clew::cli {
namespace {

std::string convertedText(const ConvertCommand& command) {
    const Maze maze = readInput(command.input, command.reading).maze;
    if (!command.style || command.style == maze.style()) return writeMaze(maze);

    const Size size = restyledSize(maze, *command.style);
    checkedSize({size.columns, size.rows}, command.reading.squareLimit);
    return writeMaze(restyled(maze, *command.style));
}

} // namespace

Exit run(const ConvertCommand& command) {
    protectInputs({&command.input, 1}, command.output);
    refusePictureName(command.output);
    writeOutput(command.output, blaming(nameOfInput(command.input), [&] { return convertedText(command); }));
    return Exit::done;
}

} // namespace clew::cli
