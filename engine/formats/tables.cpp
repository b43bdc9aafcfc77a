#include "engine/formats/tables.hpp"

#include "engine/formats/cells.hpp"
#include "engine/formats/drawn.hpp"
#include "engine/formats/refusals.hpp"
#include "engine/text/wording.hpp"

#include <set>

namespace clew {
namespace {

using TableRow = std::array<std::int64_t, 6>;

/// Two numbers for the square, and four flags.
std::optional<TableRow> tableRowIn(std::string_view line) {
    constexpr std::string_view between = " \t,;\"()";
    TableRow row{};
    for (std::int64_t& number : row) {
        line.remove_prefix(std::min(line.size(), line.find_first_not_of(between)));
        const std::string_view word = line.substr(0, line.find_first_of(between));
        const std::optional<std::int64_t> parsed = numberIn(word);
        if (!parsed || *parsed < 0 || (&number >= &row[2] && *parsed > 1)) return std::nullopt;
        number = *parsed;
        line.remove_prefix(word.size());
    }
    return line.find_first_not_of(between) == std::string_view::npos ? std::optional(row) : std::nullopt;
}

/// Where pyamaze's five columns are, which a spreadsheet may have moved or added to.
struct PyamazeHeader {
    char separator;
    std::vector<std::size_t> columns = {};

    static std::optional<PyamazeHeader> in(std::string_view line) {
        const std::string lower = lowerCase(line);
        for (const char separator : {',', ';', '\t'}) {
            const std::vector<std::string_view> names = cellsIn(lower, separator);
            PyamazeHeader header{separator};
            for (const std::string_view name : {"cell", "e", "w", "n", "s"}) {
                const auto found = std::ranges::find_if(
                    names, [&](std::string_view one) { return Line{one}.trimmed().text == name; });
                if (found != names.end())
                    header.columns.push_back(static_cast<std::size_t>(found - names.begin()));
            }
            if (header.columns.size() == 5) return header;
        }
        return std::nullopt;
    }

    /// Leaves `lines` below it. What stands above it is a title.
    static std::optional<PyamazeHeader> takenFrom(Lines& lines) {
        Lines rest = lines;
        for (int tried = 0; tried < 8; ++tried) {
            const std::optional<PyamazeHeader> header =
                in(rest.nextFilled().value_or(Line{}).text.substr(0, 1000));
            if (!header) continue;
            lines = rest;
            return header;
        }
        return std::nullopt;
    }

    std::optional<TableRow> rowIn(std::string_view line) const {
        const std::vector<std::string_view> cells = cellsIn(line, separator);
        std::string inOrder;
        for (const std::size_t column : columns)
            inOrder.append(column < cells.size() ? cells[column] : "") += ' ';
        return tableRowIn(inOrder);
    }
};

struct TableEntry {
    Square square;
    Sides open;
    std::int64_t line;
};

Maze mazeOfEntries(const std::vector<TableEntry>& entries, Size size) {
    Grid<Tile> tiles(size, Tile::solid); // solid until its row has been read
    for (const TableEntry& entry : entries) {
        if (std::exchange(tiles[entry.square], tileOf(entry.open)) != Tile::solid)
            refuseLine(entry.line, "a second row for this square, expected one");
    }
    Maze maze = Maze::closed(size);
    for (const auto& [square, open, line] : entries) {
        for (const Direction side : directions) {
            if (!size.contains(next(square, side))) continue;
            if (open.has(side) != sidesOf(tiles[next(square, side)]).has(opposite(side)))
                refuseLine(line, "this square and its neighbour disagree about the wall between them");
            maze.setOpen(square, side, open.has(side));
        }
    }
    return maze;
}

} // namespace

bool looksLikeTable(std::string_view text) {
    Lines lines(openingOf(text));
    if (PyamazeHeader::takenFrom(lines)) return true;
    // Tell a table from a grid of digits that is six wide. Such a grid has at most two numbers above 1: the 2
    // and the 3 of its ends. A tiny table may have as few, but it has exactly one line for each square.
    int aboveOne = 0;
    std::set<std::pair<std::int64_t, std::int64_t>> squares;
    bool repeats = false;
    for (std::optional<Line> line = lines.nextFilled(); line; line = lines.nextFilled()) {
        const std::optional<TableRow> row = tableRowIn(line->text);
        if (!row) return false;
        aboveOne += int{row->at(0) > 1} + int{row->at(1) > 1};
        if (aboveOne > 2) return true;
        repeats = repeats || !squares.emplace(row->at(0), row->at(1)).second;
    }
    if (aboveOne == 0 || repeats) return false;
    const auto [x, y] = *squares.rbegin();
    return std::max(x, y) <= 3 && std::ssize(squares) == (x + 1) * (y + 1);
}

Reading readTable(std::string_view text, const ReadOptions& options) {
    using enum Direction;
    Lines lines(text);
    const std::optional<PyamazeHeader> header = PyamazeHeader::takenFrom(lines);
    const bool isPyamaze = header.has_value();
    const std::array sides =
        isPyamaze ? std::array{right, left, up, down} : std::array{up, right, down, left};

    std::vector<TableEntry> entries;
    Size size;
    while (const std::optional<Line> line = lines.nextFilled()) {
        if (line->text.find_first_not_of(",; \t") == std::string_view::npos) continue;
        const std::optional<TableRow> row = header ? header->rowIn(line->text) : tableRowIn(line->text);
        if (!row)
            refuseLine(line->number, "this is not a square, expected two numbers and four flags of 0 or 1");
        const NumberPair reach = isPyamaze ? NumberPair{row->at(1), row->at(0)}
                                           : NumberPair{std::min(row->at(0), options.squareLimit) + 1,
                                                        std::min(row->at(1), options.squareLimit) + 1};
        TableEntry& entry = entries.emplace_back(
            TableEntry{checkedSize(reach, options.squareLimit, line->number).last(), {}, line->number});
        size = checkedSize({std::max<std::int64_t>(size.columns, reach.first),
                            std::max<std::int64_t>(size.rows, reach.second)},
                           options.squareLimit, line->number);
        for (std::size_t i = 0; i < sides.size(); ++i) {
            if ((row->at(2 + i) == 1) == isPyamaze) entry.open = entry.open.with(sides.at(i));
        }
    }
    if (entries.empty() || std::ssize(entries) < size.squares())
        refuseLine(lines.number(),
                   fmt::format("the table ends after {}, expected one for each square of {}x{}",
                               counted(std::ssize(entries), "row"), size.columns, size.rows));
    for (TableEntry& entry : entries)
        entry.square.row = isPyamaze ? entry.square.row : size.rows - 1 - entry.square.row;

    Reading reading{mazeOfEntries(entries, size), "table"};
    reading.maze.setStart(isPyamaze ? size.last() : Square{0, size.rows - 1});
    if (!isPyamaze) {
        for (const Square goal :
             Area::between({(size.columns - 1) / 2, (size.rows - 1) / 2}, {size.columns / 2, size.rows / 2}))
            reading.goals.push_back(goal);
    }
    reading.maze.setFinish(isPyamaze ? Square{} : reading.goals.front());
    finishAtNearest(reading.goals, reading.maze);
    return reading;
}

} // namespace clew
