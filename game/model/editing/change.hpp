#pragma once

#include "engine/maze/maze.hpp"

#include <cstddef>
#include <vector>

namespace clew {

/// What turns one maze into another: the new frame, and only the tiles that differ.
class Change {
public:
    /// `offset` is how far the drawing moved, if the size changed, so that moved tiles are not stored.
    Change(const Maze& from, const Maze& to, Square offset);

    /// `maze` must be equal to `from`. If memory runs out, it is left as it was.
    void applyTo(Maze& maze) const;

    std::size_t tilesStored() const { return tiles_.size(); }

private:
    struct Span {
        Square first;
        int length;
    };

    void storeDifferences(const Maze& from, const Maze& to);
    bool reframes(const Maze& maze) const { return maze.size() != size_ || maze.style() != style_; }
    /// The old tiles in the new frame, as they are. Only the stored tiles make that a lawful maze.
    Maze reframed(const Maze& maze) const;

    Size size_;
    Style style_;
    Square offset_;
    Square start_;
    Square finish_;
    std::vector<Span> spans_;
    std::vector<Tile> tiles_;
};

} // namespace clew
