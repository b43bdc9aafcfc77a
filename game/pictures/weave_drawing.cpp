#include "game/pictures/weave_drawing.hpp"

#include <algorithm>

namespace clew {
namespace {

constexpr Ink floorInk{0.96, 0.90, 0.74};
/// From the middle of a corridor to its walls, in squares.
constexpr double corridorReach = 0.35;

class WeavePainter {
public:
    WeavePainter(Pen& pen, const Level& level, Placement placement, const Entrances& entrances)
        : pen_(pen), level_(level), placement_(placement), entrances_(entrances) {}

    /// The floor is tinted, to tell it from the spaces between corridors.
    void paintFloor(int row) const {
        forEachArm(row, [&](Square square, Direction side, double length) {
            const PagePoint from = at(square, side, -corridorReach, -corridorReach);
            const PagePoint to = at(square, side, length + 0.02, corridorReach); // it overlaps the next
            if (length > 0)
                pen_.rectangle({std::min(from.x, to.x), std::min(from.y, to.y)}, std::abs(to.x - from.x),
                               std::abs(to.y - from.y));
        });
        pen_.draw({floorInk, 0});
    }

    void paintWalls(int row) const {
        forEachArm(row, [&](Square square, Direction side, double length) {
            if (length == 0 || passesUnder(square, side))
                addLine(at(square, side, corridorReach, -corridorReach),
                        at(square, side, corridorReach, corridorReach));
            for (const double aside : {-corridorReach, corridorReach}) {
                if (length > 0)
                    addLine(at(square, side, corridorReach, aside), at(square, side, length, aside));
            }
        });
        const double square = placement_.square;
        pen_.draw({darkInk, std::min(placement_.wallWidth.value_or(square / 14), square / 5),
                   LineStyle::Cap::square});
    }

    /// It is broken where it goes under.
    void paintRoute(const Route& moves) const {
        Square square = level_.maze.start();
        for (const Direction move : moves) {
            do {
                const double from = passesUnder(square, move) ? 0.6 : 0;
                const double to = passesUnder(next(square, move), move) ? 0.4 : 1;
                if (from < to) addLine(at(square, move, from, 0), at(square, move, to, 0));
                square = next(square, move);
            } while (isBridge(square));
            pen_.draw({routeInk, 0.3 * placement_.square, LineStyle::Cap::round});
        }
    }

private:
    bool isBridge(Square square) const { return pieceAt(level_.details.pieces, square) == Piece::bridge; }
    /// The two ways take turns, as the threads of a cloth do.
    bool passesUnder(Square square, Direction way) const {
        return isBridge(square) && isHorizontal(way) == ((square.column + square.row) % 2 == 1);
    }

    /// Gives how far the corridor reaches out of each side of each square in the row, or 0 if that is closed.
    void forEachArm(int row, const std::function<void(Square, Direction, double length)>& visit) const {
        const Maze& maze = level_.maze;
        for (const Square square : Area{{0, row}, {maze.size().columns, 1}}) {
            if (level_.isRock(square) && !maze.isEnd(square)) continue;
            const std::optional<EntranceGap>& gap = square == maze.start() ? entrances_.in : entrances_.out;
            for (const Direction side : directions) {
                const bool isGap = maze.isEnd(square) && gap && gap->out == side;
                visit(square, side,
                      isGap                       ? 0.47 + gridDistance(square, gap->last)
                      : maze.isOpen(square, side) ? 0.5
                                                  : 0);
            }
        }
    }

    /// In squares, from the middle of `square`.
    PagePoint at(Square square, Direction way, double ahead, double aside) const {
        const MazePoint point =
            MazePoint::middleOf(square) + headingOf(way) * ahead + headingOf(turnedRight(way)) * aside;
        return placement_.pointAt(point.x, point.y);
    }

    void addLine(PagePoint from, PagePoint to) const {
        pen_.moveTo(from);
        pen_.lineTo(to);
    }

    Pen& pen_;
    const Level& level_;
    Placement placement_;
    const Entrances& entrances_;
};

} // namespace

void drawWeave(Pen& pen, const Level& level, const Route& moves, Placement placement,
               const Entrances& entrances, const Progress& progress) {
    const WeavePainter painter(pen, level, placement, entrances);
    const int rows = level.maze.size().rows;
    for (int row = 0; row < rows; ++row) painter.paintFloor(row);
    painter.paintRoute(moves);
    for (int row = 0; row < rows; ++row) {
        painter.paintWalls(row);
        progress((row + 1.0) / rows);
    }
}

} // namespace clew
