#include "game/view/painters/piece_painter.hpp"

#include "game/view/painters/markers.hpp"
#include "game/view/scenery/light.hpp"

namespace clew {
namespace {

constexpr auto spriteNames = std::to_array<Named<Piece>>({
    {"minotaur", Piece::minotaur},
    {"brazier-lit", Piece::landmark},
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

constexpr double openDoorOpacity = 0.2;

std::string_view spriteOf(Piece piece, Position position) {
    if (piece == Piece::lever) return position.gatesFlipped ? "lever-pulled" : "lever";
    if (kindOf(piece) == PieceKind::gates) return isShut(piece, position) ? "gate-shut" : "gate-open";
    return kindOf(piece) == PieceKind::portals ? "portal" : nameOf(spriteNames, piece);
}

/// A door sinks into the floor, and a gate's spikes rise from it. `raised` is from 0 to 1.
void drawMovingLock(Canvas& canvas, Point centre, double squareSize, Piece piece, double raised) {
    const double size = 0.9 * squareSize;
    const Rect box = Rect::around(centre, size);
    const auto rise = [&](std::string_view sprite, double down, double foot) {
        const Canvas::Clip aboveTheFloor(canvas, {box.x, box.y, size, (down + foot) * size});
        canvas.sprite(sprite, box.moved({0, (down + foot * (1 - raised)) * size}), 0);
    };
    if (kindOf(piece) == PieceKind::gates) {
        canvas.sprite("gate-open", centre, size);
        for (const double row : {0.0, 0.34}) rise("gate-spikes", row, 0.43);
    } else {
        canvas.sprite(nameOf(spriteNames, piece), centre, size, openDoorOpacity);
        rise(nameOf(spriteNames, piece), 0, 0.9);
    }
}

void drawIce(Canvas& canvas, const Rect& square, const FloorPlan& plan) {
    const Theme& theme = canvas.theme();
    // A diagram's light walls would be lost on ice at its full brightness.
    canvas.sprite("ice", square, 0, !theme.flat ? 1 : theme.wall.green > 128 ? 0.42 : 0.9);
    if (!theme.flat && plan.dimming > 0) drawVeil(canvas, square, rgb(0x0a2c5c).faded(0.62 * plan.dimming));
}

void drawStanding(Canvas& canvas, const Rect& square, Piece piece, Position position,
                  const LockChange& change) {
    const bool shut = isShut(piece, position);
    if (change.share < 1 && shut != isShut(piece, change.before)) {
        drawMovingLock(canvas, square.centre(), square.width, piece,
                       smoothed(shut ? change.share : 1 - change.share));
        return;
    }
    const bool isKey = numberAmong(keyPieces, piece).has_value();
    if (!canvas.theme().flat && (isKey || shut || piece == Piece::lever))
        drawShadow(canvas, square.centre() + Point{0, 0.31 * square.width},
                   square.width * (isKey ? 0.6 : 0.8));
    drawPiece(canvas, square.centre(), square.width, piece, position);
}

} // namespace

void drawMinotaur(Canvas& canvas, Point centre, double squareSize, double crouch) {
    if (canvas.theme().flat) {
        drawPiece(canvas, centre, squareSize, Piece::minotaur);
        return;
    }
    // On a dimmed floor a dark shadow would not set him off.
    canvas.disc(centre, squareSize * 0.86, rgb(0xffd9b8).faded(0.22));
    drawShadow(canvas, centre + Point{0, 0.34 * squareSize}, squareSize * 0.95);
    canvas.sprite("minotaur",
                  Rect::around(centre + Point{0, (0.05 * crouch - 0.02) * squareSize},
                               squareSize * (0.98 + 0.1 * crouch), squareSize * (0.98 - 0.12 * crouch)),
                  0);
}

void drawPiece(Canvas& canvas, Point centre, double size, Piece piece, Position position, double opacity) {
    const Theme& theme = canvas.theme();
    if (piece == Piece::landmark && theme.flat) {
        canvas.icon(Icon::star, centre, size * 0.6, theme.wall.faded(opacity));
        return;
    }
    // He is dark, and so is the usual flat floor.
    if (piece == Piece::minotaur && theme.flat)
        canvas.disc(centre, size * 0.92, theme.finish.faded(0.42 * opacity));

    const bool isOpenDoor = numberAmong(doorPieces, piece) && !isShut(piece, position);
    const double share = piece == Piece::ice || kindOf(piece) == PieceKind::portals ? 1 : 0.9;
    canvas.sprite(spriteOf(piece, position), centre, size * share,
                  isOpenDoor ? openDoorOpacity * opacity : opacity);
    if (kindOf(piece) == PieceKind::portals && size >= 20)
        canvas.text(std::string{markOf(piece)}, Rect::around(centre, size),
                    {std::max(9.0, size * 0.28), true}, rgb(0xffffff).faded(opacity), Align::centre);
}

void drawPieces(Canvas& canvas, const Projection& view, const FloorPlan& plan, PieceLayer layer) {
    if (plan.pieces == nullptr) return;
    const Area area = view.squaresIn(canvas.clip());
    const Position position = plan.position.value_or(Position{});
    const auto end = plan.pieces->upper_bound(area.last());
    for (auto placed = plan.pieces->lower_bound(area.first); !area.empty() && placed != end; ++placed) {
        const auto [square, piece] = *placed;
        if ((piece == Piece::ice) != (layer == PieceLayer::floor) || !area.contains(square) ||
            !plan.isSeen(square))
            continue;
        const std::optional<std::size_t> key = numberAmong(keyPieces, piece);
        if (piece == Piece::landmark || (piece == Piece::minotaur && plan.position) ||
            (key && position.holdsKey(*key)))
            continue;
        if (piece == Piece::ice) {
            drawIce(canvas, view.rectOf(square), plan);
        } else {
            drawStanding(canvas, view.rectOf(square), piece, position, plan.lockChange);
        }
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
    const double thickness = canvas.snapped(std::clamp(view.squareSize * 0.04, 1.6, 4.0));
    const Color ink = canvas.theme().flat ? canvas.theme().onAccent : rgb(0x4a2408);
    const auto drawLines = [&](double width, Color lineColor) {
        for (std::size_t i = 1; i < waypoints.size(); ++i) {
            if (!waypoints[i].byPortal)
                canvas.line(pointOfStop(waypoints[i - 1]), pointOfStop(waypoints[i]), width, lineColor);
        }
    };
    if (!canvas.theme().flat) drawLines(thickness + 2 * canvas.snapped(1), ink);
    drawLines(thickness, color);
    if (!numbered) return;

    for (const Waypoint& stop : waypoints) {
        if (stop.number == 0) continue;
        const double size = std::min(view.squareSize * stop.room - 1, std::max(view.squareSize * 0.38, 18.0));
        const Rect badge = Rect::around(pointOfStop(stop), size);
        canvas.rounded(badge.inset(-1.5), stop.waits ? 3 : size, ink);
        canvas.rounded(badge, stop.waits ? 2 : size, color);
        const double letters =
            std::min(size * 0.66, size * 1.3 / static_cast<double>(std::to_string(stop.number).size()));
        if (letters >= 7)
            canvas.text(std::to_string(stop.number), badge.inset(-4, 0), {letters, true}, ink, Align::centre);
    }
}

} // namespace clew
