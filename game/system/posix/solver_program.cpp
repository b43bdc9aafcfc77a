#include "game/system/solver_program.hpp"

#include "engine/text/wording.hpp"
#include "game/system/child_process.hpp"
#include "game/system/files.hpp"

#include <cmath>

namespace clew {

void SolverProgram::setAnswers(std::string_view answers) {
    input = replaced(answers, "\\n", "\n");
    if (!input.ends_with('\n')) input += '\n';
}

std::string SolverProgram::problem() const {
    const bool isTime = timeLimit > 0 && std::isfinite(timeLimit);
    if (!isTime) return fmt::format("--timeout is '{}', expected a number of seconds above 0", timeLimit);
    const auto namesMaze = [](std::string_view text) {
        return text.find(placeholder) != std::string_view::npos;
    };
    if (std::ranges::none_of(command, namesMaze) && !namesMaze(input))
        return "the program would not be given the maze, expected {} in its command or in --stdin";
    return {};
}

ProgramRun runOnCopy(const SolverProgram& program, const MazeCopy& maze,
                     const std::function<void()>& whileWaiting) {
    const TemporaryFolder folder;
    const std::string file = folder.path() / maze.name;
    Invocation invocation{.command = program.command,
                          .input = file + ".input",
                          .timeLimit = program.timeLimit,
                          .outputLimit =
                              (std::size_t{1} << 20U) + 100 * static_cast<std::size_t>(maze.squares)};
    for (std::string& word : invocation.command) word = replaced(word, SolverProgram::placeholder, file);
    saveAtomically(file, maze.bytes);
    saveAtomically(invocation.input, replaced(program.input, SolverProgram::placeholder, file));

    ProgramRun run = runProgram(invocation, whileWaiting);
    // The folder's random name would make two reports of one program differ.
    for (std::string* text : {&run.output, &run.errors})
        *text = replaced(*text, (folder.path() / "").native(), "");
    return run;
}

} // namespace clew
