#include "game/model/editing/square_words.hpp"
#include "engine/text/wording.hpp"
#include "game/model/play/spoken_words.hpp"

namespace clew {
namespace {

std::string wordsOnSidesOf(const Maze& maze, Square square) {
    if (!maze.isPath(square)) return "Block";
    std::vector<std::string> open;
    for (const Direction side : directions) {
        if (maze.isOpen(square, side)) open.emplace_back(spokenMove(side));
    }
    if (open.empty()) return "Walled in";
    if (open.size() == directions.size()) return "Open all round";
    return "Open " + spokenList(open);
}

std::string wordsOnCell(const EditSession& editSession) {
    const Level& level = editSession.level();
    const Square cell = editSession.cursor;
    const CellSide& marked = editSession.markedSide();
    return asSentences(
        {spokenPlace(level, cell), counted(level.graph->openSides(cell), "open side"),
         cell == level.maze.start()    ? "Start"
         : cell == level.maze.finish() ? "Finish"
                                       : "",
         fmt::format("The marked side is {}, to {}", level.graph->isOpen(marked.wall) ? "open" : "a wall",
                     spokenPlace(level, *marked.beyond))});
}

} // namespace

std::string wordsOnCursor(const EditSession& editSession) {
    if (editSession.level().graph) return wordsOnCell(editSession);
    const Square square = editSession.cursor;
    const Maze& maze = editSession.maze();
    std::vector<std::string> parts{spokenSquare(square), wordsOnSidesOf(maze, square)};
    if (square == maze.start()) parts.emplace_back("Start");
    if (square == maze.finish()) parts.emplace_back("Finish");
    if (const Piece piece = pieceAt(editSession.level().details.pieces, square); piece != Piece::none)
        parts.push_back(spokenPiece(piece, {}));
    if (editSession.lonePortal() == square) parts.emplace_back("A portal that waits for its twin");
    if (editSession.selection().contains(square)) parts.emplace_back("Selected");
    if (editSession.pins().has({square, std::nullopt})) parts.emplace_back("Pinned");
    return asSentences(parts);
}

} // namespace clew
