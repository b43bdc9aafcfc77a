#include "game/pictures/drawing.hpp"

#include "engine/maze/stretches.hpp"

#include <cmath>

namespace clew {
namespace {

constexpr Ink rockInk{0.86, 0.88, 0.91};

constexpr Ink startInk{0.00, 0.52, 0.44};
constexpr Ink finishInk{0.80, 0.22, 0.16};

class MazePainter {
public:
    MazePainter(Pen& pen, const Level& level, Placement placement)
        : pen_(pen), level_(level), maze_(level.maze), placement_(placement) {}

    /// Block walls, or the rock of a thin-wall maze. Bars both ways leave no seam for a viewer to show.
    void paintRock(Ink ink, const Progress& progress) {
        nib_ = {ink, placement_.square, Nib::Cap::butt};
        const auto isRock = [&](Square square) { return maze_.contains(square) && level_.isRock(square); };
        const auto rockAlong = [&](Square square, Direction way) {
            return isRock(next(square, way)) || isRock(next(square, opposite(way)));
        };
        const auto paintBars = [&](Direction along, const auto& isInBar) {
            forEachStretch(everySquare(maze_.size()), along, isInBar, [&](Square first, int length, bool) {
                const Square end = next(first, along, length);
                const auto [right, down] = isHorizontal(along) ? std::pair(0.0, 0.5) : std::pair(0.5, 0.0);
                addStroke(pointAt(first.column + right, first.row + down),
                          pointAt(end.column + right, end.row + down));
                if (strokes_ % batch == 0) progress(shareDoneAt(first, along));
            });
            pen_.draw(nib_);
        };
        paintBars(Direction::right, [&](Square square) {
            return isRock(square) &&
                   (rockAlong(square, Direction::right) || !rockAlong(square, Direction::down));
        });
        paintBars(Direction::down,
                  [&](Square square) { return isRock(square) && rockAlong(square, Direction::down); });
    }

    void paintWalls(const Progress& progress) {
        // A width of whole pixels that falls exactly on pixels is sharp in a PNG.
        const double width =
            placement_.square < 4 ? placement_.square / 4 : std::ceil(placement_.square / 12);
        nib_ = {darkInk, width, Nib::Cap::square};
        const double nudge = std::fmod(width, 2) == 1 ? 0.5 : 0;
        placement_.corner = pointAt(nudge / placement_.square, nudge / placement_.square);

        const auto isWall = [&](Square square, Direction side) {
            return facesFloor(maze_, square, side, [&](Square at) { return !level_.isRock(at); });
        };
        forEachWall(everySquare(maze_.size()), isWall, [&](Square first, Direction side, int length) {
            const Direction along = side == Direction::up ? Direction::right : Direction::down;
            const Square end = next(first, along, length);
            addStroke(pointAt(first.column, first.row), pointAt(end.column, end.row));
            if (strokes_ % batch == 0) progress(shareDoneAt(first, along));
        });
        pen_.draw(nib_);
    }

    /// A block maze need not have walls all round, but its outside is closed all the same.
    void paintOutline() {
        nib_ = {darkInk, 1, Nib::Cap::butt};
        const PagePoint far = pointAt(maze_.size().columns, maze_.size().rows);
        const auto [left, top] = placement_.corner;
        pen_.rectangle({left - 0.5, top - 0.5}, far.x - left + 1, far.y - top + 1);
        pen_.draw(nib_);
    }

    void paintRoute(const Route& route) {
        nib_ = {threadInk, placement_.square * (placement_.square < 8 ? 0.6 : 0.3), Nib::Cap::round};
        Square square = maze_.start();
        Square bend = square;
        for (std::size_t i = 0; i < route.size(); ++i) {
            square = next(square, route[i]);
            if (i + 1 < route.size() && route[i + 1] == route[i]) continue;
            addStroke(middleOf(bend), middleOf(square));
            bend = square;
        }
        pen_.draw(nib_);
    }

    /// A lettered badge on the square. Where that would be too small to read, and a larger one would hide
    /// walls, the badge goes in the margin at `marginX` and a ring shows the square.
    void paintEnd(Square end, const std::string& letter, Ink ink, double marginX) {
        constexpr double smallestRadius = 4;
        PagePoint centre = middleOf(end);
        double radius = placement_.square * 0.38;
        nib_ = {ink, 1.5, Nib::Cap::butt};
        if (radius < smallestRadius) {
            pen_.circle(centre, placement_.square / 2);
            pen_.draw({ink, 0});
            radius = 8;
            pen_.circle(centre, radius);
            pen_.draw(nib_);
            centre.x = marginX;
        }
        pen_.circle(centre, radius);
        pen_.draw({ink, 0});
        pen_.text(letter, {centre.x, centre.y + radius * 0.5}, {radius * 1.4, paperInk, true});
    }

private:
    static constexpr int batch = 1000; // strokes

    PagePoint pointAt(double column, double row) const {
        return {placement_.corner.x + column * placement_.square,
                placement_.corner.y + row * placement_.square};
    }
    PagePoint middleOf(Square square) const { return pointAt(square.column + 0.5, square.row + 0.5); }

    /// Strokes in batches: Cairo is slow on one huge path, and XML readers refuse one.
    void addStroke(PagePoint from, PagePoint to) {
        pen_.moveTo(from);
        pen_.lineTo(to);
        if (++strokes_ % batch == 0) pen_.draw(nib_);
    }

    /// The rows are the first half of the work, and the columns the second.
    double shareDoneAt(Square square, Direction along) const {
        return isHorizontal(along) ? 0.5 * square.row / maze_.size().rows
                                   : 0.5 + 0.5 * square.column / maze_.size().columns;
    }

    Pen& pen_;
    const Level& level_;
    const Maze& maze_;
    Placement placement_;
    Nib nib_{darkInk, 1};
    std::int64_t strokes_ = 0;
};

} // namespace

void drawMaze(Pen& pen, const Level& level, const Route& route, Placement placement,
              const Progress& progress) {
    const Maze& maze = level.maze;

    MazePainter painter(pen, level, placement);
    if (maze.style() == Style::blocks) {
        painter.paintRock(darkInk, progress);
        painter.paintOutline();
    } else {
        painter.paintRock(rockInk, [&](double share) { progress(share / 4); });
        painter.paintWalls([&](double share) { progress((1 + 3 * share) / 4); });
    }
    painter.paintRoute(route);

    const double left = placement.corner.x;
    const double right = left + placement.square * maze.size().columns;
    painter.paintEnd(maze.finish(), "F", finishInk, right + drawingMargin / 2);
    painter.paintEnd(maze.start(), "S", startInk, left - drawingMargin / 2);

    progress(1);
}

} // namespace clew
