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
        if (level.graph)
            throw Failure(nameOfInput(file.file), fmt::format("this maze is {}, expected a maze of squares",
                                                              adjectiveOf(level.graph->shape())));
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
        report_.program = command_.program;
        try {
            report_.guess = command_.dialect ? DialectGuess{*command_.dialect} : probe();
            gradeAll(cases);
        } catch (const AlwaysHangs&) {
            report_.alwaysHangs = true;
            for (const GradingCase& untried : std::span(cases).subspan(report_.cases.size()))
                report_.cases.push_back({untried.name, {Grade::timeOut}});
        }
        return std::move(report_);
    }

private:
    struct AlwaysHangs : std::exception {};

    void gradeAll(const std::vector<GradingCase>& cases) {
        for (const auto& [name, maze] : cases) {
            GradeReport::Example example =
                attempt(maze, "Grading",
                        static_cast<double>(report_.cases.size()) / static_cast<double>(cases.size()));
            report_.cases.push_back({name, example.verdict});
            if (example.verdict.passed()) continue;
            // A later case may be a smaller maze with the same failure, which saves some shrinking.
            const auto& smallest = report_.smallest;
            if (!smallest || (example.verdict.hasSameFaultAs(smallest->verdict) &&
                              maze.size().squares() < smallest->maze.size().squares()))
                report_.smallest = std::move(example);
        }
        if (report_.smallest) shrinkFailure(*report_.smallest);
    }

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
            if (!example.verdict.hasSameFaultAs(smallest.verdict)) return ShrinkResult::differs;
            smallest = std::move(example);
            return ShrinkResult::failsAlike;
        });
    }

    GradeReport::Example attempt(const Maze& maze, std::string_view work, double share) {
        ProgramRun run = runOn(maze, report_.guess.dialect, work, share);
        Verdict verdict = judge(maze, run, command_.wanted);
        return {maze, std::move(run), std::move(verdict)};
    }

    /// If its first two runs time out, the program gets the easiest maze there is. A third time-out ends the
    /// grading.
    ProgramRun runOn(const Maze& maze, Dialect dialect, std::string_view work, double share) {
        if (runs_ == 2 && timeOuts_ == 2) {
            const Maze easiest = Maze::closed({1, 1});
            ProgramRun run = runOnce(easiest, report_.guess.dialect, work, share);
            if (timeOuts_ == runs_) {
                Verdict verdict = judge(easiest, run);
                report_.smallest = {easiest, std::move(run), std::move(verdict)};
                throw AlwaysHangs();
            }
        }
        return runOnce(maze, dialect, work, share);
    }

    ProgramRun runOnce(const Maze& maze, Dialect dialect, std::string_view work, double share) {
        ProgramRun run = withFileNameInErrors(command_.program.command.front(), [&] {
            return runOnCopy(command_.program,
                             {"maze.txt", writeInDialect(maze, dialect), maze.size().squares()}, [&] {
                                 if (signals_.isPending()) throw std::runtime_error("interrupted");
                                 line_.show(work, share);
                             });
        });
        ++runs_;
        timeOuts_ += int{run.ending == ProgramRun::Ending::timedOut};
        return run;
    }

    const GradeCommand& command_;
    BlockedStopSignals signals_; ///< Delays Ctrl+C until the program and its folder are removed.
    ProgressLine line_;
    GradeReport report_;
    int runs_ = 0;
    int timeOuts_ = 0;
};

} // namespace

Exit run(const GradeCommand& command) {
    const std::vector<GradingCase> cases = casesFor(command);
    const GradeReport report = GradingSession(command).of(cases);
    print(command.json ? reportAsJson(report) : reportAsText(report));
    return report.smallest ? Exit::failedCase : Exit::done;
}

} // namespace clew::cli
