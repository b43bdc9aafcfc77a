#include "engine/grading/judge.hpp"
#include "engine/grading/shrink.hpp"
#include "engine/grading/suite.hpp"
#include "engine/maze/restyle.hpp"
#include "engine/text/wording.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/grade_report.hpp"
#include "game/cli/level_files.hpp"
#include "game/cli/terminal.hpp"
#include "game/system/child_process.hpp"
#include "game/system/files.hpp"
#include "game/system/stop_signals.hpp"

namespace clew::cli {
namespace {

std::vector<GradingCase> casesFor(const GradeCommand& command) {
    if (command.paths.empty()) return gradingSuite();
    ReadOptions reading = command.reading;
    reading.squareLimit = 1'000'000; // the output for a maze is held in memory
    std::vector<GradingCase> cases;
    for (const LevelFile& file : levelsIn(command.paths)) {
        const Level level = file.read(reading);
        if (level.isPuzzle())
            throw Failure(
                nameOfInput(file.file),
                fmt::format(
                    "this level has {}, expected only walls ('maze convert --plain' keeps only those)",
                    whatMakesPuzzle(level.details)));
        cases.push_back({file.file, restyled(level.maze, Style::walls)});
    }
    return cases;
}

/// Runs the program on one maze after another.
class GradingSession {
public:
    explicit GradingSession(const GradeCommand& command) : command_(command) {}

    GradeReport of(const std::vector<GradingCase>& cases) && {
        report_.dialectWasGiven = command_.dialect.has_value();
        report_.guess = command_.dialect ? DialectGuess{*command_.dialect} : probe();
        for (const auto& [name, maze] : cases) {
            GradeReport::Example example =
                attempt(maze, "Grading",
                        static_cast<double>(report_.cases.size()) / static_cast<double>(cases.size()));
            report_.cases.push_back({name, example.verdict});
            if (example.verdict.passed()) continue;
            // A later case may be a smaller maze with the same failure, which saves some shrinking.
            const auto& smallest = report_.smallest;
            if (!smallest || (example.verdict.grade == smallest->verdict.grade &&
                              maze.size().squares() < smallest->maze.size().squares()))
                report_.smallest = std::move(example);
        }
        if (report_.smallest) shrinkFailure(*report_.smallest);
        return std::move(report_);
    }

private:
    DialectGuess probe() {
        return findDialect([this](const Maze& maze, Dialect dialect) {
            return runOn(maze, dialect, "Finding the dialect",
                         static_cast<double>(dialect) / dialects.size());
        });
    }

    void shrinkFailure(GradeReport::Example& smallest) {
        constexpr double mostRuns = 600;
        constexpr std::chrono::duration<Seconds> mostTime(45);
        const auto began = std::chrono::steady_clock::now();
        int runs = 0;
        shrink(smallest.maze, [&](const Maze& maze) {
            const double spent =
                std::max(runs++ / mostRuns, (std::chrono::steady_clock::now() - began) / mostTime);
            smallest.shrinkingWasCut = spent >= 1;
            if (smallest.shrinkingWasCut) return ShrinkResult::outOfBudget;
            GradeReport::Example example = attempt(maze, "Shrinking the first failure", spent);
            if (example.verdict.grade != smallest.verdict.grade) return ShrinkResult::differs;
            smallest = std::move(example);
            return ShrinkResult::failsAlike;
        });
    }

    GradeReport::Example attempt(const Maze& maze, std::string_view work, double share) {
        ProgramRun run = runOn(maze, report_.guess.dialect, work, share);
        Verdict verdict = judge(maze, run);
        return {maze, std::move(run), std::move(verdict)};
    }

    ProgramRun runOn(const Maze& maze, Dialect dialect, std::string_view work, double share) {
        const TemporaryFolder folder; // a new one each time, whatever the program did to the last
        const std::string file = folder.path() / "maze.txt";
        Invocation invocation{.command = command_.program,
                              .input = folder.path() / "input.txt",
                              .timeLimit = command_.timeLimit,
                              .outputLimit = (std::size_t{1} << 20U) +
                                             100 * static_cast<std::size_t>(maze.size().squares())};
        for (std::string& word : invocation.command) word = replaced(word, GradeCommand::placeholder, file);
        withFileNameInErrors(file, [&] {
            saveAtomically(file, writeInDialect(maze, dialect));
            saveAtomically(invocation.input, replaced(command_.input, GradeCommand::placeholder, file));
        });

        ProgramRun run = withFileNameInErrors(command_.program.front(), [&] {
            return runProgram(invocation, [&] {
                if (signals_.isPending()) throw std::runtime_error("interrupted");
                line_.show(work, share);
            });
        });
        // The folder's random name would make two reports of one program differ.
        for (std::string* text : {&run.output, &run.errors})
            *text = replaced(*text, (folder.path() / "").native(), "");
        return run;
    }

    const GradeCommand& command_;
    BlockedStopSignals signals_; ///< Delays Ctrl+C until the program and its folder are removed.
    ProgressLine line_;
    GradeReport report_;
};

} // namespace

Exit run(const GradeCommand& command) {
    const std::vector<GradingCase> cases = casesFor(command);
    const GradeReport report = GradingSession(command).of(cases);
    print(command.json ? reportAsJson(report) : reportAsText(report));
    return report.smallest ? Exit::failedCase : Exit::done;
}

} // namespace clew::cli
