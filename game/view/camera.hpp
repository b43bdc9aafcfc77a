#pragma once

#include "engine/graph/maze_geometry.hpp"
#include "engine/maze/maze_point.hpp"
#include "engine/seconds.hpp"
#include "game/ui/drawing/canvas.hpp"

#include <optional>

namespace clew {

inline Point unitTowards(Direction side) {
    return {headingOf(side).x, headingOf(side).y};
}

/// Where a maze's squares fall in the window, for one frame.
struct Projection {
    Rect viewport;
    Size size;
    Point origin; ///< The maze's top-left corner.
    double squareSize = 1;
    /// When squares are too small for shapes, the maze is one image whose pixels are this large. Otherwise 0.
    double imagePixel = 0;
    MazeGeometry geometry = size; ///< `size` is its extent.
    /// Curves are too slow to paint afresh in each frame of a zoom. Until it ends, those of this size are
    /// stretched.
    std::optional<double> heldSize = {};

    double paintedSize() const { return heldSize.value_or(squareSize); }

    Point pointOf(MazePoint location) const { return origin + Point{location.x, location.y} * squareSize; }
    Point middleOf(Square square) const { return pointOf(geometry.middleOf(square)); }
    Rect rectOf(Area area) const {
        return {origin.x + area.first.column * squareSize, origin.y + area.first.row * squareSize,
                area.size.columns * squareSize, area.size.rows * squareSize};
    }
    Rect rectOf(Square square) const { return rectOf({square, {1, 1}}); }
    Rect whole() const { return rectOf(everySquare(size)); }
    /// It may be outside the maze, but not by more than a square.
    MazePoint mazePointAt(Point point) const {
        return {std::clamp((point.x - origin.x) / squareSize, -1.0, size.columns + 1.0),
                std::clamp((point.y - origin.y) / squareSize, -1.0, size.rows + 1.0)};
    }
    /// It may be one that the maze does not have.
    Square squareAt(Point point) const { return geometry.squareAt(mazePointAt(point)); }
    /// The squares that touch `rect`.
    Area squaresIn(const Rect& rect) const;
    /// A post is a corner of squares, and is named by the one to its bottom right.
    Rect rectRound(Square post) const {
        return Rect::around(pointOf({1.0 * post.column, 1.0 * post.row}), squareSize);
    }
    /// The posts whose rectRound() touches `rect`.
    Area postsIn(const Rect& rect) const;
    bool showsAll() const { return whole().width <= viewport.width && whole().height <= viewport.height; }
};

/// The zoom and the pan of a view. Until the user changes them, the maze fits the viewport.
class Camera {
public:
    /// A maze that would fit only with squares under `leastSquareSize` is shown in part instead.
    explicit Camera(double leastSquareSize = 0) : leastSquareSize_(leastSquareSize) {}

    /// `scale` is pixels to a unit.
    /// `margin` is kept clear round the maze, or more if the board's edge needs it.
    /// A maze that fits only one way moves up or left, to leave as much as it can of `spare` beside it.
    Projection frame(double scale, const Rect& viewport, const MazeGeometry& geometry, double margin = 14,
                     double spare = 0);
    /// That of the last frame.
    const Projection& projection() const { return last_; }

    /// Keeps what is under `pivot` there.
    void zoom(double factor, Point pivot) { drag(pivot, pivot, factor); }
    /// Zooms, and brings what is under `from` to `to`.
    void drag(Point from, Point to, double factor);
    /// Time passes. True while a zoom is ending, which needs frames to be drawn.
    bool settle(Seconds elapsed);
    /// Switches between showing the whole maze and a near view, if its squares are small enough to need one.
    void toggleFit();
    /// Whether that would change anything.
    bool canToggleFit() const { return wantedSquareSize_ > fittingSquareSize_ || hasNearView(); }
    void pan(Point distance);
    void centreOn(MazePoint location) { centre_ = location; }
    /// Pans no more than it takes to keep `location` within `share` of the way from the middle to the edge.
    void keepInView(MazePoint location, double share);

private:
    bool hasNearView() const;

    double leastSquareSize_;
    double fittingSquareSize_ = 1;
    double wantedSquareSize_ = 1; ///< Before rounding to pixels, so that small zooms add up.
    std::optional<double> chosenSquareSize_;
    std::optional<double> heldSize_;
    Seconds sinceZoom_ = 0;
    MazePoint centre_;
    struct Pin {
        MazePoint location;
        Point point;
    };
    std::optional<Pin> pin_;
    Projection last_;
};

} // namespace clew
