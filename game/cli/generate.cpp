#include "engine/formats/catalogue.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/operands.hpp"
#include "game/cli/terminal.hpp"

#include <random>

namespace clew::cli {
namespace {

Maze generateWithProgress(const GeneratorKind& kind, const Recipe& recipe) {
    ProgressLine line;
    return generate(kind, recipe, [&](double share) { line.show("Generating", share); });
}

} // namespace

Exit run(const GenerateCommand& command) {
    refusePictureName(command.output.file);
    const std::string seed = command.seed ? *command.seed : std::to_string(std::random_device()());
    const Recipe recipe{command.rooms, seed, command.braid, command.style};
    writeOutput(command.output, writeMaze(generateWithProgress(*command.algorithm, recipe)));
    if (!command.seed && messagesReachTerminal()) tell("maze", "--seed " + seed + " makes this maze again");
    return Exit::done;
}

} // namespace clew::cli
