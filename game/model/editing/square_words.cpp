#include "game/model/editing/square_words.hpp"

#include <fmt/ranges.h>

namespace clew {
namespace {

std::string wordsOnSidesOf(const Maze& maze, Square square) {
    if (!maze.isPath(square)) return "Block";
    std::vector<const char*> open;
    for (const auto& [side, name] : {std::pair{Direction::up, "up"},
                                     {Direction::right, "right"},
                                     {Direction::down, "down"},
                                     {Direction::left, "left"}}) {
        if (maze.isOpen(square, side)) open.push_back(name);
    }
    if (open.empty()) return "Walled in";
    if (open.size() == directions.size()) return "Open all round";
    if (open.size() == 1) return fmt::format("Open {}", open.front());
    return fmt::format("Open {} and {}", fmt::join(open.begin(), open.end() - 1, ", "), open.back());
}

} // namespace

std::string wordsOnCursor(const EditSession& editSession) {
    const Square square = editSession.cursor;
    const Maze& maze = editSession.maze();
    std::vector<std::string> parts{fmt::format("Column {}, row {}", square.column, square.row),
                                   wordsOnSidesOf(maze, square)};
    if (square == maze.start()) parts.emplace_back("Start");
    if (square == maze.finish()) parts.emplace_back("Finish");
    if (const Piece piece = pieceAt(editSession.level().details.pieces, square); piece != Piece::none)
        parts.push_back(kindOf(piece) == PieceKind::portals ? fmt::format("Portal {}", markOf(piece))
                                                            : std::string(infoOf(piece).name));
    if (editSession.lonePortal() == square) parts.emplace_back("A portal that waits for its twin");
    if (editSession.selection().contains(square)) parts.emplace_back("Selected");
    if (editSession.pins().has({square, std::nullopt})) parts.emplace_back("Pinned");
    return fmt::format("{}.", fmt::join(parts, ". "));
}

} // namespace clew
