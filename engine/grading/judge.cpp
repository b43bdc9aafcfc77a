#include "engine/grading/judge.hpp"

#include "engine/formats/lines.hpp"
#include "engine/grading/crash_signs.hpp"
#include "engine/grading/marked_path.hpp"
#include "engine/grading/no_path_words.hpp"
#include "engine/grading/printout.hpp"
#include "engine/solvers/catalogue.hpp"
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

Verdict judgeWalls(const Maze& maze, const Printout& picture) {
    constexpr std::array sideNames{"top", "right", "bottom", "left"};
    const auto shape = [](Size size) {
        return counted(size.columns, "column") + " and " + counted(size.rows, "row");
    };
    if (picture.isRagged)
        return {Grade::wrongWalls, "The picture's walls are out of line with the posts of its top wall."};
    if (picture.cells.size() != maze.size())
        return {Grade::wrongWalls, fmt::format("The picture has {}, and the maze has {}.",
                                               shape(picture.cells.size()), shape(maze.size()))};
    for (const Square square : everySquare(maze.size())) {
        const Sides wrong = wrongSides(maze, picture, square);
        if (wrong.empty()) continue;
        const bool isOpen = maze.isOpen(square, wrong.first());
        return {Grade::wrongWalls,
                fmt::format("The picture has {} wall at the {} of {}, where the maze has {}.",
                            isOpen ? "a" : "no", sideNames.at(indexOf(wrong.first())), squareText(square),
                            isOpen ? "none" : "one")};
    }
    return {};
}

Verdict judgeEnd(char letter, Square end, const std::vector<Square>& drawn) {
    if (drawn.empty())
        return {Grade::wrongEnds,
                fmt::format("The picture has no {}, which belongs at {}.", letter, squareText(end))};
    for (const Square square : drawn) {
        if (square != end)
            return {Grade::wrongEnds, fmt::format("The picture has {} at {}, and it belongs at {}.", letter,
                                                  squareText(square), squareText(end))};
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

/// The verdict on a run that did not end normally.
Verdict judgeEnding(const ProgramRun& run) {
    switch (run.ending) {
    case ProgramRun::Ending::timedOut:
        return {Grade::timeOut, "The program was still running when its time was up."};
    case ProgramRun::Ending::flooded:
        return {Grade::flood, "The program printed far more than any answer needs, and was stopped."};
    case ProgramRun::Ending::signalled:
        return {Grade::crash, fmt::format("The program crashed, with signal {}.", run.status)};
    case ProgramRun::Ending::exited: break;
    }

    return {Grade::crash, fmt::format("The program crashed, with exit status {}.", run.status)};
}

Verdict falseDenial(std::string_view words) {
    constexpr std::size_t longestQuote = 80;
    words = Line{words}.trimmed().text;
    if (words.size() > longestQuote) words = words.substr(0, letterStart(words, longestQuote));
    return {Grade::falseNoPath, fmt::format("The program says \"{}\", but there is a path.", legible(words))};
}

Verdict judgePicture(const Maze& maze, const Printout& picture, std::string_view denial,
                     const std::optional<Route>& route) {
    if (Verdict walls = judgeWalls(maze, picture); !walls.passed()) return walls;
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
    return judgePath(maze, picture, marks);
}

Verdict judgeAnswer(const Maze& maze, const ParsedOutput& submission, const std::optional<Route>& route) {
    if (submission.pictures.empty() && !submission.denial.empty())
        return route ? falseDenial(submission.denial) : Verdict{};
    Verdict verdict{
        Grade::noPicture,
        fmt::format("The program printed no picture that begins with a top wall, such as +---+{}.",
                    route ? "" : ", and no words such as \"no path\"")};
    for (const Printout& picture : submission.pictures) {
        verdict = judgePicture(maze, picture, submission.closingDenial, route);
        if (verdict.passed() && picture.hasStars)
            break; // the other may show something else, such as every visit
    }
    return verdict;
}

} // namespace

Verdict judge(const Maze& maze, const ProgramRun& run) {
    if (run.ending != ProgramRun::Ending::exited || showsCrash(run)) return judgeEnding(run);
    const ParsedOutput submission = submissionOf(maze, run);
    const std::optional<Route> route = shortestRoute(maze);
    Verdict answer = judgeAnswer(maze, submission, route);
    if (run.status == 0 || (!submission.denial.empty() && !(route && answer.passed()))) return answer;
    if (!answer.passed()) return judgeEnding(run);
    return {Grade::crash, fmt::format("The picture is right, but exit status {} counts as a crash unless "
                                      "words say that there is no path.",
                                      run.status)};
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
