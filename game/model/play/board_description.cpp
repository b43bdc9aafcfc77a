#include "game/model/play/board_description.hpp"

#include "engine/text/wording.hpp"
#include "game/model/play/narration.hpp"
#include "game/model/play/spoken_words.hpp"
#include "game/model/play/steering.hpp"

namespace clew {
namespace {

using Sentences = std::vector<std::string>;

/// The part that is told square by square.
Area describedArea(const Run& run) {
    constexpr std::int64_t mostSquares = 256;
    constexpr int reach = 3;
    const Size size = run.maze().size();
    if (size.squares() <= mostSquares) return everySquare(size);
    return Area::between(run.player(), run.player()).grown(reach).within(size);
}

/// "columns 2, 4 to 7 and 9", or empty if there is none.
std::string columnsWhere(Area area, int row, const SquareTest& test) {
    std::vector<std::string> items;
    int count = 0;
    for (int column = area.first.column; column <= area.last().column; ++column) {
        if (!test({column, row})) continue;
        int last = column;
        while (last < area.last().column && test({last + 1, row})) ++last;
        if (last - column < 2) last = column;
        items.push_back(last == column ? std::to_string(column + 1)
                                       : fmt::format("{} to {}", column + 1, last + 1));
        count += last - column + 1;
        column = last;
    }
    return count == 0 ? "" : (count == 1 ? "column " : "columns ") + spokenList(items);
}

/// Empty if there is none on the square, or none that the player can know of.
std::string pieceShownOn(Square square, const Run& run) {
    const Piece piece = pieceAt(run.level().details().pieces, square);
    const PieceInfo& info = infoOf(piece);
    const Switches on = run.position().switches;
    const bool isTaken = info.behaviour == Behaviour::turnsOn && on.has(info.whichSwitch);
    const bool isHidden = piece != Piece::landmark && !run.hasSeen(square);
    return piece == Piece::none || piece == Piece::minotaur || isTaken || isHidden ? ""
                                                                                   : spokenPiece(piece, on);
}

void addPiecesWithin(Area area, const Run& run, Sentences& sentences) {
    std::set<std::string> names;
    for (const Square square : area) names.insert(pieceShownOn(square, run));
    names.erase("");
    for (const std::string& name : names) {
        std::string places;
        for (int row = area.first.row; row <= area.last().row; ++row) {
            const std::string columns =
                columnsWhere(area, row, [&](Square square) { return pieceShownOn(square, run) == name; });
            if (!columns.empty())
                places += fmt::format("{}row {}, {}", places.empty() ? "" : "; ", row + 1, columns);
        }
        sentences.push_back(fmt::format("{}: {}", name, places));
    }
}

void addPiecesBeyond(Area area, const Run& run, Sentences& sentences) {
    constexpr std::size_t mostPieces = 16;
    // Ice comes in fields, which would crowd out the rest.
    std::vector<std::tuple<bool, int, Square>> others;
    for (const auto& [square, piece] : run.level().details().pieces) {
        if (!area.contains(square) && !pieceShownOn(square, run).empty())
            others.emplace_back(piece == Piece::ice, gridDistance(square, run.player()), square);
    }
    std::ranges::sort(others);
    for (const auto& [isIce, distance, square] : std::span(others).first(std::min(others.size(), mostPieces)))
        sentences.push_back(fmt::format("{}: {}", pieceShownOn(square, run), spokenSquare(square)));
    if (others.size() > mostPieces)
        sentences.push_back("and " +
                            counted(static_cast<std::int64_t>(others.size() - mostPieces), "more piece"));
}

std::string spokenKeys(const Run& run) {
    std::vector<std::string> held;
    for (const Piece key : keysIn(run.level().details().pieces)) {
        if (run.position().switches.has(infoOf(key).whichSwitch))
            held.push_back("the " + spokenPiece(key, {}));
    }
    return held.empty() ? "" : "you hold " + spokenList(held);
}

std::string spokenThread(const Run& run) {
    const std::vector<Square> squares = run.playable().threadOf(run.position()).squares;
    if (squares.size() < 2) return {};
    Moves steps;
    for (std::size_t i = 1; i < squares.size(); ++i) steps.emplace_back(towards(squares[i - 1], squares[i]));
    return fmt::format("the thread starts at {}, and goes {}", spokenSquare(squares.front()),
                       spokenMoves(steps));
}

/// Walls round the edge and round rock go without saying.
std::string spokenRow(Area area, int row, const Run& run) {
    const Maze& maze = run.maze();
    const auto isRock = [&](Square square) {
        return run.hasSeen(square) && run.level().content->isRock(square);
    };
    const auto hasWall = [&](Direction side) {
        return [&, side](Square square) {
            const Square beyond = next(square, side);
            return maze.contains(beyond) && !maze.isOpen(square, side) &&
                   (run.hasSeen(square) || run.hasSeen(beyond)) && !isRock(square) && !isRock(beyond);
        };
    };
    std::string words;
    const auto add = [&](std::string_view what, const SquareTest& test) {
        const std::string columns = columnsWhere(area, row, test);
        if (!columns.empty()) words += fmt::format("{}{} {}", words.empty() ? "" : "; ", what, columns);
    };
    add("wall right of", hasWall(Direction::right));
    add("wall below", hasWall(Direction::down));
    add("rock at", isRock);
    add("unseen at", [&](Square square) { return !run.hasSeen(square); });
    return fmt::format("row {}: {}", row + 1, words.empty() ? "no walls" : words);
}

/// A list of its walls would be no help, since cells have no rows to count along. So it tells what lies along
/// each way.
std::string spokenCells(const Run& run) {
    const Level& level = *run.level().content;
    Sentences sentences{spokenOpening(run), spokenPosition(run), counted(run.moves(), "move") + " so far"};
    const KeyedWays keyed = run.keyedWays();
    for (const Way& way : waysFrom(level, run.player())) {
        const std::int64_t onward = std::ssize(waysFrom(level, way.to)) - 1;
        sentences.push_back(fmt::format("{} leads to {}, {}", spokenKeyFor(way, keyed),
                                        spokenPlace(level, way.to),
                                        way.to == level.maze.finish() ? "the finish"
                                        : onward == 0                 ? "a dead end"
                                                      : "with " + counted(onward, "way") + " on"));
    }
    return asSentences(sentences);
}

} // namespace

std::string spokenBoard(const Run& run) {
    if (run.level().content->graph) return spokenCells(run);
    const Area area = describedArea(run);
    Sentences sentences{spokenOpening(run), spokenPosition(run), counted(run.moves(), "move") + " so far",
                        spokenKeys(run), spokenThread(run)};
    addPiecesWithin(area, run, sentences);
    addPiecesBeyond(area, run, sentences);
    if (area.size != run.maze().size())
        sentences.push_back(
            fmt::format("the walls from {} to {}", spokenSquare(area.first), spokenSquare(area.last())));
    for (int row = area.first.row; row <= area.last().row; ++row)
        sentences.push_back(spokenRow(area, row, run));
    return asSentences(sentences);
}

} // namespace clew
