#include "engine/graph/curve.hpp"

#include <algorithm>

namespace clew {

Curve Curve::arc(MazePoint from, MazePoint to, MazePoint centre) {
    const MazePoint first = from - centre;
    const MazePoint last = to - centre;
    return {from, to, std::atan2(first.cross(last), first.dot(last)), centre};
}

double Curve::length() const {
    return isArc() ? std::abs(sweep) * radius() : (to - from).length();
}

MazePoint Curve::pointAt(double share) const {
    if (!isArc()) return from + (to - from) * share;
    const MazePoint spoke = from - centre;
    return centre + spoke * std::cos(share * sweep) + MazePoint{-spoke.y, spoke.x} * std::sin(share * sweep);
}

MazePoint Curve::nearestTo(MazePoint point) const {
    if (!isArc()) {
        const MazePoint along = to - from;
        return from +
               along * std::clamp((point - from).dot(along) / std::max(along.dot(along), 1e-12), 0.0, 1.0);
    }
    // Cross products and no angles, since a painter asks this for every pixel.
    const MazePoint spoke = point - centre;
    if ((from - centre).cross(spoke) * sweep > 0 && spoke.cross(to - centre) * sweep > 0)
        return centre + spoke * std::sqrt((from - centre).dot(from - centre) / spoke.dot(spoke));
    return (point - from).dot(point - from) < (point - to).dot(point - to) ? from : to;
}

double lengthOf(std::span<const Curve> line) {
    double length = 0;
    for (const Curve& curve : line) length += curve.length();
    return length;
}

std::vector<Curve> startOf(std::span<const Curve> line, double length) {
    std::vector<Curve> start;
    for (const Curve& curve : line) {
        if (length <= 0) break;
        start.push_back(length >= curve.length() ? curve : curve.upTo(length / curve.length()));
        length -= curve.length();
    }
    return start;
}

} // namespace clew
