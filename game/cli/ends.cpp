#include "game/cli/ends.hpp"

#include "engine/formats/reading.hpp"

#include <fmt/format.h>

namespace clew::cli {

Square checkedEnd(const Maze& maze, const Pieces& pieces, std::string_view option, Square end) {
    const Square last = maze.size().last();
    if (!maze.contains(end)) {
        throw FormatError(fmt::format("{} {},{} is outside the maze, expected 0,0 to {},{}", option,
                                      end.column, end.row, last.column, last.row));
    }
    if (maze.isSolid(end))
        throw FormatError(
            fmt::format("{} {},{} is a wall, expected a path square", option, end.column, end.row));
    if (const Piece piece = pieceAt(pieces, end); kindOf(piece))
        throw FormatError(fmt::format("{} {},{} is on the piece '{}', expected plain floor", option,
                                      end.column, end.row, markOf(piece)));
    return end;
}

Square checkedEnd(const Tiling& tiling, std::string_view option, Square end) {
    if (tiling.contains(end)) return end;
    const Square last = tiling.names().back();
    const bool isInRing = std::holds_alternative<RoundGrid>(tiling.shape()) && tiling.contains({0, end.row});
    throw FormatError(fmt::format("{} {},{} is outside the maze, expected 0,{} to {},{}", option, end.column,
                                  end.row, isInRing ? end.row : 0,
                                  isInRing ? RoundGrid::cellsInRow(end.row) - 1 : last.column,
                                  isInRing ? end.row : last.row));
}

} // namespace clew::cli
