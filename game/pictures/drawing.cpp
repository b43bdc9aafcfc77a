#include "game/pictures/drawing.hpp"

#include "engine/maze/stretches.hpp"
#include "game/pictures/entrance_gaps.hpp"

#include <cmath>

namespace clew {
namespace {

constexpr Ink startInk{0.00, 0.52, 0.44};
constexpr Ink finishInk{0.80, 0.22, 0.16};
constexpr Ink shapeInk{0.95, 0.92, 0.86};

class MazePainter {
public:
    MazePainter(Pen& pen, const Level& level, Placement placement, PrintedEnds ends)
        : pen_(pen), maze_(level.maze), placement_(placement), blank_(blankSquaresOf(level)),
          isShaped_(hasShape()) {
        if (ends != PrintedEnds::gaps || maze_.start() == maze_.finish()) return;
        wayIn_ = entranceGapAt(maze_, blank_, maze_.start());
        wayOut_ = entranceGapAt(maze_, blank_, maze_.finish());
    }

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
                addStroke(pointAt(first.column + right, first.row + down),
                          pointAt(end.column + right, end.row + down));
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
                pen_.rectangle(pointAt(first.column, first.row), length * placement_.square,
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
            placement_.corner = pointAt(nudge / placement_.square, nudge / placement_.square);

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
            addStroke(middleOf(bend), middleOf(square));
            bend = square;
        }
        pen_.draw(lineStyle_);
    }

    /// A puzzle's board keeps its badges beside any arrows, since play does not begin or end outside it.
    void paintEnds(bool isPuzzle) {
        const double left = placement_.corner.x;
        const double right = left + placement_.square * maze_.size().columns;
        if (wayOut_) paintArrow(*wayOut_, false);
        if (wayIn_) paintArrow(*wayIn_, true);
        if (!wayOut_ || isPuzzle) paintBadge(maze_.finish(), "F", finishInk, right + drawingMargin / 2);
        if (!wayIn_ || isPuzzle) paintBadge(maze_.start(), "S", startInk, left - drawingMargin / 2);
    }

private:
    static constexpr int batch = 1000; // strokes

    bool isInked(Square square) const { return maze_.contains(square) && blank_[square] == Flag::no; }

    /// Whether it has thin walls, and is not the whole of its rectangle.
    bool hasShape() const {
        if (maze_.style() == Style::blocks) return false;
        const Area inner = everySquare(maze_.size()).grown(-1);
        for (const Square square : everySquare(maze_.size())) {
            if (!inner.contains(square) && !isInked(square)) return true;
        }
        return false;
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
            addStroke(pointAt(first.column, first.row), pointAt(end.column, end.row));
            if (strokes_ % batch == 0) progress(shareDoneAt(first, along));
        });
        pen_.draw(lineStyle_);
    }

    void paintArrow(EntranceGap gap, bool pointsIn) {
        const double length = std::clamp(placement_.square * 0.7, 9.0, arrowRoom - 3);
        const Square way = next({}, gap.out);
        const PagePoint middle = middleOf(gap.last);
        const auto at = [&](double fromTip, double aside) {
            const double out = placement_.square / 2 + 2 + length * (pointsIn ? fromTip : 1 - fromTip);
            return PagePoint{middle.x + out * way.column + aside * length * way.row,
                             middle.y + out * way.row + aside * length * way.column};
        };
        lineStyle_ = {darkInk, length / 8, LineStyle::Cap::round};
        for (const PagePoint end : {at(1, 0), at(0.4, 0.3), at(0.4, -0.3)}) addStroke(at(0, 0), end);
        pen_.draw(lineStyle_);
    }

    /// A lettered badge on the square. Where that would be too small to read, and a larger one would hide
    /// walls, the badge goes in the margin at `marginX` and a ring shows the square.
    void paintBadge(Square end, const std::string& letter, Ink ink, double marginX) {
        constexpr double smallestRadius = 4;
        PagePoint centre = middleOf(end);
        double radius = placement_.square * 0.38;
        lineStyle_ = {ink, 1.5, LineStyle::Cap::butt};
        if (radius < smallestRadius) {
            pen_.circle(centre, placement_.square / 2);
            pen_.draw({ink, 0});
            radius = 8;
            pen_.circle(centre, radius);
            pen_.draw(lineStyle_);
            centre.x = marginX;
        } else {
            radius -= (outlineWidth() - wallWidth()) / 2;
        }
        pen_.circle(centre, radius);
        pen_.draw({ink, 0});
        pen_.text(letter, {centre.x, centre.y + radius * 0.5}, {radius * 1.4, paperInk, true});
    }

    PagePoint pointAt(double column, double row) const {
        return {placement_.corner.x + column * placement_.square,
                placement_.corner.y + row * placement_.square};
    }
    PagePoint middleOf(Square square) const { return pointAt(square.column + 0.5, square.row + 0.5); }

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
    Grid<Flag> blank_;
    bool isShaped_;
    std::optional<EntranceGap> wayIn_;
    std::optional<EntranceGap> wayOut_;
    LineStyle lineStyle_{darkInk, 1};
    std::int64_t strokes_ = 0;
};

} // namespace

void drawMaze(Pen& pen, const Level& level, const Route& route, Placement placement, PrintedEnds ends,
              const Progress& progress) {
    MazePainter painter(pen, level, placement, ends);
    const double blocksShare = level.maze.style() == Style::blocks ? 0.75 : 0;
    if (blocksShare > 0) painter.paintBlocks([&](double share) { progress(blocksShare * share); });
    if (!level.isPuzzle()) painter.tintShape(); // which would cover the pieces
    painter.paintWalls([&](double share) { progress(blocksShare + (1 - blocksShare) * share); });
    painter.paintRoute(route);
    if (ends != PrintedEnds::none) painter.paintEnds(level.isPuzzle());
    progress(1);
}

} // namespace clew
