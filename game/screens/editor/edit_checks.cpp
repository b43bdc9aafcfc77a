#include "game/screens/editor/edit_checks.hpp"

#include "engine/text/wording.hpp"

namespace clew {

bool mayBePuzzle(Ui& ui, const Level& level) {
    if (level.maze.size().squares() > puzzleSquareLimit) {
        ui.notify(fmt::format("A level with pieces or a thread has at most {} squares",
                              grouped(puzzleSquareLimit)));
        return false;
    }
    if (level.maze.start() == level.maze.finish()) {
        ui.notify("With pieces or a thread, S and F need a square each");
        return false;
    }
    return true;
}

bool mayAddPieces(Ui& ui, const Level& level) {
    if (!mayBePuzzle(ui, level)) return false;
    if (level.details.challenge.rival)
        ui.notify("A rival knows only walls, so pieces send it away. Undo brings it back");
    return true;
}

bool mayBeginStroke(Ui& ui, const Level& level, const Stroke& stroke) {
    const bool addsPieces = stroke.tool == Tool::piece && !stroke.erases && stroke.piece != Piece::landmark;
    const Square square = stroke.path.front().square();
    if (addsPieces && level.maze.isEnd(square)) {
        ui.notify(
            fmt::format("No piece goes on {0}. Move {0} first", square == level.maze.start() ? 'S' : 'F'));
        if (stroke.piece != Piece::ice) return false; // a sheet may still be spread from there
    }
    if (stroke.placesPortals() && !unusedPortal(level.details.pieces)) {
        ui.notify("There are four pairs of portals already");
        return false;
    }
    return !addsPieces || mayAddPieces(ui, level);
}

std::string wordsOnThreadChange(const Details& before, const Details& after) {
    if ((before.threadLinks > 0) == (after.threadLinks > 0)) return "";
    const auto pegsIn = [](const Details& details) {
        return std::ssize(squaresOf(details.pieces, Piece::peg));
    };
    if (pegsIn(before) > 0)
        return fmt::format("Pegs need the thread, so {} went with it. Undo takes that back",
                           counted(pegsIn(before), "peg"));
    if (pegsIn(after) > 0)
        return fmt::format("Pegs need a thread, so the level now has one of {}{}",
                           counted(after.threadLinks, "link"),
                           before.challenge.rival ? ", and no rival" : "");
    return before.challenge.rival ? "A rival knows only walls, so a thread sends it away. Undo brings it back"
                                  : "";
}

} // namespace clew
