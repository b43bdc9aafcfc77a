#include "game/model/play/lantern.hpp"

namespace clew {

void Lantern::moveTo(const Maze& maze, Square player, bool onLandmark) {
    for (const Square square : lit_) sight_[square] = Sight::remembered;
    lit_.clear();

    lightWithNeighbours(maze, player);
    for (const Direction heading : directions) {
        for (Square square = player; maze.isOpen(square, heading);) {
            square = next(square, heading);
            lightWithNeighbours(maze, square);
        }
    }
    if (!onLandmark) return;
    for (const Square square : Area::between(player, player).grown(landmarkReach).within(maze.size()))
        light(maze, square);
}

void Lantern::lightWithNeighbours(const Maze& maze, Square square) {
    light(maze, square);
    for (const Direction side : directions) {
        if (maze.isOpen(square, side)) light(maze, next(square, side));
    }
}

void Lantern::light(const Maze& maze, Square square) {
    sight_[square] = Sight::lit;
    lit_.push_back(square);
    // A thin wall is drawn with the square beside it, but a block must be seen in its own right.
    for (const Square near : Area::between(square, square).grown(1).within(maze.size())) {
        if (maze.isSolid(near) && sight_[near] == Sight::unseen) sight_[near] = Sight::remembered;
    }
}

} // namespace clew
