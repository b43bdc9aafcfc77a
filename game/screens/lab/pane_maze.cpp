#include "game/screens/lab/pane_maze.hpp"

#include "game/screens/lab/lab_marks.hpp"
#include "game/screens/lab/parent_marks.hpp"
#include "game/screens/lab/rulers.hpp"
#include "game/screens/lab/set_colors.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/painters/markers.hpp"
#include "game/view/painters/maze_painter.hpp"
#include "game/view/painters/move_painter.hpp"
#include "game/view/painters/piece_painter.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

/// A generator works on rooms. In a block maze, a passage goes with the room above it or to its left.
Square roomNear(const Maze& maze, Square square) {
    return maze.style() == Style::walls ? square : square - Square{1 - square.column % 2, 1 - square.row % 2};
}

/// When zoomed far out, the result is called for every pixel, so the colours are mixed beforehand.
std::function<Color(Square)> tintByAge(const Theme& theme, const Pane& pane) {
    constexpr std::size_t shades = 64;
    std::array<std::array<Color, shades + 1>, 2> colors{};
    for (std::size_t shade = 0; shade <= shades; ++shade) {
        colors[0].at(shade) = mix(theme.early, theme.late, static_cast<double>(shade) / shades);
        colors[1].at(shade) = mix(theme.earlySecond, theme.lateSecond, static_cast<double>(shade) / shades);
    }
    const Playback& playback = *pane.playback();
    const auto clock = static_cast<std::uint64_t>(playback.paintClock());
    const std::uint64_t toShade = (std::uint64_t{shades} << 32U) / std::max<std::uint64_t>(clock, 1);
    const Maze* const rooms = pane.generator() != nullptr ? &pane.maze() : nullptr;
    return [=, &playback](Square square) {
        const Playback::Painting painting =
            playback.painting(rooms != nullptr ? roomNear(*rooms, square) : square);
        if (painting.number == 0 || painting.number > clock) return Color{};
        return colors[painting.second][painting.number * toShade >> 32U];
    };
}

class PanePainter {
public:
    PanePainter(Canvas& canvas, const Projection& view, const Pane& pane, const Level& problem)
        : canvas_(canvas), theme_(canvas.theme()), view_(view), pane_(pane), problem_(problem),
          generator_(pane.generator()), maze_(generator_ != nullptr ? generator_->maze() : problem.maze),
          visible_(pane.graph() != nullptr ? everySquare(maze_.size()) : view.squaresIn(view.viewport)) {}

    std::optional<Square> current() const {
        const std::optional<Step>& step = pane_.report().step;
        return step && namesSquare(*step) ? std::optional(squareOf(step->place)) : std::nullopt;
    }

    void draw(SquareNumbers numbers) {
        const FloorPlan plan = floorPlan();
        drawPlan(canvas_, view_, plan);
        for (const ContainerContents& held : pane_.report().held) {
            if (held.kind == ContainerContents::Kind::chambers) {
                drawChambers(held);
            } else if (held.kind != ContainerContents::Kind::path && pane_.strokes().empty()) {
                drawWaiting(held);
            }
        }
        drawEnds(canvas_, view_, plan, hasRoomForText() ? 0.6 : 1);
        drawMoves(canvas_, view_, plan, pane_.strokes(), colorOfMoves(theme_, plan));
        if (showsPosition() && pane_.board()->hasMinotaur())
            drawPiece(canvas_, view_.middleOf(pane_.board()->squareOf(pane_.currentPosition().minotaur)),
                      view_.squareSize, Piece::minotaur);
        if (const std::optional<Square> square = current()) drawRing(*square);
        if (numbers == SquareNumbers::distances && pane_.graph() != nullptr) {
            drawCellDistances(canvas_, view_, pane_);
        } else if (numbers == SquareNumbers::distances && generator_ == nullptr && pane_.board() == nullptr) {
            drawParentTable(canvas_, view_, pane_);
        } else if (hasRoomForText() && pane_.strokes().empty() && (generator_ == nullptr || showsSets())) {
            drawNumbers();
        }
        drawChanges();
        if (const StepFault* fault = pane_.fault()) drawFault(*fault);
    }

private:
    Square squareOf(Place place) const { return maze_.layout().squareOf(place); }
    bool hasRoomForText() const { return view_.squareSize >= 30; }
    bool showsSets() const { return generator_ != nullptr && generator_->keepsSets(); }
    /// The solution starts from the first position, so that is the one to show it on.
    bool showsPosition() const { return pane_.board() != nullptr && !pane_.foundRoute(); }

