#include "engine/grading/printout.hpp"

#include "engine/formats/lines.hpp"

#include <cctype>

namespace clew {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

/// The part of a line from post to post, if it has one. A prompt may stand before it, since nobody pressed
/// Enter, and a farewell after it.
std::optional<Line> postsIn(const Line& line) {
    const std::string_view text = line.text;
    for (std::size_t first = text.find('+'); first != notFound; first = text.find('+', first + 1)) {
        const std::size_t second = text.find_first_not_of("- *", first + 1);
        if (second == notFound || second == first + 1 || text[second] != '+') continue;
        Line posts = line.from(first);
        posts.text = posts.text.substr(0, posts.text.rfind('+', posts.text.find_first_not_of("+- *")) + 1);
        return posts;
    }
    return std::nullopt;
}

/// It has a wall, and no word between its walls, as a framed title would.
bool isLineOfSquares(const Line& line) {
    const std::size_t first = line.text.find('|');
    if (first == notFound) return false;
    const std::string_view inside = line.text.substr(first, line.text.rfind('|') - first);
    const auto isWord = [](unsigned char one, unsigned char other) {
        const bool areEnds = (one == 'S' && other == 'F') || (one == 'F' && other == 'S');
        return std::isalnum(one) != 0 && std::isalnum(other) != 0 && !areEnds;
    };
    return std::ranges::adjacent_find(inside, isWord) == inside.end();
}

/// One row of a picture: its lines of squares, and the posts below them, which a program may forget.
struct PrintedRow {
    std::vector<Line> squares;
    std::optional<Line> posts;
};

/// Takes the rows that follow a top wall, and leaves `lines` after the last.
std::vector<PrintedRow> takeRows(Lines& lines) {
    std::vector<PrintedRow> rows;
    for (Lines ahead = lines; const std::optional<Line> line = ahead.nextFilled(); lines = ahead) {
        const bool isInRow = !rows.empty() && !rows.back().posts;
        if (isLineOfSquares(*line)) {
            if (!isInRow) rows.emplace_back();
            rows.back().squares.push_back(*line);
        } else if (const std::optional<Line> posts = postsIn(*line); posts && isInRow) {
            rows.back().posts = posts;
        } else {
            break;
        }
    }
    return rows;
}

class PrintoutReader {
public:
    PrintoutReader(const Line& top, const std::vector<PrintedRow>& rows)
        : pitch_(top.text.find('+', 1)), width_(top.text.size()),
          indent_(rows.front().posts.value_or(top).offset),
          printout_{Grid<Printout::Cell>(
              {static_cast<int>((width_ - 1) / pitch_), static_cast<int>(rows.size())})} {
        readPosts(top.text, 0);
        for (int number = 0; const PrintedRow& row : rows) {
            for (const Line& line : row.squares)
                readSquares(std::string(line.from(indent_).withoutTrailingSpace().text), number);
            ++number;
            if (row.posts) readPosts(row.posts->text, number);
        }
        if (auto& ragged = printout_.firstRagged)
            ragged->isBottom = ragged->number == linesRead_ && rows.back().posts;
    }

    Printout take() && { return std::move(printout_); }

private:
    int columnAt(std::size_t index) const { return static_cast<int>(index / pitch_); }

    void noteRagged(std::size_t lineWidth) {
        if (!printout_.firstRagged)
            printout_.firstRagged = {
                linesRead_, false, static_cast<std::int64_t>(lineWidth) - static_cast<std::int64_t>(width_)};
    }

    /// The squares on both sides of it get it. One of them may be in the grid's border.
    void note(Sides Printout::Cell::* what, Square square, Direction side) {
        for (const auto& [at, facing] :
             {std::pair{square, side}, std::pair{next(square, side), opposite(side)}}) {
            Sides& sides = printout_.cells[at].*what;
            sides = sides.with(facing);
        }
    }

    void readPosts(std::string_view line, int row) {
        ++linesRead_;
        if (line.size() != width_) noteRagged(line.size());
        for (std::size_t i = 0; i < std::min(line.size(), width_); ++i) {
            if ((line[i] == '+') != (i % pitch_ == 0)) noteRagged(line.size());
            if (line[i] == '-') note(&Printout::Cell::walls, {columnAt(i), row}, Direction::up);
            if (line[i] == '*') note(&Printout::Cell::starredSides, {columnAt(i), row}, Direction::up);
        }
    }

    void readSquares(std::string line, int row) {
        ++linesRead_;
        // "SF" in a square that has room for one letter shifts the rest of the line right. Undo that.
        if (const std::size_t both = line.find("SF"); both != notFound && line.rfind('|') == width_)
            line.erase(both + 1, 1);

        if (line.find('|', width_) != notFound) noteRagged(line.size());
        for (std::size_t i = 0; i < std::min(line.size(), width_); ++i) {
            const Square square{columnAt(i), row};
            if (i % pitch_ != 0) {
                if (line[i] == '|') noteRagged(line.size());
                readFloor(line[i], square);
            } else if (line[i] == '|') {
                note(&Printout::Cell::walls, square, Direction::left);
            } else if (line[i] == '*') {
                note(&Printout::Cell::starredSides, square, Direction::left);
            }
        }
    }

    void readFloor(char letter, Square square) {
        const auto add = [square](std::vector<Square>& squares) {
            if (squares.empty() || squares.back() != square) squares.push_back(square);
        };

        if (letter == '*') printout_.cells[square].starred = printout_.hasStars = true;
        if (letter == 'S') add(printout_.starts);
        if (letter == 'F') add(printout_.finishes);
    }

    std::size_t pitch_; ///< From one post to the next.
    std::size_t width_;
    std::size_t indent_; ///< Not the top wall's, which a prompt may have pushed along.
    Printout printout_;
    std::int64_t linesRead_ = 0;
};

} // namespace

std::vector<Printout> printoutsIn(std::string_view text) {
    std::vector<Printout> printouts;
    for (Lines lines(text); const std::optional<Line> line = lines.nextFilled();) {
        const std::optional<Line> top = postsIn(*line);
        if (!top) continue;
        const std::size_t before = lines.bytesLeft();
        const std::vector<PrintedRow> rows = takeRows(lines);
        // A real picture has a character for each square. Without this, a long rule above many short lines
        // would ask for a vast grid.
        if (rows.empty() || top->text.size() * rows.size() > 4 * (before - lines.bytesLeft())) continue;
        printouts.push_back(PrintoutReader(*top, rows).take());
        printouts.back().bytesAfter = lines.bytesLeft();
    }
    return printouts;
}

} // namespace clew
