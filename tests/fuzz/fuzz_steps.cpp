// Any text, read as a log and followed on two mazes. Each step that is shown must be sound.

#include "engine/formats/catalogue.hpp"
#include "engine/step_report.hpp"
#include "engine/steps/step_replay.hpp"
#include "tests/fuzz/promises.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace clew;
    static const std::array mazes{readMaze("3 3\n0 0\n2 2\n|..\n|L.\nL__\n").maze,
                                  readMaze("S.X\n.X.\n..F\n").maze};
    const StepLog log = readStepLog({reinterpret_cast<const char*>(bytes), size});
    for (const Maze& maze : mazes) {
        const auto steps = std::make_shared<const CheckedSteps>(checkSteps(maze, log));
        for (StepReplay replay(steps); !replay.done();) {
            const StepReport report = takeStep(replay);
            require(report.held[0].places.size() == replay.heldCount(), "all that is held is shown");
            for (const Place place : report.held[0].places)
                require(maze.contains(maze.layout().squareOf(place)), "what is held lies in the maze");
        }
        if (!steps->route) continue;
        Square square = maze.start();
        for (const Direction move : *steps->route) {
            require(maze.isOpen(square, move), "the route crosses no wall");
            square = next(square, move);
        }
        require(square == maze.finish(), "the route ends on F");
    }
    return 0;
}
