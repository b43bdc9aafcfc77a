#include "engine/formats/seven.hpp"

#include "engine/formats/headed_file.hpp"
#include "engine/formats/refusals.hpp"
#include "engine/formats/walls.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

constexpr Alphabet sevenAlphabet{sevenLetters, "'7', '|', '_' or '*'"};

/// The characters that only one of the two formats has.
struct Votes {
    int seven = 0;
    int walls = 0;

    int total() const { return seven + walls; }
};

Votes countVotes(HeadedFile file) {
    constexpr int enough = 64; // to outvote a typing mistake
    Votes votes;
    while (const std::optional<Line> row = file.nextLine()) {
        for (const char letter : row->text) {
            votes.seven += letter == '7' || letter == '*' ? 1 : 0;
            votes.walls += letter == 'L' || letter == 'l' || letter == '.' || letter == '-' ? 1 : 0;
            if (votes.total() == enough) return votes;
        }
    }
    return votes;
}

/// The order that the body's shape fits, or more nearly fits.
HeaderOrder orderByShape(HeadedFile file) {
    NumberPair shape;
    while (const std::optional<Line> row = file.nextLine()) {
        if (shape.second++ == 0) shape.first = std::ssize(row->text);
    }
    const auto fit = [&](NumberPair size) {
        return int{size.first == shape.first} + int{size.second == shape.second};
    };
    return fit(file.statedSize().swapped()) > fit(file.statedSize()) ? HeaderOrder::rowsColumns
                                                                     : HeaderOrder::columnsRows;
}

Maze readRows(HeadedFile file, const HeadedFile::Plan& plan) {
    Maze maze = Maze::closed(plan.size);
    for (int row = 0; row < plan.size.rows; ++row) {
        const Line line = file.nextRow(plan.size);
        file.requireAlphabet(line);
        for (Square square{0, row}; const char letter : line.text) {
            maze.setOpen(square, Direction::up, letter == '|' || letter == '*');
            maze.setOpen(square, Direction::right, letter == '_' || letter == '*');
            ++square.column;
        }
    }
    file.requireEnd(plan.size);
    maze.setStart(plan.start);
    maze.setFinish(plan.finish);
    return maze;
}

} // namespace

/// A file with no votes at all comes here too, to be read both ways.
bool looksLikeSeven(std::string_view text) {
    if (!HeadedFile::hasHeader(text)) return false;
    const Votes votes = countVotes(HeadedFile(text, sevenAlphabet));
    return votes.seven > votes.walls ||
           (votes.total() == 0 && text.find_first_of("_|") != std::string_view::npos);
}

Reading readSeven(std::string_view text, const ReadOptions& options) {
    const HeadedFile file(text, sevenAlphabet);
    const bool isSquare = file.statedSize().first == file.statedSize().second;
    const HeaderOrder order =
        isSquare ? options.importChoices.header.value_or(HeaderOrder::columnsRows) : orderByShape(file);
    Maze maze = readRows(file, file.plan(order, options.squareLimit));

    if (order == HeaderOrder::columnsRows && countVotes(file).total() == 0) {
        Reading walls = readWalls(text, options);
        if (walls.maze == maze) return walls;
        throw FormatError(
            "rows of only '_' and '|' are one maze in the Walls format and another in its Seven "
            "dialect, expected the outer corner: 'L' at the bottom left, or '7' at the top right");
    }

    const Square start = maze.start();
    const Square finish = maze.finish();
    if (isSquare && !options.importChoices.header &&
        (start.column != start.row || finish.column != finish.row)) {
        throw AmbiguousFile(fmt::format("the maze is square, so its ends '{} {}' and '{} {}' may be column "
                                        "then row, or row then column",
                                        start.column, start.row, finish.column, finish.row),
                            {{{"Column, then row", "--header cols-rows", {HeaderOrder::columnsRows}},
                              {"Row, then column", "--header rows-cols", {HeaderOrder::rowsColumns}}}});
    }
    return {std::move(maze), "seven"};
}

std::string writeSeven(const Maze& maze, HeaderOrder order) {
    const Size size = maze.size();
    std::string text;
    for (auto [first, second] : {Square{size.columns, size.rows}, maze.start(), maze.finish()}) {
        if (order == HeaderOrder::rowsColumns) std::swap(first, second);
        text += fmt::format("{} {}\n", first, second);
    }
    for (const Square square : everySquare(size)) {
        const std::string_view letters = maze.isOpen(square, Direction::up) ? "|*" : "7_";
        text += maze.isOpen(square, Direction::right) ? letters.back() : letters.front();
        if (square.column == size.columns - 1) text += '\n';
    }
    return text;
}

} // namespace clew
