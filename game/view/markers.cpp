#include "game/view/markers.hpp"

#include <array>

namespace clew {
namespace {

void drawLetter(Canvas& canvas, std::string_view letter, Point centre, double size) {
    if (size >= 11)
        canvas.text(letter, Rect::around(centre, 2 * size), {size * 0.64, true}, canvas.theme().onAccent,
                    Align::centre);
}

} // namespace

void drawStart(Canvas& canvas, const Projection& view, Square square, double opacity) {
    const double size = markerSize(view, 0.68);
    canvas.disc(view.middleOf(square), size, canvas.theme().start.faded(opacity));
    drawLetter(canvas, "S", view.middleOf(square), size);
}

void drawFinish(Canvas& canvas, const Projection& view, Square square, double opacity) {
    const double size = markerSize(view, 0.66);
    canvas.rounded(Rect::around(view.middleOf(square), size), size * 0.18,
                   canvas.theme().finish.faded(opacity));
    drawLetter(canvas, "F", view.middleOf(square), size);
}

void drawEnds(Canvas& canvas, const Projection& view, const Maze& maze) {
    const Canvas::Clip clip(canvas, view.viewport);
    drawFinish(canvas, view, maze.finish());
    drawStart(canvas, view, maze.start());
}

void drawLandmarks(Canvas& canvas, const Projection& view, const Pieces& pieces, Color color) {
    static constexpr std::array symbols{Icon::star,    Icon::moon, Icon::triangle,
                                        Icon::hexagon, Icon::plus, Icon::ring};
    for (std::size_t i = 0; const Square square : squaresOf(pieces, Piece::landmark))
        canvas.icon(symbols.at(i++ % symbols.size()), view.middleOf(square), markerSize(view, 0.6), color);
}

void drawBall(Canvas& canvas, Point centre, double diameter) {
    const Theme& theme = canvas.theme();
    canvas.disc(centre, diameter * 1.45, theme.thread.faded(0.18));
    canvas.disc(centre, diameter, theme.thread);
    if (diameter >= 12) canvas.icon(Icon::windings, centre, diameter, theme.onAccent.faded(0.4));
}

} // namespace clew
