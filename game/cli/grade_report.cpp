#include "game/cli/grade_report.hpp"

#include "engine/formats/lines.hpp"
#include "engine/formats/printed.hpp"
#include "engine/grading/printout.hpp"
#include "engine/solvers/catalogue.hpp"
#include "engine/text/utf8.hpp"
#include "engine/text/wording.hpp"

#include <nlohmann/json.hpp>

namespace clew::cli {
namespace {

constexpr int linesToShow = 100; // the suite's largest maze, printed twice

/// The beginning of a text, without escape sequences or control characters.
std::string excerptOf(std::string_view text, int mostLines = linesToShow) {
    constexpr std::size_t widest = 240;
    const std::string plain = withoutEscapes(text);
    std::string excerpt;
    for (Lines lines(plain); const std::optional<Line> line = lines.next();) {
        if (line->number > mostLines) return excerpt + "[and more]\n";
        const bool isCut = line->text.size() > widest;
        excerpt += legible(
            replaced(line->text.substr(0, isCut ? letterStart(line->text, widest) : widest), "\t", "    "));
        excerpt += isCut ? "…\n" : "\n";
    }
    return excerpt;
}

std::string outputExcerptOf(const ProgramRun& run) {
    const bool wasStopped =
        run.ending == ProgramRun::Ending::flooded || run.ending == ProgramRun::Ending::timedOut;
    const int lines = wasStopped ? 12 : linesToShow;
    return excerptOf(run.output, lines) + excerptOf(run.errors, lines);
}

std::int64_t passedCount(const GradeReport& report) {
    return std::ranges::count_if(report.cases, &Verdict::passed, &GradeReport::Case::verdict);
}

std::string dialectLine(const GradeReport& report) {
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
                       output.empty() ? " nothing.\n" : ":\n\n" + output,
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
        text += fmt::format("\n{}\nThe first failure is {}. {}", failures,
                            nameOf(grades, report.smallest->verdict.grade),
                            exampleText(*report.smallest, report.guess.dialect));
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
    }
    return all.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; // a name need not be UTF-8
}

} // namespace clew::cli
