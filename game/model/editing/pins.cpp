#include "game/model/editing/pins.hpp"

namespace clew {

Pins::Spot Pins::spotOf(const SquareEdit& squareEdit) {
    const std::optional<Direction> side = squareEdit.side;
    if (side && (*side == Direction::left || *side == Direction::up))
        return {next(squareEdit.square, *side), opposite(*side)};
    return {squareEdit.square, side};
}

void Pins::apply(const SquareEdit& squareEdit) {
    if (squareEdit.adds) {
        spots_.insert(spotOf(squareEdit));
    } else {
        spots_.erase(spotOf(squareEdit));
    }
}

void Pins::follow(Square offset, Size size) {
    const Area whole = everySquare(size);
    std::set<Spot> kept;
    for (const auto& [square, side] : spots_) {
        const Square moved = square + offset;
        if (whole.contains(moved) && (!side || whole.contains(next(moved, *side)))) kept.emplace(moved, side);
    }
    spots_ = std::move(kept);
}

std::vector<WallSide> Pins::walls() const {
    std::vector<WallSide> walls;
    for (const auto& [square, side] : spots_) {
        if (side) walls.push_back({square, *side});
    }
    return walls;
}

std::vector<Square> Pins::squares() const {
    std::vector<Square> squares;
    for (const auto& [square, side] : spots_) {
        if (!side) squares.push_back(square);
    }
    return squares;
}

} // namespace clew
