#include "engine/formats/drawn.hpp"

#include "engine/formats/end_marks.hpp"
#include "engine/maze/flood.hpp"

#include <vector>

namespace clew {
namespace {

bool isPost(char letter) {
    return letter == '+' || letter == 'o';
}

bool isPostLine(const Line& line) {
    return !line.isBlank() && isPost(line.text[line.indent()]);
}

/// Past the end of the line it gives a space, since a text editor may have stripped trailing spaces.
char letterAt(const Line& line, std::size_t index) {
    return index < line.text.size() ? line.text[index] : ' ';
}

Line upToLastWall(Line line) {
    line.text = line.text.substr(0, line.text.rfind('|') + 1);
    return line;
}

/// Moves past any title, and returns the line that should be the top wall.
Line topLine(Lines& lines) {
    std::optional<Line> line = lines.nextFilled();
    while (line && isTitle(*line, drawnLetters)) line = lines.nextFilled();
    return line.value_or(Line{{}, lines.number()});
}

/// Up to the first line of prose that follows a line of posts.
std::string_view withoutCaption(std::string_view text) {
    Lines lines(text);
    for (bool afterPosts = isPostLine(topLine(lines));;) {
        const std::size_t left = lines.bytesLeft();
        const std::optional<Line> line = lines.nextFilled();
        if (!line) return text;
        const std::string_view words = line->trimmed().text;
        if (afterPosts && words.find('|') == std::string_view::npos && words[0] != '+' &&
            isTitle(*line, drawnLetters))
            return text.substr(0, text.size() - left);
        afterPosts = isPostLine(*line);
    }
}

class DrawnReader {
public:
    DrawnReader(std::string_view text, const ReadOptions& options)
        : lines_(text), top_(topLine(lines_).trimmed()), spacing_(postSpacing()),
          maze_(Maze::closed(checkedSize(measure(), options.squareLimit))) {}

    Reading read() && {
        readPostLine(top_, 0);
        for (int row = 0; row < maze_.size().rows; ++row) readRow(row);
        if (const std::optional<Line> extra = lines_.nextFilled())
            refuseLine(extra->number,
                       "this is below the last line of posts, expected a bottom wall or the end of the file");
        placeEnds();
        return {.maze = std::move(maze_), .format = "drawn", .goals = std::move(goals_)};
    }

private:
    /// The lines between two lines of posts, with and without the blank ones.
    struct Height {
        std::int64_t lines = 0;
        std::int64_t filled = 0;
    };

    std::size_t postSpacing() const {
        if (!isPostLine(top_)) refuseCharacter(top_, 0, "a post, '+' or 'o', to begin the top wall");
        const std::size_t second = std::min(top_.text.find_first_not_of("- *", 1), top_.text.size());
        if (second == 1) refuseCharacter(top_, 1, "'-' or a space between two posts");
        if (!isPost(letterAt(top_, second))) refuseCharacter(top_, second, "'-' or a post, '+' or 'o'");
        return second;
    }

    NumberPair measure() const {
        std::int64_t rows = 0;
        for (Lines ahead = lines_; const std::optional<Line> line = ahead.next();)
            rows += isPostLine(*line) ? 1 : 0;
        if (rows == 0) refuseLine(top_.number, "this is the only line of posts, expected a bottom wall too");
        return {static_cast<std::int64_t>((top_.text.size() + spacing_ - 2) / spacing_), rows};
    }

    /// Where the posts on the left of a column stand.
    std::size_t indexOfColumn(int column) const { return static_cast<std::size_t>(column) * spacing_; }

    /// A line without the drawing's indentation, which must not reach past the drawing's right side.
    Line inside(const Line& whole) const {
        if (whole.indent() < top_.offset)
            refuseAt(whole, whole.indent(), "this is left of the top wall, expected the same indentation");
        const Line line = whole.from(top_.offset).withoutTrailingSpace();
        const std::size_t width = indexOfColumn(maze_.size().columns) + 1;
        if (line.text.size() > width)
            refuseAt(line, width, "this is right of the top wall, expected the end of the line");
        return line;
    }

    void readRow(int row) {
        Height height;
        Line line = lines_.next().value(); // measure() has seen the line of posts that ends this row
        for (; !isPostLine(line); line = lines_.next().value(), ++height.lines) {
            if (line.isBlank()) continue;
            if (height.filled++ == 0) firstOfRow_ = upToLastWall(inside(line));
            readSquareLine(inside(line), row);
        }
        if (height.lines == 0)
            refuseLine(line.number, "a second line of posts, expected a line of squares first");
        if (row == 0) height_ = height;
        if (height.lines != height_.lines && height.filled != height_.filled)
            refuseLine(line.number, fmt::format("the row above is {} high, expected {}",
                                                counted(height.filled, "line"), height_.filled));

        if (height.filled == 0) firstOfRow_ = {};
        for (int column = 0; column <= maze_.size().columns; ++column) {
            if (letterAt(firstOfRow_, indexOfColumn(column)) != '|') open({column, row}, Direction::left);
        }
        readPostLine(inside(line), row + 1);
    }

