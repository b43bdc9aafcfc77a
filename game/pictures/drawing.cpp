#include "game/pictures/drawing.hpp"

#include "engine/maze/stretches.hpp"

#include <cmath>
#include <numbers>

namespace clew {
namespace {

constexpr Ink rockInk{0.86, 0.88, 0.91};

constexpr Ink startInk{0.00, 0.52, 0.44};
constexpr Ink finishInk{0.80, 0.22, 0.16};

class MazePainter {
public:
    MazePainter(cairo_t* pen, const Level& level, Placement placement)
        : pen_(pen), level_(level), maze_(level.maze), placement_(placement) {}

    /// Block walls, or the rock of a thin-wall maze. Bars both ways leave no seam for a viewer to show.
    void paintRock(Ink ink, const Progress& progress) {
        usePen(ink, placement_.square, CAIRO_LINE_CAP_BUTT);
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
            cairo_stroke(pen_);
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
        usePen(darkInk, width, CAIRO_LINE_CAP_SQUARE);
        const double nudge = std::fmod(width, 2) == 1 ? 0.5 : 0;
        cairo_translate(pen_, nudge, nudge);

        const auto isWall = [&](Square square, Direction side) {
            return facesFloor(maze_, square, side, [&](Square at) { return !level_.isRock(at); });
        };
        forEachWall(everySquare(maze_.size()), isWall, [&](Square first, Direction side, int length) {
            const Direction along = side == Direction::up ? Direction::right : Direction::down;
            const Square end = next(first, along, length);
            addStroke(pointAt(first.column, first.row), pointAt(end.column, end.row));
            if (strokes_ % batch == 0) progress(shareDoneAt(first, along));
        });
        cairo_stroke(pen_);
    }

    /// A block maze need not have walls all round, but its outside is closed all the same.
    void paintOutline() {
        usePen(darkInk, 1, CAIRO_LINE_CAP_BUTT);
        const PagePoint far = pointAt(maze_.size().columns, maze_.size().rows);
        const auto [left, top] = placement_.corner;
        cairo_rectangle(pen_, left - 0.5, top - 0.5, far.x - left + 1, far.y - top + 1);
        cairo_stroke(pen_);
    }

    void paintRoute(const Route& route) {
        usePen(threadInk, placement_.square * (placement_.square < 8 ? 0.6 : 0.3), CAIRO_LINE_CAP_ROUND);
        Square square = maze_.start();
        Square bend = square;
        for (std::size_t i = 0; i < route.size(); ++i) {
            square = next(square, route[i]);
            if (i + 1 < route.size() && route[i + 1] == route[i]) continue;
            addStroke(middleOf(bend), middleOf(square));
            bend = square;
        }
        cairo_stroke(pen_);
    }

    /// A lettered badge on the square. Where that would be too small to read, and a larger one would hide
    /// walls, the badge goes in the margin at `marginX` and a ring shows the square.
    void paintEnd(Square end, const std::string& letter, Ink ink, double marginX) {
        constexpr double smallestRadius = 4;
        PagePoint centre = middleOf(end);
        double radius = placement_.square * 0.38;
        usePen(ink, 1.5, CAIRO_LINE_CAP_BUTT);
        if (radius < smallestRadius) {
            addCircle(centre, placement_.square / 2);
            cairo_fill(pen_);
            radius = 8;
            addCircle(centre, radius);
            cairo_stroke(pen_);
            centre.x = marginX;
        }
        addCircle(centre, radius);
        cairo_fill(pen_);
        drawText(pen_, letter, {centre.x, centre.y + radius * 0.5}, {radius * 1.4, paperInk, true});
    }

private:
    static constexpr int batch = 1000; // strokes

    void usePen(Ink ink, double width, cairo_line_cap_t cap) {
        useInk(pen_, ink);
        cairo_set_line_width(pen_, width);
        cairo_set_line_cap(pen_, cap);
    }

    PagePoint pointAt(double column, double row) const {
        return {placement_.corner.x + column * placement_.square,
                placement_.corner.y + row * placement_.square};
    }
    PagePoint middleOf(Square square) const { return pointAt(square.column + 0.5, square.row + 0.5); }

    void addCircle(PagePoint centre, double radius) {
        cairo_new_path(pen_);
        cairo_arc(pen_, centre.x, centre.y, radius, 0, 2 * std::numbers::pi);
    }

    /// Strokes in batches: Cairo is slow on one huge path, and XML readers refuse one.
    void addStroke(PagePoint from, PagePoint to) {
        cairo_move_to(pen_, from.x, from.y);
        cairo_line_to(pen_, to.x, to.y);
        if (++strokes_ % batch == 0) cairo_stroke(pen_);
    }

    /// The rows are the first half of the work, and the columns the second.
    double shareDoneAt(Square square, Direction along) const {
        return isHorizontal(along) ? 0.5 * square.row / maze_.size().rows
                                   : 0.5 + 0.5 * square.column / maze_.size().columns;
    }

    cairo_t* pen_;
    const Level& level_;
    const Maze& maze_;
    Placement placement_;
    std::int64_t strokes_ = 0;
};

} // namespace

void drawMaze(cairo_t* pen, const Level& level, const Route& route, Placement placement,
              const Progress& progress) {
    const Maze& maze = level.maze;
    cairo_save(pen);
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
    cairo_restore(pen);
    progress(1);
}

void drawText(cairo_t* pen, const std::string& text, PagePoint point, const Lettering& lettering) {
    // Without Inter, the system gives its usual sans-serif.
    cairo_select_font_face(pen, "Inter", CAIRO_FONT_SLANT_NORMAL,
                           lettering.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    const auto widthAt = [&](double size) {
        cairo_text_extents_t extents{};
        cairo_set_font_size(pen, size);
        cairo_text_extents(pen, text.c_str(), &extents);
        return extents.x_advance;
    };
    double width = widthAt(lettering.size);
    if (width > lettering.widest) width = widthAt(lettering.size * lettering.widest / width);

    useInk(pen, lettering.ink);
    cairo_move_to(pen, point.x - width / 2, point.y);
    cairo_show_text(pen, text.c_str());
    cairo_new_path(pen);
}

} // namespace clew

#ifdef __SANITIZE_ADDRESS__
// Fontconfig keeps its settings until exit, behind offsets that the leak checker cannot follow.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libfontconfig";
}
extern "C" const char* __lsan_default_options() {
    return "print_suppressions=0";
}
#endif
