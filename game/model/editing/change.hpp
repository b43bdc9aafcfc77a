#pragma once

#include "engine/level/level.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace clew {

/// The difference between two levels: the new size, and only the tiles, walls and details that differ.
class Change {
public:
    /// `offset` is how far the drawing moved, if the size changed, so that moved tiles are not stored.
    Change(const Level& from, const Level& to, Square offset);

    /// `level` must be equal to `from`.
    Level appliedTo(const Level& level) const;

    Square offset() const { return offset_; }
    std::size_t tilesStored() const { return tiles_.size(); }

private:
    struct Span {
        Square first;
        int length;
    };

    void storeDifferences(const Maze& from, const Maze& to);
    void storeDifferences(const std::optional<GraphMaze>& from, const GraphMaze& to);
    bool reframes(const Maze& maze) const { return maze.size() != size_ || maze.style() != style_; }
    /// The old tiles, copied into a maze of the new size. It is valid only once the stored tiles are applied.
    Maze reframed(const Maze& maze) const;

    Size size_;
    Style style_;
    Square offset_;
    Square start_;
    Square finish_;
    std::vector<Span> spans_;
    std::vector<Tile> tiles_;
    std::optional<Details> details_;

    // Of a round or hexagonal maze.
    bool keepsGraph_ = false; ///< The grid is the same, and `toggled_` is the walls that differ.
    std::vector<WallNumber> toggled_;
    std::optional<GraphMaze> newGraph_;
};

} // namespace clew
