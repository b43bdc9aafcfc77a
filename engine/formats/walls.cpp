#include "engine/formats/walls.hpp"

#include "engine/formats/headed_file.hpp"
#include "engine/formats/refusals.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

// The loops over a row use only comparisons, masks and bytes, with no branch or table. The compiler
// then does sixteen squares at once, which makes loading ten times as fast.
using Byte = std::uint8_t;

constexpr Byte when(bool condition, Byte bits) {
    return static_cast<Byte>(-static_cast<Byte>(condition) & bits);
}
constexpr Byte bitOf(Direction side) {
    return static_cast<Byte>(Sides().with(side).bits());
}

constexpr Byte leftAndDown = bitOf(Direction::left) | bitOf(Direction::down);

struct MarksSeen {
    Byte dot = 0;
    Byte dash = 0;
    Byte stray = 0;
};

/// The left and bottom sides, which a square's own character gives.
MarksSeen readOwnSides(std::string_view letters, std::span<Tile> tiles) {
    MarksSeen seen;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const char letter = letters[i];
        const Byte dot = when(letter == '.', leftAndDown);
        const Byte dash = when(letter == '-', leftAndDown);
        const Byte open = dot | dash | when(letter == '_', bitOf(Direction::left)) |
                          when(letter == '|', bitOf(Direction::down));
        const Byte corner = when(letter == 'L', 1) | when(letter == 'l', 1);
        tiles[i] = static_cast<Tile>(open);
        seen.dot |= dot;
        seen.dash |= dash;
        seen.stray |= when((open | corner) == 0, 1);
    }
    return seen;
}

/// The right and top sides, which belong to the neighbours. After the last tile comes the closed border.
void addNeighbourSides(std::span<Tile> row, std::span<const Tile> above) {
    Tile* const tiles = row.data();
    for (std::size_t i = 0; i < row.size(); ++i) {
        const Byte right =
            when((static_cast<Byte>(tiles[i + 1]) & bitOf(Direction::left)) != 0, bitOf(Direction::right));
        const Byte up =
            when((static_cast<Byte>(above[i]) & bitOf(Direction::down)) != 0, bitOf(Direction::up));
        tiles[i] = static_cast<Tile>(static_cast<Byte>(tiles[i]) | right | up);
    }
}

void close(Tile& tile, Direction side) {
    tile = tileOf(sidesOf(tile).without(side));
}

char letterFor(Tile tile) {
    const auto is = [tile](Byte open, char letter) {
        const Byte own = static_cast<Byte>(tile) & leftAndDown;
        return when(own == open, static_cast<Byte>(letter));
    };
    return static_cast<char>(is(0, 'L') | is(bitOf(Direction::down), '|') | is(bitOf(Direction::left), '_') |
                             is(leftAndDown, '.'));
}

} // namespace

bool looksLikeWalls(std::string_view text) {
    return HeadedFile::hasHeader(text);
}

Reading readWalls(std::string_view text, const ReadOptions& options) {
    HeadedFile file(text, {wallsLetters, "'L', '|', '_' or '.'"});
    const auto [size, start, finish] = file.plan(HeaderOrder::columnsRows, options.squareLimit);

    Grid<Tile> tiles(size);
    bool dotted = false;
    std::optional<Line> dashed; // the first row with a dash
    for (int row = 0; row < size.rows; ++row) {
        const Line line = file.nextRow(size);
        const MarksSeen seen = readOwnSides(line.text, tiles.row(row));
        if (seen.stray != 0) file.requireAlphabet(line);
        dotted = dotted || seen.dot != 0;
        if (seen.dash != 0 && !dashed) dashed = line;
        if (dotted && dashed)
            refuseAt(*dashed, dashed->text.find('-'),
                     "found '-' in a file that also has '.', expected one of them throughout");

        close(tiles.row(row).front(), Direction::left);
        addNeighbourSides(tiles.row(row), tiles.row(row - 1));
    }
    for (Tile& tile : tiles.row(size.rows - 1)) close(tile, Direction::down);
    file.requireEnd(size);

    return {Maze(Style::walls, std::move(tiles), start, finish), dashed ? "dash" : "walls",
            !dashed && !file.annotated()};
}

std::string writeWalls(const Maze& maze) {
    const Size size = maze.size();
    std::string text = fmt::format("{} {}\n{} {}\n{} {}\n", size.columns, size.rows, maze.start().column,
                                   maze.start().row, maze.finish().column, maze.finish().row);
    const auto header = std::ssize(text);
    text.resize(static_cast<std::size_t>(header + size.squares() + size.rows), '\n');
    auto out = text.begin() + header;
    for (int row = 0; row < size.rows; ++row)
        out = std::ranges::transform(maze.tiles().row(row), out, [](Tile tile) { return letterFor(tile); })
                  .out +
              1;
    return text;
}

} // namespace clew
