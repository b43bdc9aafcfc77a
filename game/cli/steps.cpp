#include "game/cli/steps.hpp"

#include "engine/steps/step_replay.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/step_table.hpp"
#include "game/cli/terminal.hpp"
#include "game/system/files.hpp"

#include <nlohmann/json.hpp>

namespace clew::cli {

nlohmann::ordered_json jsonOfSteps(const CheckedSteps& steps) {
    nlohmann::ordered_json json{{"steps", steps.logged}, {"fault", nullptr}};
    if (steps.fault) json["fault"] = {{"step", steps.fault->step}, {"reason", steps.fault->reason}};
    return json;
}

Exit followSteps(const Maze& maze, const std::string& logFile, bool asJson) {
    const std::string name = nameOfInput(logFile);
    StepLog log = withFileNameInErrors(
        name, [&] { return readSavedLog(logFile == "-" ? readStandardInput() : readFile(logFile)); });
    const auto steps = std::make_shared<const CheckedSteps>(checkSteps(maze, std::move(log)));
    if (asJson) {
        print(jsonOfSteps(*steps).dump() + '\n');
    } else {
        StepReplay replay(steps);
        printStepTable(replay, maze.layout(), std::ssize(steps->moments));
        if (steps->fault) print(steps->fault->reason + '\n');
    }
    if (!steps->note.empty()) printMessage(name, steps->note);
    return steps->fault ? Exit::wrongStep : Exit::done;
}

} // namespace clew::cli
