#include "engine/level/level.hpp"

#include "engine/generators/random.hpp"
#include "engine/maze/restyle.hpp"
#include "engine/text/wording.hpp"

#include <fmt/format.h>

namespace clew {

Level Level::of(GraphMaze graph) {
    Maze ends = Maze::closed(graph.tiling().layout().size());
    if (const auto* round = std::get_if<RoundGrid>(&graph.shape())) {
        ends.setStart({0, round->rings});
        ends.setFinish({0, 0});
    }
    return {std::move(ends), {}, std::move(graph)};
}

std::string Level::sizeText() const {
    return graph ? clew::sizeText(graph->shape()) : clew::sizeText(maze.size());
}

void dropBuriedPieces(const Maze& maze, Pieces& pieces) {
    std::erase_if(pieces, [&](const auto& placed) { return !maze.isPath(placed.first); });
}

void makeLawful(Level& level) {
    const Maze& maze = level.maze;
    Pieces& pieces = level.details.pieces;
    if (level.graph) {
        pieces.clear();
        level.details.threadLinks = 0;
        level.details.challenge = {.target = level.details.challenge.target};
    }
    dropBuriedPieces(maze, pieces);
    if (!level.isPuzzle()) return;

    const bool mayBePuzzle = maze.size().squares() <= puzzleSquareLimit && maze.start() != maze.finish();
    if (!mayBePuzzle || level.details.threadLinks == 0) removeKind(level.details, PieceKind::thread);
    std::erase_if(pieces, [&](const auto& placed) {
        return placed.second != Piece::landmark && (!mayBePuzzle || maze.isEnd(placed.first));
    });
    for (std::vector<Square> herd = squaresOf(pieces, Piece::minotaur); herd.size() > 1; herd.pop_back())
        pieces.erase(herd.back());
    for (const Piece portal : portalPieces) {
        if (const std::vector<Square> ends = squaresOf(pieces, portal); !ends.empty() && ends.size() != 2)
            removePiece(pieces, ends.front());
    }
    if (level.isPuzzle()) level.details.challenge.rival.reset();
}

Level restyled(const Level& level, Style style) {
    Level result{restyled(level.maze, style), level.details};
    const Size before = level.maze.size();
    const Size after = result.maze.size();
    if (before == after) return result;

    result.details.pieces.clear();
    for (const auto& [square, piece] : level.details.pieces)
        result.details.pieces[restyledSquare(square, before, after)] = piece;
    dropBuriedPieces(result.maze, result.details.pieces);

    const double scale = style == Style::blocks ? 2 : 0.5;
    Challenge& challenge = result.details.challenge;
    if (challenge.target)
        challenge.target = std::min(static_cast<int>(*challenge.target * scale), Challenge::largestTarget);
    if (challenge.rival && challenge.rival->pace)
        challenge.rival->pace = std::min(*challenge.rival->pace * scale, RivalChoice::fastest);
    return result;
}

std::string fingerprintOf(const Level& level) {
    const Maze& maze = level.maze;
    const Challenge& challenge = level.details.challenge;
    std::string content = fmt::format("{}x{} {},{} {},{} {} {}\n", maze.size().columns, maze.size().rows,
                                      maze.start().column, maze.start().row, maze.finish().column,
                                      maze.finish().row, challenge.fog ? "fog" : "clear",
                                      challenge.rival ? challenge.rival->solver->name : "alone");
    for (const Square square : everySquare(maze.size()))
        content += "0123456789abcdef"[maze.sides(square).bits()];
    if (level.graph) {
        content += fmt::format("\n{} ", gridNameOf(level.graph->shape()));
        for (WallNumber wall = 0; wall < level.graph->tiling().walls().size(); ++wall)
            content += level.graph->isOpen(wall) ? '0' : '1';
    }
    for (const auto& [square, piece] : level.details.pieces) {
        if (piece != Piece::landmark)
            content += fmt::format("\n{} {},{}", markOf(piece), square.column, square.row);
    }
    if (level.details.threadLinks > 0) content += fmt::format("\nthread {}", level.details.threadLinks);
    return fmt::format("{:016x}", hashOf(content));
}

} // namespace clew
