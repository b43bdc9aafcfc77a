#include "game/model/lab/step_source.hpp"

#include "engine/grading/crash_signs.hpp"
#include "engine/grading/run_words.hpp"
#include "game/system/files.hpp"

#include <fmt/format.h>

namespace clew {

StepSource stepsInFile(const std::filesystem::path& file) {
    return {file.filename(), [file](const LoadedLevel& /*level*/, const Progress& progress) {
                return StudentOutput{readSavedLog(readFile(file), progress)};
            }};
}

StepSource stepsInText(std::string name, std::string text) {
    return {std::move(name), [log = std::make_shared<const std::string>(std::move(text))](
                                 const LoadedLevel& /*level*/, const Progress& progress) {
                return StudentOutput{readSavedLog(*log, progress)};
            }};
}

StudentOutput outputOf(const ProgramRun& run, const Progress& progress) {
    constexpr int mostLines = 30;
    StudentOutput output{stepsPrintedBy(run, progress)};
    if (run.ending != ProgramRun::Ending::exited || showsCrash(run)) {
        output.trouble = wordsOnBadEnding(run);
    } else if (run.status != 0) {
        output.trouble = fmt::format("The program ended with exit status {}.", run.status);
    }
    if (output.log.steps.empty())
        output.trouble +=
            fmt::format("{} printed no steps, expected {}. If it asks questions, answer them with --stdin.",
                        output.trouble.empty() ? "The program" : " It", stepsExpected);
    if (output.trouble.empty()) return output;

    std::string said = withoutSteps(run.errors);
    if (said.empty()) said = withoutSteps(run.output);
    if (!said.empty()) output.trouble += " It said:\n\n" + excerptOf(said, mostLines);
    return output;
}

} // namespace clew
