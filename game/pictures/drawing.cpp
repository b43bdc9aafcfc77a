#include "game/pictures/drawing.hpp"

#include "engine/maze/stretches.hpp"

#include <cmath>

namespace clew {
namespace {

constexpr Ink shapeInk{0.95, 0.92, 0.86};

class MazePainter {
public:
    MazePainter(Pen& pen, const Level& level, Placement placement, const Entrances& entrances)
        : pen_(pen), maze_(level.maze), placement_(placement), blank_(entrances.blank), isShaped_(hasShape()),
          wayIn_(entrances.in), wayOut_(entrances.out) {}

    /// Blocks are drawn as overlapping bars, across and down, so that no hairline shows between them.
    void paintBlocks(const Progress& progress) {
        lineStyle_ = {darkInk, placement_.square, LineStyle::Cap::butt};
        const auto isRock = [&](Square square) {
            return isInked(square) && maze_.isSolid(square) && !(wayIn_ && wayIn_->last == square) &&
                   !(wayOut_ && wayOut_->last == square);
        };
        const auto rockAlong = [&](Square square, Direction way) {
            return isRock(next(square, way)) || isRock(next(square, opposite(way)));
        };
        const auto paintBars = [&](Direction along, const auto& isInBar) {
            forEachStretch(everySquare(maze_.size()), along, isInBar, [&](Square first, int length, bool) {
                const Square end = next(first, along, length);
                const auto [right, down] = isHorizontal(along) ? std::pair(0.0, 0.5) : std::pair(0.5, 0.0);
                addStroke(placement_.pointAt(first.column + right, first.row + down),
                          placement_.pointAt(end.column + right, end.row + down));
                if (strokes_ % batch == 0) progress(shareDoneAt(first, along));
            });
            pen_.draw(lineStyle_);
        };
        paintBars(Direction::right, [&](Square square) {
            return isRock(square) &&
                   (rockAlong(square, Direction::right) || !rockAlong(square, Direction::down));
        });
        paintBars(Direction::down,
                  [&](Square square) { return isRock(square) && rockAlong(square, Direction::down); });
    }

    /// Pale enough that a picture of it is read as bare floor.
    void tintShape() {
        if (!isShaped_) return;
        int bars = 0;
        forEachStretch(
            everySquare(maze_.size()), Direction::right, [&](Square square) { return isInBody(square); },
            [&](Square first, int length, bool) {
                pen_.rectangle(placement_.pointAt(first.column, first.row), length * placement_.square,
                               placement_.square);
                if (++bars % batch == 0) pen_.draw({shapeInk, 0});
            });
        pen_.draw({shapeInk, 0});
    }

    void paintWalls(const Progress& progress) {
        const double width = wallWidth();
        // A width of whole pixels that falls exactly on pixels is sharp in a PNG.
        const double nudge = std::fmod(width, 2) == 1 ? 0.5 : 0;
        if (maze_.style() == Style::walls)
            placement_.corner = placement_.pointAt(nudge / placement_.square, nudge / placement_.square);

        strokeWalls(width, progress, [&](Square square, Direction side) { return isWall(square, side); });
        if (!isShaped_) return;
        strokeWalls(
            outlineWidth(), [&](double) { progress(1); },
            [&](Square square, Direction side) {
                const Square beyond = next(square, side);
                return isInked(square) != isInked(beyond) && (isInBody(square) || isInBody(beyond)) &&
                       isWall(square, side);
            });
    }

    void paintRoute(const Route& route) {
        lineStyle_ = {routeInk, placement_.square * (placement_.square < 8 ? 0.6 : 0.3),
                      LineStyle::Cap::round};
        Square square = maze_.start();
        Square bend = square;
        for (std::size_t i = 0; i < route.size(); ++i) {
            square = next(square, route[i]);
            if (i + 1 < route.size() && route[i + 1] == route[i]) continue;
            addStroke(placement_.middleOf(bend), placement_.middleOf(square));
            bend = square;
        }
        pen_.draw(lineStyle_);
    }

private:
    static constexpr int batch = 1000; // strokes

    bool isInked(Square square) const { return maze_.contains(square) && blank_[square] == Flag::no; }

