#include "engine/grading/judge.hpp"

#include "engine/formats/lines.hpp"
#include "engine/grading/crash_signs.hpp"
#include "engine/grading/marked_path.hpp"
#include "engine/grading/no_path_words.hpp"
#include "engine/grading/printout.hpp"
#include "engine/grading/run_words.hpp"
#include "engine/solvers/catalogue.hpp"
#include "engine/text/escapes.hpp"
#include "engine/text/utf8.hpp"
#include "engine/text/wording.hpp"

namespace clew {
namespace {

/// What a program's output comes to.
struct ParsedOutput {
    std::vector<Printout> pictures; ///< Those that may be meant as the answer, which is at most two.
    std::string denial;             ///< Its words for "no path", if it has any.
    /// The same, but a heading above the first of two pictures, such as "Not solved yet:", does not count.
    std::string closingDenial;
};

ParsedOutput submissionOf(const Maze& maze, const ProgramRun& run) {
    const std::string text = withoutEscapes(run.output + '\n' + run.errors);
    std::vector<Printout> pictures = printoutsIn(text);
    const auto isOtherSize = [&](const Printout& picture) { return picture.cells.size() != maze.size(); };
    if (!std::ranges::all_of(pictures, isOtherSize)) std::erase_if(pictures, isOtherSize);
    const std::size_t closing = pictures.size() > 1 ? pictures.front().bytesAfter : text.size();

    // With two pictures, an unmarked one is the unsolved maze, even if it comes second.
    // More than two are frames of an animation, so only the last counts.
    if (pictures.size() > 2) pictures.erase(pictures.begin(), pictures.end() - 1);
    if (std::ranges::any_of(pictures, &Printout::hasStars))
        std::erase_if(pictures, [](const Printout& picture) { return !picture.hasStars; });
    return {std::move(pictures), std::string(noPathWordsIn(text)),
            std::string(noPathWordsIn(std::string_view(text).substr(text.size() - closing)))};
}

/// A wall that the path was drawn over is the path's mistake, and not the wall's.
Sides wrongSides(const Maze& maze, const Printout& picture, Square square) {
    const Printout::Cell& cell = picture.cells[square];
    return Sides(~(maze.sides(square).bits() ^ cell.walls.bits()) & ~cell.starredSides.bits());
}

Verdict judgeRaggedLine(const Printout::RaggedLine& line) {
    const std::string name = line.isBottom ? fmt::format("The picture's bottom line, line {},", line.number)
                                           : fmt::format("Line {} of the picture", line.number);
    const std::string_view fault = line.extraWidth > 0   ? "longer than"
                                   : line.extraWidth < 0 ? "shorter than"
                                                         : "out of line with the posts of";
    const std::string amount =
        line.extraWidth != 0 ? counted(std::abs(line.extraWidth), "character") + " " : "";
    return {Grade::wrongWalls, fmt::format("{} is {}{} its top line.", name, amount, fault),
            std::string(fault)};
}

Verdict judgeWalls(const Maze& maze, const Printout& picture) {
    constexpr std::array sideNames{"top", "right", "bottom", "left"};
    const auto shape = [](Size size) {
        return counted(size.columns, "column") + " and " + counted(size.rows, "row");
    };
    if (picture.firstRagged) return judgeRaggedLine(*picture.firstRagged);
    if (picture.cells.size() != maze.size())
        return {Grade::wrongWalls,
                fmt::format("The picture has {}, and the maze has {}.", shape(picture.cells.size()),
                            shape(maze.size())),
                "size"};
    for (const Square square : everySquare(maze.size())) {
        const Sides wrong = wrongSides(maze, picture, square);
        if (wrong.empty()) continue;
        const bool isOpen = maze.isOpen(square, wrong.first());
        return {Grade::wrongWalls,
                fmt::format("The picture has {} wall at the {} of {}, where the maze has {}.",
                            isOpen ? "a" : "no", sideNames.at(indexOf(wrong.first())), squareText(square),
                            isOpen ? "none" : "one"),
                isOpen ? "extra wall" : "missing wall"};
    }
    return {};
}

Verdict judgeEnd(char letter, Square end, const std::vector<Square>& drawn) {
    if (drawn.empty())
        return {Grade::wrongEnds,
                fmt::format("The picture has no {}, which belongs at {}.", letter, squareText(end)),
                "missing"};
    for (const Square square : drawn) {
        if (square != end)
            return {Grade::wrongEnds,
                    fmt::format("The picture has {} at {}, and it belongs at {}.", letter, squareText(square),
                                squareText(end)),
                    "misplaced"};
    }
    return {};
}

Verdict judgeEnds(const Maze& maze, const Printout& picture) {
    if (maze.start() == maze.finish() && picture.starts.empty())
        return {Grade::wrongEnds, fmt::format("The ends share the square {}, which should show S or SF.",
                                              squareText(maze.start()))};
    Verdict start = judgeEnd('S', maze.start(), picture.starts);
    if (!start.passed() || (maze.start() == maze.finish() && picture.finishes.empty())) return start;
    return judgeEnd('F', maze.finish(), picture.finishes);
}

/// The starred squares other than the ends, whose letters a large square may put beside a star.
std::vector<Square> marksIn(const Maze& maze, const Printout& picture) {
    std::vector<Square> marks;
    for (const Square square : everySquare(maze.size())) {
        if (picture.cells[square].starred && !maze.isEnd(square)) marks.push_back(square);
    }
    return marks;
}

Verdict judgePath(const Maze& maze, const Printout& picture, const std::vector<Square>& marks) {
    for (const Square square : everySquare(maze.size())) {
        const Sides crossed(picture.cells[square].starredSides.bits() & ~maze.sides(square).bits());
        if (!crossed.empty()) return pathThroughWall(square, crossed.first());
    }
    Grid<Flag> grid(maze.size());
    for (const Square mark : marks) grid[mark] = Flag::yes;
    return judgeMarks(maze, std::move(grid));
}

/// The "Index" of an IndexError, or the "NullPointer" of a NullPointerException. Empty if there is none.
std::string_view errorNamedIn(std::string_view text) {
    const std::size_t found = std::min(text.find("Error"), text.rfind("Exception"));
    if (found == std::string_view::npos) return {};
    const std::size_t first = text.find_last_of(" .:\n", found) + 1;
    return text.substr(first, found - first);
}

/// The verdict on a run that did not end normally.
Verdict judgeEnding(const ProgramRun& run) {
    if (run.ending == ProgramRun::Ending::timedOut) return {Grade::timeOut, wordsOnBadEnding(run)};
    if (run.ending == ProgramRun::Ending::flooded) return {Grade::flood, wordsOnBadEnding(run)};
    return {Grade::crash, wordsOnBadEnding(run), fmt::format("{} {}", run.status, errorNamedIn(run.errors))};
}

Verdict falseDenial(std::string_view words) {
    constexpr std::size_t longestQuote = 80;
    words = Line{words}.trimmed().text;
    if (words.size() > longestQuote) words = words.substr(0, letterStart(words, longestQuote));
    return {Grade::falseNoPath, fmt::format("The program says \"{}\", but there is a path.", legible(words))};
}

/// What a right answer shows.
struct Expected {
    std::optional<Route> route; ///< A shortest one.
    WantedPath wanted;
};

/// Of a picture that has the maze's size, whatever its walls.
Verdict judgeEndsAndPath(const Maze& maze, const Printout& picture, std::string_view denial,
                         const Expected& expected) {
    const std::optional<Route>& route = expected.route;
    if (Verdict ends = judgeEnds(maze, picture); !ends.passed()) return ends;

    const std::vector<Square> marks = marksIn(maze, picture);
    if (!route && marks.empty()) return {};
    if (!route)
        return {Grade::marksWithoutPath,
                fmt::format("There is no path from S to F, but the picture has a mark at {}.",
                            squareText(marks.front()))};
    if (marks.empty() && !denial.empty()) return falseDenial(denial);
    if (marks.empty() && route->size() > 1)
        return {Grade::falseNoPath,
                "The picture marks no square with '*', which says that there is no path, but there is one."};
    Verdict path = judgePath(maze, picture, marks);
    if (path.passed() && expected.wanted == WantedPath::shortest && !marks.empty() &&
        marks.size() >= route->size())
        return {Grade::notShortest, fmt::format("The marked path takes {}, and a shortest one takes {}.",
                                                counted(std::ssize(marks) + 1, "move"), route->size())};
    return path;
}

Verdict judgePicture(const Maze& maze, const Printout& picture, std::string_view denial,
                     const Expected& expected) {
    Verdict walls = judgeWalls(maze, picture);
    if (walls.passed()) return judgeEndsAndPath(maze, picture, denial, expected);
    // Programs often print in two places, one for a path and one for none, and each has faults of its own.
    walls.fault += expected.route ? ", with a path" : ", with no path";
    walls.pathIsRight =
        picture.cells.size() == maze.size() && judgeEndsAndPath(maze, picture, denial, expected).passed();
    if (walls.pathIsRight && picture.hasStars) walls.reason += " The path itself is right.";
    return walls;
}

Verdict judgeAnswer(const Maze& maze, const ParsedOutput& submission, const Expected& expected) {
    const std::optional<Route>& route = expected.route;
    if (submission.pictures.empty() && !submission.denial.empty())
        return route ? falseDenial(submission.denial) : Verdict{};
    Verdict verdict{
        Grade::noPicture,
        fmt::format("The program printed no picture that begins with a top wall, such as +---+{}.",
                    route ? "" : ", and no words such as \"no path\"")};
    for (const Printout& picture : submission.pictures) {
        verdict = judgePicture(maze, picture, submission.closingDenial, expected);
        if (verdict.passed() && picture.hasStars)
            break; // the other may show something else, such as every visit
    }
    return verdict;
}

} // namespace

bool hasPicture(const ProgramRun& run) {
    return !printoutsIn(withoutEscapes(run.output + '\n' + run.errors)).empty();
}

Verdict judge(const Maze& maze, const ProgramRun& run, WantedPath wanted) {
    if (run.ending != ProgramRun::Ending::exited || showsCrash(run)) return judgeEnding(run);
    const ParsedOutput submission = submissionOf(maze, run);
    const std::optional<Route> route = shortestRoute(maze);
    Verdict answer = judgeAnswer(maze, submission, {route, wanted});
    if (run.status == 0 || (!submission.denial.empty() && !(route && answer.passed()))) return answer;
    if (!answer.passed()) return judgeEnding(run);
    return {Grade::crash,
            fmt::format("The picture is right, but exit status {} counts as a crash unless "
                        "words say that there is no path.",
                        run.status),
            "status"};
}

double likeness(const Maze& maze, const ProgramRun& run) {
    const std::vector<Printout> pictures = submissionOf(maze, run).pictures;
    if (pictures.empty() || pictures.back().cells.size() != maze.size()) return 0;
    const Printout& picture = pictures.back();
    std::int64_t mistakes = judgeEnds(maze, picture).passed() ? 0 : 1;
    for (const Square square : everySquare(maze.size()))
        mistakes += wrongSides(maze, picture, square).count();
    return 1 - static_cast<double>(mistakes) / static_cast<double>(4 * maze.size().squares() + 1);
}

} // namespace clew