    FloorPlan floorPlan() const {
        FloorPlan plan{.maze = maze_,
                       .tint =
                           showsSets() ? tintBySet(theme_, *generator_, visible_) : tintByAge(theme_, pane_),
                       .showsGrid = generator_ != nullptr,
                       .graph = pane_.graph()};
        if (pane_.board() != nullptr) plan.pieces = &problem_.details.pieces;
        if (showsPosition()) plan.position = pane_.currentPosition();
        plan.thread = pane_.thread();
        for (const Trail& path : pane_.paths())
            plan.trails.push_back({&path, accentOf(theme_, plan.trails.size()),
                                   pane_.foundRoute() ? 0.16 : 0.11, pane_.foundRoute()});
        return plan;
    }

    /// The next chamber to be split is drawn boldest.
    void drawChambers(const ContainerContents& held) {
        for (std::size_t i = 0; i < held.places.size(); ++i) {
            const Rect chamber =
                view_.rectOf(Area::between(squareOf(held.places[i]), squareOf(held.lastSquares[i])));
            canvas_.rounded(chamber.inset(0.2 * view_.squareSize), 0.2 * view_.squareSize,
                            theme_.accent.faded(i == 0 ? 0.45 : 0.16));
        }
    }

    void drawWaiting(const ContainerContents& held) {
        const double dot = std::max(3.0, view_.squareSize * (pane_.board() != nullptr ? 0.2 : 0.36));
        if (view_.imagePixel > 0) {
            // From far away many dots share a pixel, so a sample of them looks the same.
            for (std::size_t i = 0; i < held.places.size(); i += 1 + held.places.size() / 4000)
                canvas_.disc(view_.middleOf(squareOf(held.places[i])), dot, theme_.accent);
            return;
        }
        Grid<int> counts(visible_.size);
        for (const Place place : held.places) {
            if (visible_.contains(squareOf(place))) ++counts[squareOf(place) - visible_.first];
        }
        for (const Square square : visible_) {
            const int count = counts[square - visible_.first];
            const Point middle = view_.middleOf(square);
            if (count == 1) canvas_.disc(middle, dot, theme_.accent);
            if (count < 2) continue;
            for (const double side : {-1.0, 1.0})
                canvas_.disc(middle + Point{0.44 * side * dot, 0}, 0.8 * dot, theme_.accent);
            if (hasRoomForText())
                canvas_.text(fmt::format("×{}", count), inCorners(square).cutBottom(textSize()),
                             {textSize(), true}, theme_.text, Align::right);
        }
    }

    double textSize() const { return std::max(10.0, view_.squareSize * 0.24); }
    Rect inCorners(Square square) const {
        return Rect::around(view_.middleOf(square), view_.squareSize)
            .inset(view_.squareSize * 0.13, view_.squareSize * 0.1);
    }

    /// In which order a solver visited it, or which set a generator has it in. 0 for none.
    std::uint32_t numberOn(Square square, std::int64_t clock) const {
        if (showsSets()) return roomNear(maze_, square) == square ? generator_->setOf(square).value_or(0) : 0;
        const std::uint32_t visit = pane_.playback()->painting(square).number;
        return visit <= clock ? visit : 0;
    }

