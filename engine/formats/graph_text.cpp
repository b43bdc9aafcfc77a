#include "engine/formats/graph_text.hpp"

#include "engine/formats/graph_slots.hpp"
#include "engine/formats/refusals.hpp"
#include "engine/formats/section.hpp"
#include "engine/text/escapes.hpp"
#include "engine/text/utf8.hpp"
#include "engine/text/wording.hpp"

namespace clew {

namespace {

/// The words after "grid:". None if the line is not a header.
std::optional<std::pair<std::string, std::string>> gridHeaderIn(const Line& line) {
    const std::size_t colon = line.text.find(':');
    if (colon == std::string_view::npos ||
        lowerCase(Line{line.text.substr(0, colon)}.trimmed().text) != "grid")
        return std::nullopt;
    const Line value = line.from(colon + 1).trimmed();
    const std::size_t gap = std::min(value.text.find_first_of(" \t"), value.text.size());
    const std::string name = lowerCase(value.text.substr(0, gap));
    if (name != "hex" && name != "round") return std::nullopt;
    return std::pair(name, std::string(value.from(gap).trimmed().text));
}

class GraphReader {
public:
    explicit GraphReader(const GridShape& shape) : maze_(shape), firstSeen_(maze_.tiling().walls().size()) {}

    /// Leaves `lines` at the end of the drawing.
    Level read(Lines& lines) && {
        const std::vector<std::vector<Slot>> drawing = slotsOf(maze_.tiling());
        for (std::size_t row = 0; row < drawing.size(); ++row) {
            const std::optional<Line> line = lines.nextFilled();
            if (!line || isSectionLine(*line))
                refuseLine(lines.number(), fmt::format("the drawing ends after {}, expected {} for {}",
                                                       counted(static_cast<std::int64_t>(row), "line"),
                                                       drawing.size(), sizeText(maze_.shape())));
            readLine(line->trimmed(), drawing[row]);
        }
        if (!start_ || !finish_)
            refuseLine(lines.number(), fmt::format("the drawing has no {0}, expected {0} in one of its cells",
                                                   start_ ? 'F' : 'S'));

        Level level = Level::of(std::move(maze_));
        level.maze.setStart(*start_);
        level.maze.setFinish(*finish_);
        return level;
    }

private:
    void readLine(const Line& line, std::span<const Slot> slots) {
        while (slots.front().closed == ' ') slots = slots.subspan(1);
        // Once a character is lost or added, all after it would seem wrong.
        if (const std::size_t stray = line.text.find_first_not_of(" /\\|+-<>()*SFsf");
            stray != std::string_view::npos)
            refuseCharacter(line, stray, "a wall, a space, S or F");
        if (line.text.size() != slots.size())
            refuseLine(line.number,
                       fmt::format("the line is {} long, expected {}, from the '{}'{} at its left edge",
                                   counted(std::ssize(line.text), "character"), slots.size(),
                                   slots.front().closed, slots.front().open == '<' ? " or '<'" : ""));
        for (std::size_t at = 0; at < slots.size(); ++at) {
            const Slot& slot = slots[at];
            if (slot.wall) {
                readWall(line, at, slot);
            } else if (slot.cell) {
                readMark(line, at, *slot.cell);
            } else if (line.text[at] != slot.closed) {
                refuseCharacter(line, at, slot.closed == ' ' ? "a space" : fmt::format("'{}'", slot.closed));
            }
        }
    }

    void readWall(const Line& line, std::size_t at, const Slot& slot) {
        const char letter = line.text[at];
        const WallNumber wall = *slot.wall;
        if (!maze_.tiling().walls()[wall].beyond && letter != slot.closed)
            refuseCharacter(line, at, fmt::format("'{}', since the outer wall has no gaps", slot.closed));
        if (letter != slot.closed && letter != slot.open)
            refuseCharacter(line, at,
                            fmt::format("'{}' for a wall, or {} for none", slot.closed,
                                        slot.open == ' ' ? "a space" : fmt::format("'{}'", slot.open)));

        const bool isOpen = letter == slot.open;
        if (!firstSeen_[wall]) {
            firstSeen_[wall] = line.offset + at + 1;
            maze_.setOpen(wall, isOpen);
        } else if (maze_.isOpen(wall) != isOpen) {
            refuseAt(line, at,
                     fmt::format("this wall is {} here and {} in column {}, expected all of it or none",
                                 isOpen ? "open" : "closed", isOpen ? "closed" : "open", *firstSeen_[wall]));
        }
    }

