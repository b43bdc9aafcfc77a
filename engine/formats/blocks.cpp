#include "engine/formats/blocks.hpp"

#include "engine/formats/block_ends.hpp"
#include "engine/formats/end_marks.hpp"
#include "engine/formats/headed_file.hpp"
#include "engine/text/utf8.hpp"

namespace clew {
namespace {

/// A path and a wall are numbered as their tiles, so a row is copied with no branch between the two.
enum class Meaning : std::uint8_t {
    path = static_cast<std::uint8_t>(Tile::closed),
    route = 1,
    start = 2,
    finish = 3,
    stray = 4,
    wall = static_cast<std::uint8_t>(Tile::solid)
};

/// What each byte means in one file.
class Legend {
public:
    Legend(bool treesAreWall, bool isPacman, bool zeroIsPath) {
        meanings_.fill(Meaning::stray);
        set(treesAreWall ? "Xx#@%T" : "Xx#@%", Meaning::wall);
        set(zeroIsPath ? ".- O0" : ".- O", Meaning::path);
        set("*", Meaning::route);
        set(isPacman ? "P" : "SAs", Meaning::start);
        set(isPacman ? "." : "FEGBfeg", Meaning::finish);
    }

    Meaning operator[](char letter) const { return meanings_[static_cast<unsigned char>(letter)]; }

private:
    void set(std::string_view letters, Meaning meaning) {
        for (const char letter : letters) meanings_[static_cast<unsigned char>(letter)] = meaning;
    }

    std::array<Meaning, 256> meanings_{};
};

/// Whether '0' is path. It is in a file with '#', unless the file has spaces inside its rows and more '0'
/// than '#', since then the zeros may be the walls.
bool zeroIsPath(std::string_view text, const BlockRows& rows) {
    const std::string_view opening = openingOf(text);
    const bool mayBeWall =
        rows.hasInnerSpace() && std::ranges::count(opening, '0') > std::ranges::count(opening, '#');
    return !mayBeWall && text.find('#') != std::string_view::npos;
}

/// Three or more lines of one width, with none of the lines and corners of thin walls.
bool isRectangleOfMarks(std::string_view text) {
    const std::string_view opening = openingOf(text);
    if (opening.find_first_of("L|_7+") != std::string_view::npos ||
        opening.find("o-") != std::string_view::npos || HeadedFile::hasHeader(text))
        return false;
    std::vector<int> widths;
    Lines lines(opening);
    while (const std::optional<Line> line = lines.nextFilled()) {
        int& width = widths.emplace_back();
        for (std::size_t at = 0; at < line->text.size(); at = nextLetter(line->text, at)) ++width;
    }
    if (opening.size() < text.size() && !widths.empty()) widths.pop_back(); // it was cut short
    return widths.size() >= 3 && std::ranges::count(widths, widths.front()) == std::ssize(widths);
}

class BlockReader {
public:
    BlockReader(std::string_view text, const ReadOptions& options, FindInFile inFile)
        : rows_(text, options.squareLimit, std::move(inFile)),
          legend_(rows_.isMovingAi(),
                  openingOf(text).find('%') != std::string_view::npos && !rows_.hasHeader() &&
                      text.find('P') != std::string_view::npos,
                  zeroIsPath(text, rows_)),
          tiles_(rows_.size()) {}

    Reading read() && {
        for (int row = 0; row < tiles_.size().rows; ++row) readRow(row);
        rows_.requireEnd();
        if (firstRoute_ && !usesAny("Xx#@%T"))
            refuseAt(*firstRoute_, 0,
                     "'*' marks a route but there are no walls, expected walls of 'X', '#' or '@'");

        if (const std::optional<Square> lone = marks_.lone()) {
            if (const std::optional<Square> gap = onlyOtherGap(tiles_, *lone)) marks_.complete(*gap);
        }
        auto ends = marks_.ends();
        if (!ends) ends = unmarkedEnds(tiles_);
        if (!ends) throw FormatError("every square is wall, expected some path");

        const bool plain = !rows_.hasHeader() && !usesAny("x#@%- O0*AsPEGBfeg");
        return {Maze::ofBlocks(std::move(tiles_), ends->first, ends->second), "blocks", plain, letters()};
    }

private:
    void readRow(int row) {
        const Line line = rows_.next();
        const std::span<Tile> tiles = tiles_.row(row);
        const std::string_view letters = line.text.substr(0, tiles.size());
        for (std::size_t i = 0; i < letters.size(); ++i) {
            const auto meaning = static_cast<unsigned>(legend_[letters[i]]);
            const unsigned solid = meaning & static_cast<unsigned>(Tile::solid);
            used_[static_cast<unsigned char>(letters[i])] = true;
            tiles[i] = static_cast<Tile>(solid);
            if (meaning != solid) readMark({static_cast<int>(i), row}, line, i);
        }
        rows_.requireLength(line);
    }

    void readMark(Square square, const Line& line, std::size_t index) {
        switch (legend_[line.text[index]]) {
        case Meaning::start: marks_.addStart(square, rows_.inFile(line, index), 0); break;
        case Meaning::finish: marks_.addFinish(square, rows_.inFile(line, index), 0); break;
        case Meaning::route:
            if (!firstRoute_) firstRoute_ = rows_.inFile(line, index);
            break;
        default:
            refuseCharacter(
                rows_.inFile(line, index), 0,
                "a wall (X x # @ %), a path (. - O space), a start (S s A) or a finish (F f E e G g B)");
        }
    }

    bool usesAny(std::string_view letters) const {
        return std::ranges::any_of(letters,
                                   [&](char letter) { return used_[static_cast<unsigned char>(letter)]; });
    }

    BlockLetters letters() const {
        BlockLetters letters;
        if (!usesAny("X") && usesAny("#@T")) letters.wall = usesAny("#") ? '#' : '@';
        if (usesAny("-") && !usesAny(".")) letters.path = '-';
        if (usesAny(" ")) letters.path = ' ';
        return letters;
    }

    BlockRows rows_;
    Legend legend_;
    Grid<Tile> tiles_;
    EndMarks marks_;
    std::optional<Line> firstRoute_;
    std::array<bool, 256> used_{};
};

} // namespace

bool looksLikeBlocks(std::string_view text) {
    return BlockRows::beginsWithHeader(text) || isRectangleOfMarks(text);
}

Reading readBlocks(std::string_view text, const ReadOptions& options) {
    return readRewrittenBlocks(text, options, &Line::from);
}

Reading readRewrittenBlocks(std::string_view text, const ReadOptions& options, FindInFile inFile) {
    return BlockReader(text, options, std::move(inFile)).read();
}

std::string writeBlocks(const Maze& maze) {
    const Size size = maze.size();
    std::string text(static_cast<std::size_t>(size.squares() + size.rows), '\n');
    const auto at = [&](Square square) {
        return text.begin() + std::ptrdiff_t{square.row} * (size.columns + 1) + square.column;
    };
    for (int row = 0; row < size.rows; ++row)
        std::ranges::transform(maze.tiles().row(row), at({0, row}),
                               [](Tile tile) { return tile == Tile::solid ? 'X' : '.'; });

    if (unmarkedEnds(maze.tiles()) == std::pair{maze.start(), maze.finish()}) return text;
    if (maze.start() == maze.finish())
        throw FormatError("the start and the finish share a square, which only the Walls format can mark");
    if (maze.isSolid(maze.start()) || maze.isSolid(maze.finish()))
        throw FormatError("an end is inside a wall, expected both on path squares");
    *at(maze.start()) = 'S';
    *at(maze.finish()) = 'F';
    return text;
}

} // namespace clew
