#include "game/cli/lab_command.hpp"

#include "engine/formats/lines.hpp"
#include "engine/formats/reading.hpp"
#include "engine/text/utf8.hpp"
#include "engine/text/wording.hpp"

namespace clew::cli {
namespace {

std::string shellWord(std::string_view word) {
    const auto isPlain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view("_-+=./:@").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    if (word == SolverProgram::placeholder || (!word.empty() && std::ranges::all_of(word, isPlain)))
        return std::string(word);
    std::string quoted = "'";
    for (Lines lines(word); const std::optional<Line> line = lines.next();)
        quoted.append(line->number > 1 ? "\n" : "") += replaced(legible(line->text), "'", R"('\'')");
    return quoted + "'";
}

} // namespace

std::string labCommandFor(const Maze& maze, Dialect dialect, const SolverProgram& program) {
    constexpr std::string_view file = "smallest-failure.txt";
    std::string command = fmt::format("printf '{}' > {}\nclew --lab {}",
                                      replaced(writeInDialect(maze, dialect), "\n", "\\n"), file, file);
    if (dialect == Dialect::seven || dialect == Dialect::sevenRows)
        command += fmt::format(" --header {}",
                               nameOf(headerOrders, dialect == Dialect::seven ? HeaderOrder::columnsRows
                                                                              : HeaderOrder::rowsColumns));
    if (!program.input.empty()) command += " --stdin " + shellWord(replaced(program.input, "\n", "\\n"));
    if (program.timeLimit != SolverProgram().timeLimit)
        command += fmt::format(" --timeout {}", program.timeLimit);
    command += " --";
    for (const std::string& word : program.command) (command += ' ') += shellWord(word);
    return command;
}

} // namespace clew::cli