    /// The top walls of a row.
    void readPostLine(const Line& line, int row) {
        for (int column = 0;; ++column) {
            const std::size_t post = indexOfColumn(column);
            if (!isPost(letterAt(line, post))) refuseCharacter(line, post, "a post, '+' or 'o'");
            if (column == maze_.size().columns) return;

            const bool wall = letterAt(line, post + 1) == '-';
            for (std::size_t i = post + 1; i < post + spacing_; ++i) {
                const char letter = letterAt(line, i);
                if (wall ? letter != '-' : letter != ' ' && letter != '*')
                    refuseCharacter(line, i, "only '-' or only spaces up to the next post");
            }
            if (!wall) open({column, row}, Direction::up);
        }
    }

    void readSquareLine(const Line& line, int row) {
        const std::size_t length = std::max(line.text.size(), firstOfRow_.text.size());
        for (int column = 0; indexOfColumn(column) < length; ++column) {
            const std::size_t side = indexOfColumn(column);
            const char letter = letterAt(line, side);
            if (letter != '|' && letter != ' ' && letter != '*')
                refuseCharacter(line, side, "'|' or a space between two posts");
            if ((letter == '|') != (letterAt(firstOfRow_, side) == '|'))
                refuseCharacter(line, side, fmt::format("the same walls as on line {}", firstOfRow_.number));
            for (std::size_t i = side + 1; i < std::min(side + spacing_, line.text.size()); ++i)
                readFloor({column, row}, line, i);
        }
    }

    void readFloor(Square square, const Line& line, std::size_t index) {
        switch (line.text[index]) {
        case ' ':
        case '*': break;
        case 'S': marks_.addStart(square, line, index); break;
        case 'F': marks_.addFinish(square, line, index); break;
        case 'G':
            if (goals_.empty()) marks_.addFinish(square, line, index);
            goals_.push_back(square);
            break;
        default: refuseCharacter(line, index, "a space, 'S', 'F', 'G' or '*' inside a square");
        }
    }

    /// Opens the top or left side of a square, which may be just outside. The border only notes the gap.
    void open(Square square, Direction side) {
        const Square beyond = next(square, side);
        if (maze_.contains(square) && maze_.contains(beyond)) {
            maze_.carve(maze_.layout().placeOf(square), side);
        } else if (gaps_.size() < 3) {
            gaps_.push_back(maze_.size().clamp(square));
        }
    }

    void placeEnds() {
        std::ranges::sort(gaps_, {}, [&](Square gap) { return maze_.layout().placeOf(gap); });
        const auto unmarked =
            gaps_.size() == 2 ? std::pair{gaps_[0], gaps_[1]} : std::pair{Square{}, maze_.size().last()};
        const auto [start, finish] =
            maze_.size().squares() == 1 ? unmarked : marks_.ends().value_or(unmarked);
        maze_.setStart(start);
        maze_.setFinish(finish);
        finishAtNearest(goals_, maze_);
    }

    Lines lines_;
    Line top_;
    std::size_t spacing_;
    Maze maze_;
    Height height_;
    Line firstOfRow_; ///< Where a row is several lines high, the others must have the same walls.
    EndMarks marks_;
    std::vector<Square> goals_;
    std::vector<Square> gaps_; ///< The squares behind the first three gaps in the border.
};

} // namespace

void finishAtNearest(std::span<const Square> goals, Maze& maze) {
    if (goals.empty()) return;
    Grid<Flag> isGoal(maze.size());
    for (const Square goal : goals) isGoal[goal] = Flag::yes;

    Flood flood(maze);
    for (flood.startAt(maze.start()); flood.spreading();) {
        const Place place = flood.next().place;
        if (isGoal[place] == Flag::no) continue;
        maze.setFinish(maze.layout().squareOf(place));
        return;
    }
}

bool looksLikeDrawn(std::string_view text) {
    Lines lines(openingOf(text));
    const Line top = topLine(lines).trimmed();
    return isPostLine(top) && (top.text.substr(1).starts_with('-') || top.text.substr(1).starts_with(' '));
}

Reading readDrawn(std::string_view text, const ReadOptions& options) {
    return DrawnReader(withoutCaption(text), options).read();
}

} // namespace clew
