#include "engine/formats/dialects.hpp"

#include "engine/formats/seven.hpp"
#include "engine/formats/walls.hpp"

namespace clew {

std::string writeInDialect(const Maze& maze, Dialect dialect) {
    if (dialect == Dialect::seven) return writeSeven(maze, HeaderOrder::columnsRows);
    if (dialect == Dialect::sevenRows) return writeSeven(maze, HeaderOrder::rowsColumns);
    std::string text = writeWalls(maze);
    if (dialect == Dialect::dash) std::ranges::replace(text, '.', '-');
    return text;
}

} // namespace clew
