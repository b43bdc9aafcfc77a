#include "game/view/piece_painter.hpp"

namespace clew {
namespace {

constexpr auto spriteNames = std::to_array<Named<Piece>>({
    {"minotaur", Piece::minotaur},
    {"key-a", Piece::keyA},
    {"key-b", Piece::keyB},
    {"key-c", Piece::keyC},
    {"key-d", Piece::keyD},
    {"door-a", Piece::doorA},
    {"door-b", Piece::doorB},
    {"door-c", Piece::doorC},
    {"door-d", Piece::doorD},
    {"ice", Piece::ice},
    {"arrow-up", Piece::arrowUp},
    {"arrow-right", Piece::arrowRight},
    {"arrow-down", Piece::arrowDown},
    {"arrow-left", Piece::arrowLeft},
});

std::string_view spriteOf(Piece piece, Position position) {
    if (piece == Piece::lever) return position.gatesFlipped ? "lever-pulled" : "lever";
    if (kindOf(piece) == PieceKind::gates) return isShut(piece, position) ? "gate-shut" : "gate-open";
    return kindOf(piece) == PieceKind::portals ? "portal" : nameOf(spriteNames, piece);
}

} // namespace

void drawPiece(Canvas& canvas, Point centre, double size, Piece piece, Position position, double opacity) {
    const Theme& theme = canvas.theme();
    if (piece == Piece::landmark) {
        canvas.icon(Icon::star, centre, size * 0.6, theme.wall.faded(opacity));
        return;
    }
    // He is dark, and so is the usual floor.
    if (piece == Piece::minotaur) canvas.disc(centre, size * 0.92, theme.finish.faded(0.42 * opacity));

    const bool isOpenDoor = numberAmong(doorPieces, piece) && !isShut(piece, position);
    const double share = piece == Piece::ice || kindOf(piece) == PieceKind::portals ? 1 : 0.9;
    canvas.sprite(spriteOf(piece, position), centre, size * share, isOpenDoor ? 0.2 * opacity : opacity);
    if (kindOf(piece) == PieceKind::portals && size >= 20)
        canvas.text(std::string{markOf(piece)}, Rect::around(centre, size),
                    {std::max(9.0, size * 0.28), true}, rgb(0xffffff).faded(opacity), Align::centre);
}

void drawPieces(Canvas& canvas, const Projection& view, const Scene& scene, PieceLayer layer) {
    if (scene.pieces == nullptr) return;
    const Area area = view.squaresIn(canvas.clip());
    const Position position = scene.position.value_or(Position{});
    // Light walls would be lost on ice at its full brightness.
    const double iceOpacity = canvas.theme().wall.green > 128 ? 0.42 : 0.9;

    const auto end = scene.pieces->upper_bound(area.last());
    for (auto placed = scene.pieces->lower_bound(area.first); !area.empty() && placed != end; ++placed) {
        const auto [square, piece] = *placed;
        if ((piece == Piece::ice) != (layer == PieceLayer::floor) || !area.contains(square) ||
            !scene.isSeen(square))
            continue;
        const std::optional<std::size_t> key = numberAmong(keyPieces, piece);
        if (piece == Piece::landmark || (piece == Piece::minotaur && scene.position) ||
            (key && position.holdsKey(*key)))
            continue;
        drawPiece(canvas, view.middleOf(square), view.cell, piece, position,
                  piece == Piece::ice ? iceOpacity : 1);
    }
}

void drawKeyRing(Canvas& canvas, Rect row, const Pieces& pieces, Position position) {
    for (std::size_t number = keyPieces.size(); number-- > 0;) {
        if (squaresOf(pieces, keyPieces.at(number)).empty()) continue;
        const Rect slot = row.cutRight(row.height, 4);
        const bool held = position.holdsKey(number);
        if (held) canvas.rounded(slot, 6, canvas.theme().line);
        drawPiece(canvas, slot.centre(), slot.height * 1.15, keyPieces.at(number), {}, held ? 1 : 0.25);
    }
}

void drawWaypoints(Canvas& canvas, const Projection& view, std::span<const Waypoint> waypoints, Color color,
                   bool numbered) {
    const auto pointOfStop = [&](const Waypoint& stop) { return view.pointOf({stop.x, stop.y}); };
    const double thickness = canvas.snapped(std::clamp(view.cell * 0.04, 1.6, 4.0));
    for (std::size_t i = 1; i < waypoints.size(); ++i) {
        if (!waypoints[i].byPortal)
            canvas.line(pointOfStop(waypoints[i - 1]), pointOfStop(waypoints[i]), thickness, color);
    }
    if (!numbered) return;

    for (const Waypoint& stop : waypoints) {
        if (stop.number == 0) continue;
        const double size = std::min(view.cell * stop.room - 1, std::max(view.cell * 0.38, 18.0));
        const Rect badge = Rect::around(pointOfStop(stop), size);
        canvas.rounded(badge.inset(-1.5), stop.waits ? 3 : size, canvas.theme().onAccent);
        canvas.rounded(badge, stop.waits ? 2 : size, color);
        const double letters =
            std::min(size * 0.66, size * 1.3 / static_cast<double>(std::to_string(stop.number).size()));
        if (letters >= 7)
            canvas.text(std::to_string(stop.number), badge.inset(-4, 0), {letters, true},
                        canvas.theme().onAccent, Align::centre);
    }
}

} // namespace clew
