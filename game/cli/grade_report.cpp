#include "game/cli/grade_report.hpp"

#include "engine/formats/printed.hpp"
#include "engine/grading/run_words.hpp"
#include "engine/solvers/catalogue.hpp"
#include "engine/steps/checked_steps.hpp"
#include "engine/text/utf8.hpp"
#include "engine/text/wording.hpp"
#include "game/cli/lab_command.hpp"
#include "game/cli/steps.hpp"

#include <nlohmann/json.hpp>

namespace clew::cli {
namespace {

std::string outputExcerptOf(const ProgramRun& run) {
    const bool wasStopped =
        run.ending == ProgramRun::Ending::flooded || run.ending == ProgramRun::Ending::timedOut;
    const int lines = wasStopped ? 12 : 100;
    return excerptOf(withoutSteps(run.output), lines) + excerptOf(withoutSteps(run.errors), lines);
}

/// None if the program prints no steps.
std::optional<CheckedSteps> stepsOf(const GradeReport::Example& example) {
    StepLog log = stepsPrintedBy(example.run);
    return log.steps.empty() ? std::nullopt : std::optional(checkSteps(example.maze, std::move(log)));
}

std::string stepsText(const GradeReport& report, const GradeReport::Example& example) {
    const std::optional<CheckedSteps> steps = stepsOf(example);
    if (!steps) return "";
    return fmt::format("\n{}{}{}\nTo watch its steps in the Lab:\n\n{}\n",
                       steps->fault
                           ? steps->fault->reason
                           : fmt::format("It printed {}, and none is wrong.", counted(steps->logged, "step")),
                       steps->note.empty() ? "" : " ", steps->note,
                       labCommandFor(example.maze, report.guess.dialect, report.program));
}

/// Empty unless some pictures had only their walls wrong.
std::string rightPathsText(const GradeReport& report, std::int64_t failed) {
    const std::int64_t right =
        std::ranges::count_if(report.cases, &Verdict::pathIsRight, &GradeReport::Case::verdict);
    if (right == 0) return "";
    return right == failed ? "The paths were all right. Only the drawing of the walls is wrong.\n"
                           : fmt::format("In {} of the failures the path was right, and only the drawing of "
                                         "the walls is wrong.\n",
                                         right);
}

std::int64_t passedCount(const GradeReport& report) {
    return std::ranges::count_if(report.cases, &Verdict::passed, &GradeReport::Case::verdict);
}

std::string dialectLine(const GradeReport& report) {
    if (report.alwaysHangs)
        return "The program timed out on each of its first three runs, so no more mazes were tried. If it is "
               "only slow, raise --timeout.\n";
    if (const std::optional<ProgramRun>& blank = report.guess.blank) {
        const std::string said = outputExcerptOf(*blank);
        return fmt::format("Dialect: {}, a guess, since the program drew nothing in any of the four. Check "
                           "its command, and answer any prompt with --stdin.\nIt said{}",
                           nameOf(dialects, report.guess.dialect),
                           said.empty() ? " nothing.\n" : ":\n\n" + said + "\n");
    }
    const std::string_view how =
        report.dialectWasGiven ? ""
        : report.guess.isExact
            ? ", in which the program draws the right walls"
            : ", a guess, since the program draws a maze wrongly in all four (--dialect chooses)";
    return fmt::format("Dialect: {}{}\n", nameOf(dialects, report.guess.dialect), how);
}

std::string exampleText(const GradeReport::Example& example, Dialect dialect) {
    const std::optional<Route> route = shortestRoute(example.maze);
    const std::string output = outputExcerptOf(example.run);
    return fmt::format("{}:\n\n{}\nThe program printed{}\nA right answer:\n\n{}{}\n{}\n",
                       example.shrinkingWasCut ? "Shrinking stopped at its limit, with this maze"
                                               : "The smallest maze found that fails in that way",
                       excerptOf(writeInDialect(example.maze, dialect)),
                       !output.empty()              ? ":\n\n" + output
                       : example.run.output.empty() ? " nothing.\n"
                                                    : " only its steps.\n",
                       excerptOf(printed(example.maze, route.value_or(Route{}))),
                       route ? "" : "There is no path.\n", example.verdict.reason);
}

} // namespace

std::string reportAsText(const GradeReport& report) {
    std::string failures;
    for (const auto& [name, verdict] : report.cases) {
        if (!verdict.passed())
            failures += fmt::format("  {:<20}{}\n", nameOf(grades, verdict.grade), legible(name));
    }
    const std::int64_t passed = passedCount(report);
    std::string text =
        fmt::format("{}{}: {} passed, {} failed\n", dialectLine(report),
                    counted(std::ssize(report.cases), "maze"), passed, std::ssize(report.cases) - passed);
    if (report.smallest) {
        text += rightPathsText(report, std::ssize(report.cases) - passed);
        text += fmt::format("\n{}The first failure is {}. {}{}", report.alwaysHangs ? "" : failures + '\n',
                            nameOf(grades, report.smallest->verdict.grade),
                            exampleText(*report.smallest, report.guess.dialect),
                            stepsText(report, *report.smallest));
    }
    return text;
}

std::string reportAsJson(const GradeReport& report) {
    using Json = nlohmann::ordered_json;
    Json cases = Json::array();
    for (const auto& [name, verdict] : report.cases)
        cases.push_back({{"name", name}, {"verdict", nameOf(grades, verdict.grade)}});

    const std::int64_t passed = passedCount(report);
    Json all{{"dialect", nameOf(dialects, report.guess.dialect)},
             {"passed", passed},
             {"failed", std::ssize(report.cases) - passed},
             {"smallest", nullptr},
             {"cases", std::move(cases)}};
    if (report.smallest) {
        all["smallest"] = writeInDialect(report.smallest->maze, report.guess.dialect);
        all["reason"] = report.smallest->verdict.reason;
        all["output"] = outputExcerptOf(report.smallest->run);
        if (const std::optional<CheckedSteps> steps = stepsOf(*report.smallest)) {
            all.update(jsonOfSteps(*steps));
            all["lab"] = labCommandFor(report.smallest->maze, report.guess.dialect, report.program);
        }
    }
    if (report.alwaysHangs) all["gaveUp"] = true;
    return all.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; // a name need not be UTF-8
}

} // namespace clew::cli
