#include "engine/formats/catalogue.hpp"
#include "engine/formats/refusals.hpp"
#include "engine/maze/restyle.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/input_output.hpp"

#include <fmt/format.h>

namespace clew::cli {
namespace {

std::string convertedText(const ConvertCommand& command) {
    Level level = readInput(command.input, command.reading).level();
    if (command.plain) level.details = {};
    if (level.graph && (command.dialect || command.style == Style::blocks))
        throw FormatError(fmt::format("this maze is {}, and {} needs a maze of squares",
                                      adjectiveOf(level.graph->shape()),
                                      command.dialect ? "--dialect" : "--style blocks"));
    if (command.dialect && level.isPuzzle())
        throw FormatError(fmt::format(
            "a dialect has no place for {}, expected --plain with --dialect, to keep only the maze",
            whatMakesPuzzle(level.details)));
    if (command.style && level.isPuzzle())
        throw FormatError(fmt::format("another style would change how a level with {} plays, expected "
                                      "--plain with --style, to keep only the maze",
                                      whatMakesPuzzle(level.details)));

    const Style style = command.dialect ? Style::walls : command.style.value_or(level.maze.style());
    if (style != level.maze.style()) {
        const Size size = restyledSize(level.maze, style);
        checkedSize({size.columns, size.rows}, command.reading.squareLimit);
        level = restyled(level, style);
    }
    return command.dialect ? writeInDialect(level.maze, *command.dialect) : writeLevel(level);
}

} // namespace

Exit run(const ConvertCommand& command) {
    refuseToOverwriteInputs({&command.input, 1}, command.output.file);
    refusePictureName(command.output.file);
    writeOutput(command.output,
                withFileNameInErrors(nameOfInput(command.input), [&] { return convertedText(command); }));
    return Exit::done;
}

} // namespace clew::cli
