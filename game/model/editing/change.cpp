#include "game/model/editing/change.hpp"

#include <algorithm>
#include <cstring>

namespace clew {

Change::Change(const Level& from, const Level& to, Square offset)
    : size_(to.maze.size()), style_(to.maze.style()), offset_(offset), start_(to.maze.start()),
      finish_(to.maze.finish()) {
    if (reframes(from.maze)) {
        storeDifferences(reframed(from.maze), to.maze);
    } else {
        storeDifferences(from.maze, to.maze);
    }
    if (to.graph) storeDifferences(from.graph, *to.graph);
    if (from.details != to.details) details_ = to.details;
}

void Change::storeDifferences(const std::optional<GraphMaze>& from, const GraphMaze& to) {
    keepsGraph_ = from && from->shape() == to.shape();
    if (!keepsGraph_) {
        newGraph_ = to;
        return;
    }
    for (WallNumber wall = 0; wall < to.tiling().walls().size(); ++wall) {
        if (from->isOpen(wall) != to.isOpen(wall)) toggled_.push_back(wall);
    }
}

void Change::storeDifferences(const Maze& from, const Maze& to) {
    constexpr int bridgedGap = sizeof(Span); // a shorter gap is cheaper to store than a new span
    for (int row = 0; row < size_.rows; ++row) {
        const std::span<const Tile> before = from.tiles().row(row);
        if (std::memcmp(before.data(), to.tiles().row(row).data(), before.size()) == 0) continue;

        for (Square square{0, row}; square.column < size_.columns; ++square.column) {
            if (from.tiles()[square] == to.tiles()[square]) continue;
            const bool extends =
                !spans_.empty() && spans_.back().first.row == row &&
                square.column - spans_.back().first.column - spans_.back().length <= bridgedGap;
            if (!extends) spans_.push_back({square, 0});
            for (Span& span = spans_.back(); span.first.column + span.length <= square.column;
                 ++span.length) {
                tiles_.push_back(to.tiles()[next(span.first, Direction::right, span.length)]);
            }
        }
    }
}

Maze Change::reframed(const Maze& maze) const {
    Grid<Tile> tiles(size_);
    for (const Square square : Area{offset_, maze.size()}.within(size_))
        tiles[square] = maze.tiles()[square - offset_];
    return {style_, std::move(tiles), start_, finish_};
}

Level Change::appliedTo(const Level& level) const {
    Maze maze = reframes(level.maze) ? reframed(level.maze) : level.maze;
    auto tile = tiles_.begin();
    for (const Span& span : spans_) {
        for (const Square square : Area{span.first, {span.length, 1}})
            maze.restore(maze.layout().placeOf(square), *tile++);
    }
    maze.setStart(start_);
    maze.setFinish(finish_);
    std::optional<GraphMaze> graph = keepsGraph_ ? level.graph : newGraph_;
    for (const WallNumber wall : toggled_) graph->setOpen(wall, !graph->isOpen(wall));
    return {std::move(maze), details_.value_or(level.details), std::move(graph)};
}

} // namespace clew
