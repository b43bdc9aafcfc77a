#pragma once

#include "engine/maze/maze_point.hpp"
#include <span>
#include <vector>

namespace clew {

/// A straight line, or an arc of half a circle at most.
struct Curve {
    MazePoint from;
    MazePoint to;
    double sweep = 0;      ///< Of an arc, in radians. Clockwise is positive.
    MazePoint centre = {}; ///< Of an arc.

    /// The shorter way round. Both ends must be equally far from the centre.
    static Curve arc(MazePoint from, MazePoint to, MazePoint centre);

    bool isArc() const { return sweep != 0; }
    double radius() const { return (from - centre).length(); }
    double length() const;
    /// `share` goes from 0 at `from` to 1 at `to`.
    MazePoint pointAt(double share) const;
    MazePoint middle() const { return pointAt(0.5); }
    /// The part from its start to that share.
    Curve upTo(double share) const { return {from, pointAt(share), sweep * share, centre}; }
    MazePoint nearestTo(MazePoint point) const;
    double distanceTo(MazePoint point) const { return (point - nearestTo(point)).length(); }
};

/// A line is curves that follow on from each other.
double lengthOf(std::span<const Curve> line);
/// Its first `length`, or all of it.
std::vector<Curve> startOf(std::span<const Curve> line, double length);

} // namespace clew
