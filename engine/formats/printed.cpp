#include "engine/formats/printed.hpp"

#include "engine/text/wording.hpp"

#include <bit>
#include <cstring>

namespace clew {
namespace {

/// Writes S, F and the route over the rows.
class Marker {
public:
    Marker(const Maze& maze, const Route& route) : start_(maze.start()), finish_(maze.finish()) {
        if (route.empty()) return;
        Grid<Flag>& onRoute = onRoute_.emplace(maze.size());
        Place place = maze.layout().placeOf(start_);
        for (const Direction move : route) {
            place = maze.layout().next(place, move);
            onRoute[place] = Flag::yes;
        }
    }

    /// Square 0 is at `first`, and the others are `width` apart.
    void mark(int row, char* first, std::ptrdiff_t width) const {
        if (onRoute_) {
            for (char* letter = first; const Flag flag : onRoute_->row(row)) {
                *letter = flag == Flag::yes ? '*' : *letter;
                letter += width;
            }
        }
        if (row == finish_.row) first[finish_.column * width] = 'F';
        if (row == start_.row) first[start_.column * width] = 'S';
    }

private:
    Square start_;
    Square finish_;
    std::optional<Grid<Flag>> onRoute_;
};

/// The four characters of one square on one line, as a number: choosing between two is then a mask and not
/// a branch, and the compiler does several squares at once.
using FourLetters = std::uint32_t;

constexpr FourLetters packed(std::string_view text) {
    return std::bit_cast<FourLetters>(std::array{text[0], text[1], text[2], text[3]});
}

template <Direction side>
void printSides(std::span<const Tile> row, FourLetters open, FourLetters closed, char* line) {
    for (const Tile tile : row) {
        const FourLetters mask = FourLetters{0} - (static_cast<FourLetters>(tile) >> indexOf(side) & 1U);
        const FourLetters letters = (open & mask) | (closed & ~mask);
        std::memcpy(line, &letters, sizeof letters);
        line += sizeof letters;
    }
}

void printWalls(const Maze& maze, const Marker& marker, const TextSink& sink) {
    const std::string blank(static_cast<std::size_t>(maze.size().columns) * sizeof(FourLetters), ' ');
    std::string posts = blank + "+\n";
    std::string squares = blank + "|\n";
    for (int row = 0;; ++row) {
        // The border below the last row is closed, so it prints the bottom wall.
        printSides<Direction::up>(maze.tiles().row(row), packed("+   "), packed("+---"), posts.data());
        sink(posts);
        if (row == maze.size().rows) return;
        printSides<Direction::left>(maze.tiles().row(row), packed("    "), packed("|   "), squares.data());
        marker.mark(row, &squares[2], sizeof(FourLetters));
        sink(squares);
    }
}

void printBlocks(const Maze& maze, const Marker& marker, const TextSink& sink, BlockLetters letters) {
    // With a blank corner, nobody could tell where the maze ends and the page begins.
    const auto isBlank = [&](Square corner) { return !maze.isSolid(corner) && !maze.isEnd(corner); };
    // And if every second column is blank, those look like the spaces between squares.
    bool hasWallInOddColumn = false;
    for (int column = 1; column < maze.size().columns; column += 2) {
        for (int row = 0; row < maze.size().rows && !hasWallInOddColumn; ++row)
            hasWallInOddColumn = maze.isSolid({column, row});
    }
    if (letters.path == ' ' && (isBlank({}) || isBlank(maze.size().last()) || !hasWallInOddColumn))
        letters.path = '.';

    std::string line(static_cast<std::size_t>(maze.size().columns) + 1, '\n');
    for (int row = 0; row < maze.size().rows; ++row) {
        std::ranges::transform(maze.tiles().row(row), line.begin(), [letters](Tile tile) {
            return tile == Tile::solid ? letters.wall : letters.path;
        });
        marker.mark(row, line.data(), 1);
        sink(line);
    }
}

} // namespace

void printMaze(const Maze& maze, const Route& route, const TextSink& sink, BlockLetters letters) {
    const Marker marker(maze, route);
    if (maze.style() == Style::walls) {
        printWalls(maze, marker, sink);
    } else {
        printBlocks(maze, marker, sink, letters);
    }
}

std::string printed(const Maze& maze, const Route& route, BlockLetters letters) {
    const auto columns = static_cast<std::size_t>(maze.size().columns);
    const auto rows = static_cast<std::size_t>(maze.size().rows);
    std::string text;
    text.reserve(maze.style() == Style::walls ? (4 * columns + 2) * (2 * rows + 1) : (columns + 1) * rows);
    printMaze(maze, route, [&](std::string_view part) { text += part; }, letters);
    return text;
}

std::string printedPuzzle(const Level& level) {
    std::string text = printed(level.maze);
    const bool inBlocks = level.maze.style() == Style::blocks;
    const std::size_t lineLength = text.find('\n') + 1;
    for (const auto& [square, piece] : level.details.pieces) {
        const auto column = static_cast<std::size_t>(square.column);
        const auto row = static_cast<std::size_t>(square.row);
        const std::size_t index = inBlocks ? row * lineLength + column
                                           : (2 * row + 1) * lineLength + sizeof(FourLetters) * column + 2;
        if (piece != Piece::landmark) text[index] = markOf(piece);
    }
    // Some marks are also letters of the Blocks format, so this line is what keeps it from being misread.
    if (inBlocks && !level.details.pieces.empty()) text += "(with pieces)\n";
    // A thread has no mark. Other words would pass for a caption, but a reader refuses this key's value.
    if (const int links = level.details.threadLinks; links > 0)
        text += "thread: " + counted(links, "link") + '\n';
    return text;
}

} // namespace clew