    void readMark(const Line& line, std::size_t at, Square cell) {
        const char letter = line.text[at];
        if (letter == ' ' || letter == '*') return;
        const bool isStart = letter == 'S' || letter == 's';
        if (!isStart && letter != 'F' && letter != 'f') refuseCharacter(line, at, "S, F or a space");
        std::optional<Square>& end = isStart ? start_ : finish_;
        if (end) refuseAt(line, at, fmt::format("a second {}, expected only one", letter));
        end = cell;
        if (start_ == finish_) refuseAt(line, at, "S and F are in one cell, expected a cell for each");
    }

    GraphMaze maze_;
    std::vector<std::optional<std::size_t>>
        firstSeen_; ///< The column of each wall, which may be several characters.
    std::optional<Square> start_;
    std::optional<Square> finish_;
};

} // namespace

bool looksLikeGraph(std::string_view text) {
    const std::optional<Line> first = Lines(openingOf(text)).nextFilled();
    return first && gridHeaderIn({withPlainSpaces(first->text)});
}

void refuseStrayGridHeader(std::string_view text) {
    Lines lines(openingOf(text));
    for (int above = 0; above < 8; ++above) {
        const std::optional<Line> line = lines.nextFilled();
        if (!line || !lowerCase(line->trimmed().text).starts_with("grid:")) continue;
        refuseLine(
            line->number,
            gridHeaderIn(*line)
                ? "the grid is named below other text, expected it on the first line, and any title below "
                  "the drawing"
                : "this grid is not known, expected a line such as 'grid: round 8' or 'grid: hex 12x9'");
    }
}

GridShape gridShapeIn(std::string_view name, std::string_view size) {
    const auto refuse = [&](std::string_view expected) {
        return FormatError(fmt::format("the size is '{}', expected {}",
                                       legible(size.substr(0, letterStart(size, 40))), expected));
    };
    if (name == "round") {
        const std::int64_t rings = numberIn(size).value_or(0);
        if (rings < 1 || rings > RoundGrid::mostRings)
            throw refuse(fmt::format("a number of rings from 1 to {}", RoundGrid::mostRings));
        return RoundGrid{static_cast<int>(rings)};
    }
    const std::string plain = replaced(replaced(lowerCase(size), "×", " "), "x", " ");
    const std::optional<NumberPair> pair = numberPairIn(plain);
    if (!pair || pair->first < 1 || pair->second < 1) throw refuse("COLSxROWS, such as 12x9");
    if (pair->first > cellLimit / pair->second || pair->first * pair->second < 2)
        throw refuse(fmt::format("from 2 to {} cells in all", grouped(cellLimit)));
    return HexGrid{{static_cast<int>(pair->first), static_cast<int>(pair->second)}};
}

Reading readGraph(std::string_view text, const ReadOptions& options) {
    const std::string spaced = withPlainSpaces(text);
    Lines lines(spaced);
    const auto header = gridHeaderIn(lines.nextFilled().value_or(Line{}));
    if (!header) refuseLine(1, "there is no header, expected one such as 'grid: round 8'");
    const GridShape shape = [&] {
        try {
            return gridShapeIn(header->first, header->second);
        } catch (const FormatError& error) {
            refuseLine(lines.number(), error.what());
        }
    }();

    Level level = GraphReader(shape).read(lines);
    const std::optional<Line> below = Lines(lines).nextFilled();
    if (below && !isSectionLine(*below))
        refuseLine(
            below->number,
            fmt::format("one line too many for {}, expected the end or a line such as 'title: The keep'",
                        sizeText(shape)));
    level.details = readSection(lines, level.maze, options.listed, &*level.graph);
    makeLawful(level); // a chapter's list may give fog or a rival
    return {.maze = std::move(level.maze),
            .format = gridNameOf(shape),
            .plain = true,
            .details = std::move(level.details),
            .hasSection = below.has_value(),
            .graph = std::move(level.graph)};
}

std::string writeGraph(const Level& level, std::span<const Square> route) {
    const GraphMaze& maze = level.graph.value();
    Grid<char> marks(level.maze.size(), ' ');
    for (const Square cell : route) marks[cell] = '*';
    marks[level.maze.start()] = 'S';
    marks[level.maze.finish()] = 'F';

    std::string text = fmt::format("grid: {} {}\n", gridNameOf(maze.shape()), gridSizeOf(maze.shape()));
    for (const std::vector<Slot>& line : slotsOf(maze.tiling())) {
        for (const Slot& slot : line)
            text += slot.isMiddle                          ? marks[*slot.cell]
                    : slot.wall && maze.isOpen(*slot.wall) ? slot.open
                                                           : slot.closed;
        text += '\n';
    }
    return text;
}

} // namespace clew
