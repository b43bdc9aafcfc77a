#pragma once

#include "game/ui/drawing/canvas.hpp"

// Colours and badges that are drawn both on the maze and in the container's row below it.
namespace clew {

/// A second stack starts from F, and has F's colour.
inline Color accentOf(const Theme& theme, std::size_t container) {
    return container == 0 ? theme.accent : theme.finish;
}

/// Whether a square has just entered the container or just left it.
enum class ContainerMove : std::uint8_t { entered, left };

inline Color colorOf(const Theme& theme, ContainerMove containerMove) {
    return containerMove == ContainerMove::entered ? theme.start : theme.rival;
}

/// A student's wrong step.
inline void drawFaultMark(Canvas& canvas, Point centre, double size) {
    canvas.disc(centre, size + 3, canvas.theme().background);
    canvas.disc(centre, size, canvas.theme().finish);
    canvas.icon(Icon::cross, centre, 0.66 * size, canvas.theme().onAccent);
}

/// A plus or a minus on a disc. As a letter before "2, 0", the minus would read as part of the number.
inline void drawBadge(Canvas& canvas, Point centre, double size, ContainerMove containerMove) {
    const double bar = canvas.snapped(0.14 * size);
    canvas.disc(centre, size, colorOf(canvas.theme(), containerMove));
    canvas.fill(Rect::around(centre, 0.6 * size, bar), canvas.theme().onAccent);
    if (containerMove == ContainerMove::entered)
        canvas.fill(Rect::around(centre, bar, 0.6 * size), canvas.theme().onAccent);
}

} // namespace clew
