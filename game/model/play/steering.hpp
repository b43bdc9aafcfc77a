#pragma once

#include "engine/level/level.hpp"
#include "engine/puzzle/move.hpp"

#include <functional>
#include <optional>

namespace clew {

// The many moves that one click, drag or running key asks for.

using SquareTest = std::function<bool(Square)>;

/// The moves to a square that takes no choice to reach: straight along a row or a column, across open floor,
/// or round the corners of a corridor. The way must be all `known`.
std::optional<Moves> routeWithoutChoice(const Level& level, Square from, Square to, const SquareTest& known);

/// The fewest moves to a square by a `known` way, if that is no more than `most`, which must be small.
std::optional<Moves> shortRoute(const Level& level, Square from, Square to, std::size_t most,
                                const SquareTest& known);

/// The moves of a ball that is pulled towards `target`. Each brings it nearer, so it slides along a wall
/// but never goes looking for a way round.
Moves pulledRoute(const Level& level, Square from, Square target);

/// Where a runner goes on from a square that it entered from `before`. It follows a corridor and crosses a
/// room, and stops at a junction, by a door, and in line with a turning or with anything that is
/// `worthStopping` for. So a shortest route can always be run.
std::optional<Move> runningWay(const Level& level, Square square, Square before,
                               const SquareTest& worthStopping);

} // namespace clew
