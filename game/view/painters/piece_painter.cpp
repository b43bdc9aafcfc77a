#include "game/view/painters/piece_painter.hpp"

#include "game/view/painters/bridge_painter.hpp"
#include "game/view/painters/markers.hpp"
#include "game/view/painters/thread_painter.hpp"
#include "game/view/scenery/light.hpp"

namespace clew {
namespace {

constexpr double openDoorOpacity = 0.2;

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
        canvas.sprite(infoOf(piece).art.sprite, centre, size, openDoorOpacity);
        rise(infoOf(piece).art.sprite, 0, 0.9);
    }
}

void drawIce(Canvas& canvas, const Rect& square, const FloorPlan& plan) {
    const Theme& theme = canvas.theme();
    // A diagram's light walls would be lost on ice at its full brightness.
    canvas.sprite("ice", square, 0, !theme.flat ? 1 : theme.wall.green > 128 ? 0.42 : 0.9);
    if (!theme.flat && plan.dimming > 0) drawVeil(canvas, square, rgb(0x0a2c5c).faded(0.62 * plan.dimming));
}

/// The Minotaur is dark, and so is the usual flat floor.
void drawHalo(Canvas& canvas, Point centre, double size, double opacity) {
    canvas.disc(centre, size * 0.92, canvas.theme().finish.faded(0.42 * opacity));
}

void drawStanding(Canvas& canvas, const Rect& square, Piece piece, Switches on, const LockChange& change) {
    const PieceInfo& info = infoOf(piece);
    const bool shut = info.isShut(on);
    if (change.share < 1 && shut != info.isShut(change.before)) {
        drawMovingLock(canvas, square.centre(), square.width, piece,
                       smoothed(shut ? change.share : 1 - change.share));
        return;
    }
    const bool isKey = info.behaviour == Behaviour::turnsOn;
    if (!canvas.theme().flat && (shut || info.setsSwitch()))
        drawShadow(canvas, square.centre() + Point{0, 0.31 * square.width},
                   square.width * (isKey ? 0.6 : 0.8));
    drawPiece(canvas, square.centre(), square.width, piece, on);
}

} // namespace

void drawMinotaur(Canvas& canvas, Point centre, double squareSize, double crouch, bool isStuck) {
    const char* sprite = isStuck ? "minotaur-stuck" : "minotaur";
    if (canvas.theme().flat) {
        drawHalo(canvas, centre, squareSize, 1);
        canvas.sprite(sprite, centre, squareSize * infoOf(Piece::minotaur).art.size);
        return;
    }
    // On a dimmed floor a dark shadow would not set him off.
    canvas.disc(centre, squareSize * 0.86, rgb(0xffd9b8).faded(0.22));
    drawShadow(canvas, centre + Point{0, 0.34 * squareSize}, squareSize * 0.95);
    canvas.sprite(sprite,
                  Rect::around(centre + Point{0, (0.05 * crouch - 0.02) * squareSize},
                               squareSize * (0.98 + 0.1 * crouch), squareSize * (0.98 - 0.12 * crouch)),
                  0);
}

void drawPiece(Canvas& canvas, Point centre, double size, Piece piece, Switches on, double opacity) {
    const Theme& theme = canvas.theme();
    if (piece == Piece::landmark && theme.flat) {
        canvas.icon(Icon::star, centre, size * 0.6, theme.wall.faded(opacity));
        return;
    }
    if (piece == Piece::minotaur && theme.flat) drawHalo(canvas, centre, size, opacity);

    const PieceInfo& info = infoOf(piece);
    const bool hasChanged = !info.art.spriteWhenOn.empty() && on.has(info.whichSwitch);
    const bool isOpenDoor = info.isLock() && !info.isShut(on) && info.art.spriteWhenOn.empty();
    canvas.sprite(hasChanged ? info.art.spriteWhenOn : info.art.sprite, centre, size * info.art.size,
                  isOpenDoor ? openDoorOpacity * opacity : opacity);
    if (info.art.showsMark && size >= 20)
        canvas.text(std::string{markOf(piece)}, Rect::around(centre, size),
                    {std::max(9.0, size * 0.28), true}, rgb(0xffffff).faded(opacity), Align::centre);
}

void drawPieces(Canvas& canvas, const Projection& view, const FloorPlan& plan, PieceLayer layer) {
    if (plan.pieces == nullptr) return;
    const Area area = view.squaresIn(canvas.clip());
    const Switches on = plan.position.value_or(Position{}).switches;
    const auto end = plan.pieces->upper_bound(area.last());
    for (auto placed = plan.pieces->lower_bound(area.first); !area.empty() && placed != end; ++placed) {
        const auto [square, piece] = *placed;
        if ((piece == Piece::ice) != (layer == PieceLayer::floor) || !area.contains(square) ||
            !plan.isSeen(square))
            continue;
        const bool isTaken =
            infoOf(piece).behaviour == Behaviour::turnsOn && on.has(infoOf(piece).whichSwitch);
        if (piece == Piece::landmark || (piece == Piece::minotaur && plan.position) || isTaken) continue;
        if (piece == Piece::bridge || (piece == Piece::peg && plan.hasThreadOn(square))) continue;
        if (piece == Piece::ice) {
            drawIce(canvas, view.rectOf(square), plan);
            if (plan.inReach != nullptr)
                drawVeil(canvas, view.rectOf(square), washOfReach(canvas.theme(), plan, square));
        } else {
            drawStanding(canvas, view.rectOf(square), piece, on, plan.lockChange);
        }
    }
}

void drawKeyRing(Canvas& canvas, Rect row, const Pieces& pieces, Position position) {
    const std::vector<Piece> keys = keysIn(pieces);
    for (std::size_t number = keys.size(); number-- > 0;) {
        const Rect slot = row.cutRight(row.height, 4);
        const bool held = position.switches.has(infoOf(keys[number]).whichSwitch);
        if (held) canvas.rounded(slot, 6, canvas.theme().line);
        drawPiece(canvas, slot.centre(), slot.height * 1.15, keys[number], {}, held ? 1 : 0.25);
    }
}

} // namespace clew
