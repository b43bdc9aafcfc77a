#pragma once

#include "engine/maze/maze.hpp"

#include <cstdint>
#include <vector>

namespace clew {

enum class Sight : std::uint8_t { unseen, remembered, lit };

/// What a player in fog sees, and remembers having seen.
class Lantern {
public:
    /// How far a landmark lights the squares round it.
    static constexpr int landmarkReach = 3;

    explicit Lantern(Size size) : sight_(size) {}

    const Grid<Sight>& sight() const { return sight_; }

    /// Lights each straight corridor from `player`, and the squares that open off it.
    void moveTo(const Maze& maze, Square player, bool onLandmark);

private:
    void light(const Maze& maze, Square square);
    void lightWithNeighbours(const Maze& maze, Square square);

    Grid<Sight> sight_;
    std::vector<Square> lit_;
};

} // namespace clew