    /// Whether it has thin walls, and is not the whole of its rectangle.
    bool hasShape() const {
        if (maze_.style() == Style::blocks) return false;
        const Area inner = everySquare(maze_.size()).grown(-1);
        bool hasGap = false;
        for (const Square square : everySquare(maze_.size()))
            hasGap = hasGap || (!inner.contains(square) && !isInked(square));
        return hasGap;
    }

    double wallWidth() const {
        const double square = placement_.square;
        if (maze_.style() == Style::blocks) return std::min(square / 4, 1.0);
        const double usual = square < 4 ? square / 4 : std::ceil(square / 12);
        return std::min(placement_.wallWidth.value_or(usual), square / 2);
    }

    /// Beside an outline that was any heavier, the walls in a picture of the page would be read as gaps.
    double outlineWidth() const {
        return isShaped_ ? std::min(1.8 * wallWidth(), placement_.square / 2) : wallWidth();
    }

    bool isWall(Square square, Direction side) const {
        const auto isGap = [&](const std::optional<EntranceGap>& way) {
            return way && (way->out == side ? way->last == square
                                            : way->out == opposite(side) && way->last == next(square, side));
        };
        if (isGap(wayIn_) || isGap(wayOut_)) return false;
        // A block maze need not have walls all round, but its outside is closed all the same.
        if (maze_.style() == Style::blocks)
            return maze_.contains(square) != maze_.contains(next(square, side)) &&
                   (maze_.isPath(square) || maze_.isPath(next(square, side)));
        return facesFloor(maze_, square, side, [&](Square at) { return isInked(at); });
    }

    /// A strip one square wide, such as the join between two letters, is no part of a shape's body. The tip
    /// of a star is.
    bool isInBody(Square square) const {
        if (!isInked(square)) return false;
        const auto neighbours =
            std::ranges::count_if(directions, [&](Direction way) { return isInked(next(square, way)); });
        return neighbours == 1 || std::ranges::any_of(directions, [&](Direction way) {
                   const Square ahead = next(square, way);
                   return isInked(ahead) && isInked(next(square, turnedRight(way))) &&
                          isInked(next(ahead, turnedRight(way)));
               });
    }

    void strokeWalls(double width, const Progress& progress, const auto& isChosen) {
        lineStyle_ = {darkInk, width, LineStyle::Cap::square};
        forEachWall(everySquare(maze_.size()), isChosen, [&](Square first, Direction side, int length) {
            const Direction along = side == Direction::up ? Direction::right : Direction::down;
            const Square end = next(first, along, length);
            addStroke(placement_.pointAt(first.column, first.row), placement_.pointAt(end.column, end.row));
            if (strokes_ % batch == 0) progress(shareDoneAt(first, along));
        });
        pen_.draw(lineStyle_);
    }

    /// Strokes in batches: Cairo is slow on one huge path, and XML readers refuse one.
    void addStroke(PagePoint from, PagePoint to) {
        pen_.moveTo(from);
        pen_.lineTo(to);
        if (++strokes_ % batch == 0) pen_.draw(lineStyle_);
    }

    /// The rows are the first half of the work, and the columns the second.
    double shareDoneAt(Square square, Direction along) const {
        return isHorizontal(along) ? 0.5 * square.row / maze_.size().rows
                                   : 0.5 + 0.5 * square.column / maze_.size().columns;
    }

    Pen& pen_;

    const Maze& maze_;
    Placement placement_;
    const Grid<Flag>& blank_;
    bool isShaped_;
    std::optional<EntranceGap> wayIn_;
    std::optional<EntranceGap> wayOut_;
    LineStyle lineStyle_{darkInk, 1};
    std::int64_t strokes_ = 0;
};

} // namespace

void drawMaze(Pen& pen, const Level& level, const Route& route, Placement placement,
              const Entrances& entrances, const Progress& progress) {
    MazePainter painter(pen, level, placement, entrances);
    const double blocksShare = level.maze.style() == Style::blocks ? 0.75 : 0;
    if (blocksShare > 0) painter.paintBlocks([&](double share) { progress(blocksShare * share); });
    if (!level.isPuzzle()) painter.tintShape(); // which would cover the pieces
    painter.paintWalls([&](double share) { progress(blocksShare + (1 - blocksShare) * share); });
    painter.paintRoute(route);
    progress(1);
}

} // namespace clew
