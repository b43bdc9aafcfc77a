#include "engine/formats/section.hpp"

#include "engine/formats/refusals.hpp"
#include "engine/text/utf8.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <sstream>

namespace clew {
namespace {

constexpr auto textKeys = std::to_array<Named<std::string Details::*>>({{"title", &Details::title},
                                                                        {"idea", &Details::idea},
                                                                        {"author", &Details::author},
                                                                        {"scene", &Details::scene}});
constexpr auto yesOrNo = std::to_array<Named<bool>>({{"yes", true}, {"no", false}});

struct Statement {
    std::string key; ///< In lower case.
    Line value;
};

std::optional<Statement> statementIn(const Line& whole) {
    const auto isLetter = [](char letter) { return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z'; };
    const Line line = whole.trimmed();
    const std::size_t colon = line.text.find(':');
    if (colon == std::string_view::npos || !isLetter(line.text.front())) return std::nullopt;

    const std::string_view word = Line{line.text.substr(0, colon)}.trimmed().text;
    const auto isOfWord = [&](char letter) {
        return isLetter(letter) || std::string_view("0123456789-_").find(letter) != std::string_view::npos;
    };
    if (!std::ranges::all_of(word, isOfWord)) return std::nullopt;
    return Statement{lowerCase(word), line.from(colon + 1).trimmed()};
}

/// The first word, and what follows it.
std::pair<Line, Line> splitAtSpace(const Line& line) {
    Line word = line;
    word.text = line.text.substr(0, line.text.find_first_of(" \t"));
    return {word, line.from(word.text.size()).trimmed()};
}

[[noreturn]] void refuseValue(std::string_view what, const Line& value, std::string_view expected) {
    const std::string shown = legible(value.text.substr(0, letterStart(value.text, 40)));
    refuseAt(
        value, 0,
        fmt::format("{} is {}, expected {}", what, shown.empty() ? "missing" : "'" + shown + "'", expected));
}

std::string textIn(const Line& value) {
    if (value.text.size() > Details::longestText)
        refuseAt(value, 0, fmt::format("the text is over the limit of {} bytes", Details::longestText));
    return asOneLine(value.text);
}

std::optional<RivalChoice> rivalIn(const Line& value) {
    if (lowerCase(value.text) == "none") return std::nullopt;
    const auto [name, pace] = splitAtSpace(value);
    const RivalChoice rival{findSolver(lowerCase(name.text)), paceIn(pace.text)};
    if (rival.solver == nullptr)
        refuseValue("the rival", value, "none, or one of " + listOfNames(solverKinds()));
    if (!pace.isBlank() && !rival.pace) refuseValue("the pace", pace, "steps a second, such as 8 or 2.5");
    return rival;
}

Tip tipIn(const Line& value) {
    const auto [moment, text] = splitAtSpace(value);
    const std::optional<Tip::When> when = valueNamed(tipMoments, lowerCase(moment.text));
    if (!when) refuseValue("the tip's moment", moment, listOfNames(tipMoments));
    Tip tip{*when, textIn(text)};
    if (tip.text.empty()) refuseValue("the tip's text", text, "a line of advice");
    return tip;
}

class SectionReader {
public:
    SectionReader(Lines lines, const Maze& maze, const GraphMaze* graph, Details details)
        : lines_(lines), maze_(maze), graph_(graph), details_(std::move(details)) {}

    Details read() && {
        while (const std::optional<Line> line = lines_.nextFilled()) {
            const std::optional<Statement> statement = statementIn(*line);
            if (!statement)
                refuseLine(line->number, "this has no key, expected a line such as 'title: The keep'");

            const auto [first, isNew] = firstLines_.try_emplace(statement->key, line->number);
            if (!isNew && statement->key != "tip")
                refuseLine(line->number, fmt::format("'{}' is repeated, expected only the one on line {}",
                                                     statement->key, first->second));
            // The file's tips replace those of chapter.json.
            if (isNew && statement->key == "tip") details_.tips.clear();
            if (graph_ != nullptr) requireNoSquares(*statement);
            take(*statement);
        }
        if (isPuzzle(details_)) requireRoomForPuzzle();
        return std::move(details_);
    }

private:
    void requireNoSquares(const Statement& statement) const {
        const auto& [key, value] = statement;
        const std::string answer = lowerCase(value.text);
        if (key == "thread" || key == "pieces" || (key == "fog" && answer == "yes") ||
            (key == "rival" && answer != "none"))
            refuseLine(value.number,
                       fmt::format("a {} maze can have no {}, expected that only in a maze of squares",
                                   adjectiveOf(graph_->shape()), key));
    }

    void take(const Statement& statement) {
        const auto& [key, value] = statement;
        Challenge& challenge = details_.challenge;
        if (const auto text = valueNamed(textKeys, key)) {
            details_.** text = textIn(value);
        } else if (key == "fog") {
            const std::optional<bool> answer = valueNamed(yesOrNo, lowerCase(value.text));
            if (!answer) refuseValue("fog", value, listOfNames(yesOrNo));
            challenge.fog = *answer;
        } else if (key == "target") {
            challenge.target = targetIn(value.text);
            if (!challenge.target) refuseValue("the target", value, "a whole number of moves, such as 60");
        } else if (key == "thread") {
            const std::optional<std::int64_t> links = numberIn(value.text);
            if (!links || *links < 1 || *links > Details::longestThread)
                refuseValue("the thread", value,
                            fmt::format("a number of links from 1 to {}", Details::longestThread));
            details_.threadLinks = static_cast<int>(*links);
        } else if (key == "rival") {
            challenge.rival = rivalIn(value);
        } else if (key == "tip") {
            details_.tips.push_back(tipIn(value));
        } else if (key == "pieces") {
            if (!value.isBlank()) refuseCharacter(value, 0, "the grid of pieces to begin on the next line");
            readPieces();
        } else {
            refuseLine(value.number, fmt::format("unknown key '{}', expected title, idea, author, scene, "
                                                 "fog, target, rival, tip, thread or pieces",
                                                 key.substr(0, 40)));
        }
    }

    /// None at the next key, or the end of the text.
    std::optional<Line> nextGridRow() {
        Lines ahead = lines_;
        const std::optional<Line> line = ahead.nextFilled();
        if (!line || isSectionLine(*line)) return std::nullopt;
        lines_ = ahead;
        return line->trimmed();
    }

    void readPieces() {
        const Size size = maze_.size();
        details_.pieces.clear();
        for (int row = 0; row < size.rows; ++row) {
            const std::optional<Line> line = nextGridRow();
            if (!line)
                refuseLine(lines_.number(), fmt::format("the grid of pieces ends after {}, expected {}",
                                                        counted(row, "row"), size.rows));
            readPieceRow(*line, row);
        }
        if (const std::optional<Line> extra = nextGridRow())
            refuseLine(extra->number,
                       fmt::format("one row too many, expected the grid of pieces to end after {}",
                                   counted(size.rows, "row")));
    }

    void readPieceRow(const Line& line, int row) {
        if (const std::size_t stray = line.text.find_first_not_of(pieceMarks());
            stray != std::string_view::npos)
            refuseCharacter(line, stray, "a piece: " + pieceMarksInWords());
        if (std::ssize(line.text) != maze_.size().columns) refuseRowLength(line, maze_.size().columns);

        for (std::size_t index = 0; index < line.text.size(); ++index) {
            const Piece piece{line.text[index]};
            const Square square{static_cast<int>(index), row};
            if (piece == Piece::none) continue;
            if (piece != Piece::landmark) requirePlace(piece, square, line.from(index));
            details_.pieces[square] = piece;
        }
    }

    /// `mark` is the line from the piece's mark on.
    void requirePlace(Piece piece, Square square, const Line& mark) {
        if (const Size size = maze_.size(); size.squares() > puzzleSquareLimit)
            refuseAt(mark, 0,
                     fmt::format("a piece in a maze of {}x{}, over the limit of {} squares for pieces",
                                 size.columns, size.rows, grouped(puzzleSquareLimit)));
        if (maze_.isEnd(square) || maze_.isSolid(square)) {
            const char* under = maze_.isSolid(square) ? "a wall" : square == maze_.start() ? "S" : "F";
            refuseAt(
                mark, 0,
                fmt::format("the piece '{}' is on {}, expected it on plain floor", markOf(piece), under));
        }

        if (piece == Piece::peg && !firstPeg_) firstPeg_ = mark;
        const bool isPortal = kindOf(piece) == PieceKind::portals;
        if (piece != Piece::minotaur && !isPortal) return;
        std::vector<Line>& marks = countedMarks_[piece];
        marks.push_back(mark);
        if (!isPortal && marks.size() > 1)
            refuseAt(
                mark, 0,
                fmt::format("a second Minotaur, expected only the one on line {}", marks.front().number));
        if (marks.size() > 2)
            refuseAt(mark, 0, fmt::format("a third portal '{}', expected exactly one twin", markOf(piece)));
    }

    void requireRoomForPuzzle() const {
        for (const auto& [piece, marks] : countedMarks_) {
            if (piece != Piece::minotaur && marks.size() == 1)
                refuseAt(marks.front(), 0,
                         fmt::format("the portal '{}' has no twin, expected two of them", markOf(piece)));
        }
        const bool hasThread = details_.threadLinks > 0;
        if (firstPeg_ && !hasThread)
            refuseAt(*firstPeg_, 0, "a peg needs the thread, expected a line such as 'thread: 8'");
        const std::int64_t line = firstLines_.at(hasThread ? "thread" : "pieces");
        if (const Size size = maze_.size(); size.squares() > puzzleSquareLimit)
            refuseLine(line,
                       fmt::format("a thread in a maze of {}x{}, over the limit of {} squares for a thread",
                                   size.columns, size.rows, grouped(puzzleSquareLimit)));
        if (maze_.start() == maze_.finish())
            refuseLine(line, fmt::format("there {} and S is on F, expected a square for each end",
                                         hasThread ? "is a thread" : "are pieces"));
        if (!details_.challenge.rival) return;
        if (firstLines_.contains("rival"))
            refuseLine(firstLines_.at("rival"),
                       fmt::format("a rival knows only walls, expected none in a level with {}",
                                   hasThread ? "a thread" : "pieces"));
        refuseLine(line,
                   "its chapter gives this level a rival, which knows only walls, expected 'rival: none'");
    }

    Lines lines_;
    const Maze& maze_;
    const GraphMaze* graph_; ///< Null for a maze of squares.
    Details details_;
    std::optional<Line> firstPeg_;
    std::map<std::string, std::int64_t> firstLines_;  ///< Of each key so far.
    std::map<Piece, std::vector<Line>> countedMarks_; ///< The Minotaur and the portals.
};

std::string gridOfPieces(const Level& level) {
    const Size size = level.maze.size();
    const std::string emptyRow =
        std::string(static_cast<std::size_t>(size.columns), markOf(Piece::none)) + '\n';
    std::string grid;
    for (int row = 0; row < size.rows; ++row) grid += emptyRow;
    for (const auto& [square, piece] : level.details.pieces) {
        grid.at(static_cast<std::size_t>(square.row) * emptyRow.size() +
                static_cast<std::size_t>(square.column)) = markOf(piece);
    }
    return grid;
}

std::string textOf(const std::optional<RivalChoice>& rival) {
    if (!rival) return "none";
    return std::string(rival->solver->name) + (rival->pace ? fmt::format(" {}", *rival->pace) : "");
}

} // namespace

bool hasSectionKey(const Line& line) {
    constexpr std::array ruleKeys{"fog", "target", "rival", "tip", "thread", "pieces"};
    const std::optional<Statement> statement = statementIn(line);
    return statement &&
           (valueNamed(textKeys, statement->key) || std::ranges::count(ruleKeys, statement->key) > 0);
}

bool isSectionLine(const Line& line) {
    return line.text.find(':') != std::string_view::npos && statementIn({withPlainSpaces(line.text)});
}

Details readSection(Lines lines, const Maze& maze, Details details, const GraphMaze* graph) {
    const std::string text = withPlainSpaces(lines.rest());
    return SectionReader(Lines(text, lines.number()), maze, graph, std::move(details)).read();
}

std::string writeSection(const Level& level, const Details& listed) {
    const Details& details = level.details;
    const Challenge& challenge = details.challenge;
    std::string section;
    const auto state = [&](std::string_view key, std::string_view value) {
        section += fmt::format("{}:{}{}\n", key, value.empty() ? "" : " ", value);
    };

    for (const auto& [key, text] : textKeys) {
        if (!(details.*text).empty() || !(listed.*text).empty()) state(key, details.*text);
    }
    if (challenge.fog || listed.challenge.fog) state("fog", nameOf(yesOrNo, challenge.fog));
    if (challenge.target) state("target", std::to_string(*challenge.target));
    if (challenge.rival || listed.challenge.rival) state("rival", textOf(challenge.rival));
    for (const Tip& tip : details.tips)
        state("tip", fmt::format("{} {}", nameOf(tipMoments, tip.when), tip.text));
    if (details.threadLinks > 0) state("thread", std::to_string(details.threadLinks));
    if (!level.graph && (!details.pieces.empty() || !listed.pieces.empty()))
        section += "pieces:\n" + gridOfPieces(level);
    return section;
}

std::string asOneLine(std::string_view text) {
    std::string line = withPlainSpaces(text.substr(0, letterStart(text, Details::longestText)));
    line.resize(std::min(line.size(), utf8Length(line)));
    std::ranges::replace_if(line, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
    return std::string(Line{line}.trimmed().text);
}

std::optional<int> targetIn(std::string_view text) {
    const std::optional<std::int64_t> number = numberIn(text);
    if (!number || *number < 0 || *number > Challenge::largestTarget) return std::nullopt;
    return static_cast<int>(*number);
}

std::optional<double> paceIn(std::string_view text) {
    std::istringstream digits{std::string(text)};
    double pace = 0;
    if (!(digits >> pace) || !digits.eof() || pace <= 0 || pace > RivalChoice::fastest) return std::nullopt;
    return pace;
}

} // namespace clew
