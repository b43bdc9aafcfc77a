#pragma once

#include "engine/maze/maze.hpp"

namespace clew {

/// What can be built on a square. It owns the walls on its right and below it.
enum class Fixture : std::uint8_t { rightWall, lowerWall, pillar, ice };

struct Fitting {
    Square square;
    Fixture fixture;

    /// The two must be neighbours.
    static Fitting wallBetween(Square a, Square b) {
        return {std::min(a, b), a.row == b.row ? Fixture::rightWall : Fixture::lowerWall};
    }
    bool isWall() const { return fixture == Fixture::rightWall || fixture == Fixture::lowerWall; }
    /// The square on the other side of a wall.
    Square beyond() const {
        return next(square, fixture == Fixture::rightWall ? Direction::right : Direction::down);
    }
    auto operator<=>(const Fitting&) const = default;
};

/// Fittings that are built or taken down together, such as a pillar and its mirror image.
using Feature = std::vector<Fitting>;

/// The walls, pillars and ice of a board that is being made. Unlike a Maze, it remembers the walls that a
/// pillar hides.
class RoomPlan {
public:
    explicit RoomPlan(Size size) : fixtures_(size) {}

    Size size() const { return fixtures_.size(); }
    bool has(Fitting fitting) const { return (fixtures_[fitting.square] & bitOf(fitting)) != 0; }
    void set(const Feature& feature, bool built);
    void toggle(const Feature& feature) { set(feature, !has(feature.front())); }

    Maze maze(Square start, Square finish) const;

    /// How far it is from looking like a place: it counts what departs from `drawn`, scraps of wall that
    /// stand alone, cramped nooks, wide bare floor, and ragged ice. `maze` is its own.
    int untidiness(const RoomPlan& drawn, const Maze& maze) const;

private:
    static unsigned bitOf(Fitting fitting) { return 1U << static_cast<unsigned>(fitting.fixture); }

    Grid<std::uint16_t> fixtures_;
};

} // namespace clew