    void drawNumbers() {
        const std::int64_t clock = pane_.playback()->paintClock();
        const std::int64_t highest =
            generator_ != nullptr ? maze_.size().squares() : pane_.playback()->lastPainting();
        const double width = canvas_.measure(std::string(std::to_string(highest).size(), '0'), {textSize()});
        const TextStyle style{textSize() * std::min(1.0, inCorners({}).width / width)};
        if (style.size < 9) return;
        for (const Square square : visible_) {
            const std::uint32_t number = numberOn(square, clock);
            if (number == 0 || !canvas_.clip().inset(-view_.squareSize).contains(view_.middleOf(square)))
                continue;
            canvas_.text(std::to_string(number), inCorners(square).cutTop(style.size), style, theme_.text,
                         pane_.graph() != nullptr ? Align::centre : Align::left);
        }
    }

    /// Round a large square it follows the sides, and so leaves the number clear.
    void drawRing(Square square) {
        if (hasRoomForText() && pane_.graph() == nullptr) {
            canvas_.outline(view_.rectOf(square).inset(view_.squareSize * 0.06), view_.squareSize * 0.16,
                            view_.squareSize * 0.05, theme_.accent);
        } else {
            canvas_.ring(view_.middleOf(square), markerSize(view_, 0.86),
                         markerSize(view_, hasRoomForText() ? 0.05 : 0.13), theme_.text);
        }
    }

    void drawChanges() {
        const StepReport& report = pane_.report();
        for (std::size_t i = 0; i < report.held.size() && view_.squareSize >= 12; ++i) {
            for (const Place place : report.changes[i].left) drawMark(squareOf(place), ContainerMove::left);
            for (const std::size_t position : report.changes[i].entered)
                drawMark(squareOf(report.held[i].places[position]), ContainerMove::entered);
        }
    }

    /// A step to a neighbour is marked on the side that it crosses.
    void drawFault(const StepFault& fault) {
        const Size size = maze_.size();
        const Square square{std::clamp(fault.square.column, -1, size.columns),
                            std::clamp(fault.square.row, -1, size.rows)};
        Point mark = view_.middleOf(size.clamp(square));
        if (fault.from) {
            const Point from = view_.middleOf(*fault.from);
            const bool isBeside = gridDistance(*fault.from, square) == 1;
            canvas_.line(from, isBeside ? view_.middleOf(square) : mark, markerSize(view_, 0.11),
                         theme_.finish);
            if (isBeside) mark = (from + view_.middleOf(square)) * 0.5;
        }
        drawFaultMark(canvas_, mark, std::max(14.0, 0.42 * view_.squareSize));
    }

    /// Each has its own corner, since a puzzle's square can leave and enter at once.
    void drawMark(Square square, ContainerMove containerMove) {
        const Point corner = Point{0.32, -0.32} *
                             (containerMove == ContainerMove::entered ? view_.squareSize : -view_.squareSize);
        if (visible_.contains(square))
            drawBadge(canvas_, view_.middleOf(square) + corner, std::max(11.0, view_.squareSize * 0.3),
                      containerMove);
    }

    Canvas& canvas_;
    const Theme& theme_;
    const Projection& view_;
    const Pane& pane_;
    const Level& problem_;
    const Generator* generator_; ///< Null for a solver.
    const Maze& maze_;
    Area visible_;
};

} // namespace

void drawPaneMaze(Canvas& canvas, const Projection& view, const Pane& pane, const Level& problem,
                  TextScale sized, SquareNumbers numbers) {
    if (canvas.clip().empty()) return;
    if (pane.playback() == nullptr) {
        drawBar(canvas, Rect::around(view.viewport.centre(), 200, 8), pane.shareRecorded());
        return;
    }
    PanePainter painter(canvas, view, pane, problem);
    if (pane.graph() == nullptr) drawRulers(canvas, view, painter.current(), sized);
    const Canvas::Clip clip(canvas, view.viewport.inset(2));
    painter.draw(numbers);
    if (pane.recording()) drawBar(canvas, view.viewport.inset(14, 2).cutBottom(4), pane.shareRecorded());
}

} // namespace clew
