#include "game/screens/editor/square_commands.hpp"

#include "engine/text/names.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

constexpr auto squareCommands = std::to_array<Named<Command>>({
    {"Line", Command::lineTool},
    {"Room", Command::roomTool},
    {"A pin", Command::pinTool},
    {"Mirror", Command::mirror},
    {"Shape", Command::shape},
    {"Resize", Command::resize},
    {"Fill the rest", Command::fillRest},
    {"Make it harder", Command::harder},
    {"A selection", Command::selectTool},
    {"A selection", Command::selectAll},
    {"A selection", Command::cut},
    {"A selection", Command::copy},
    {"A selection", Command::erase},
    {"A selection", Command::flipAcross},
    {"A selection", Command::flipDown},
    {"A selection", Command::rotate},
    {"A piece", Command::pieceTool},
    {"A puzzle", Command::solutionOn},
    {"A puzzle", Command::solutionBack},
    {"A puzzle", Command::runSolution},
    {"A puzzle", Command::nextStage},
    {"A puzzle", Command::previousStage},
    {"A puzzle", Command::nextBypass},
    {"A puzzle", Command::countPositions},
});

} // namespace

bool isOffered(Command command, const Level& level) {
    return !level.graph || nameOf(squareCommands, command).empty();
}

std::string whyNotOffered(Command command, const Level& level) {
    return fmt::format("{} needs squares, and this maze is {}", nameOf(squareCommands, command),
                       adjectiveOf(level.graph.value().shape()));
}

} // namespace clew
