#include "game/pictures/piece_drawing.hpp"

#include "game/pictures/art.hpp"

namespace clew {
namespace {

constexpr Ink iceInk{0.80, 0.92, 0.98};
constexpr Ink glintInk{0.26, 0.34, 0.42};
constexpr Ink paleHideInk{0.72, 0.56, 0.53};
constexpr Ink woodInk{0.42, 0.27, 0.10};
constexpr Ink portalInk{0.36, 0.18, 0.70};
constexpr std::array<Ink, 4> lockInks{
    {{0.80, 0.16, 0.26}, {0.10, 0.38, 0.78}, {0.48, 0.26, 0.78}, {0.08, 0.52, 0.26}}};

SymbolPen symbolPenFor(Pen& pen, Square square, Placement placement) {
    return {pen, placement.middleOf(square), placement.square};
}

void drawKeyOrDoor(const SymbolPen& pen, Piece piece) {
    const Ink ink = lockInks.at(static_cast<std::size_t>(infoOf(piece).whichSwitch));
    if (infoOf(piece).isLock()) {
        pen.box(ink, 0.68);
        pen.letter(paperInk, markOf(piece), {}, 1);
        return;
    }

    pen.line(ink, 0.14, {{0, 0}, {0.7, 0}, {0.7, 0.3}});
    pen.line(ink, 0.14, {{0.42, 0}, {0.42, 0.24}});
    pen.circle(ink, {-0.34, 0}, 0.42);
    pen.letter(paperInk, markOf(piece), {-0.34, -0.03}, 0.64);
}

void drawLeverOrGate(const SymbolPen& pen, Piece piece) {
    if (piece == Piece::lever) {
        pen.line(darkInk, 0.2, {{-0.45, 0.5}, {0.45, 0.5}});
        pen.line(darkInk, 0.12, {{0, 0.5}, {0.3, -0.3}});
        pen.circle(darkInk, {0.3, -0.35}, 0.2);
        return;
    }
    pen.box(darkInk, 0.66, 0.06);
    for (const double x : {-0.36, 0.0, 0.36}) {
        if (piece == Piece::shutGate) pen.line(darkInk, 0.16, {{x, -0.6}, {x, 0.6}});
        if (piece == Piece::openGate) pen.circle(darkInk, {x, 0.42}, 0.08);
    }
}

/// As on a map: a planked deck between two rails, over a road that runs the other way.
void drawBridge(const SymbolPen& pen) {
    pen.line(paperInk, 0.72, {{-0.4, 0}, {0.4, 0}}); // it hides what passes under
    for (const double x : {-0.48, -0.24, 0.0, 0.24, 0.48}) pen.line(woodInk, 0.04, {{x, -0.36}, {x, 0.36}});
    for (const double side : {-1.0, 1.0}) {
        pen.line(woodInk, 0.12,
                 {{-0.8, 0.56 * side}, {-0.6, 0.36 * side}, {0.6, 0.36 * side}, {0.8, 0.56 * side}});
        for (const double x : {-0.32, 0.32}) pen.line(darkInk, 0.07, {{x, 0.54 * side}, {x, 0.82 * side}});
    }
}

void drawSymbol(const SymbolPen& pen, Piece piece, PieceKind kind) {
    switch (kind) {
    case PieceKind::minotaur: drawMinotaurArt(pen.part({}, 0.8)); break;
    case PieceKind::keys: drawKeyOrDoor(pen, piece); break;
    case PieceKind::gates: drawLeverOrGate(pen, piece); break;
    case PieceKind::ice:
        pen.box(iceInk, 1);
        // Dark enough that neither a photocopier nor the picture reader takes it for bare floor.
        pen.line(glintInk, 0.13, {{-0.62, 0.1}, {0.1, -0.62}});
        pen.line(glintInk, 0.13, {{0.05, 0.6}, {0.6, 0.05}});
        break;
    case PieceKind::arrows: {
        const Square way = next({}, pointOf(piece).value());
        const auto turned = [&](double ahead, double aside) {
            return PagePoint{ahead * way.column - aside * way.row, ahead * way.row + aside * way.column};
        };
        pen.line(darkInk, 0.14, {turned(-0.55, 0), turned(0.5, 0)});
        pen.line(darkInk, 0.14, {turned(0.12, -0.42), turned(0.55, 0), turned(0.12, 0.42)});
        break;
    }
    case PieceKind::portals:
        pen.circle(portalInk, {}, 0.68, 0.07);
        pen.circle(portalInk, {}, 0.52, 0.07);
        pen.letter(portalInk, markOf(piece), {}, 0.72);
        break;
    case PieceKind::thread: break; // it has no piece
    case PieceKind::pegs:
        // Wider than the ball's dot, which would hide it.
        pen.circle(woodInk, {}, 0.54);
        pen.circle(paperInk, {}, 0.38, 0.07);
        break;
    case PieceKind::bridges: drawBridge(pen); break;
    }
}

} // namespace

void drawPieceSymbols(Pen& pen, const Pieces& pieces, Placement placement) {

    for (const auto& [square, piece] : pieces) {
        if (const std::optional<PieceKind> kind = kindOf(piece))
            drawSymbol(symbolPenFor(pen, square, placement), piece, *kind);
    }
}

void drawRuling(Pen& pen, const Level& level, Placement placement) {
    const Size size = level.maze.size();
    for (int column = 1; column < size.columns; ++column) {
        pen.moveTo(placement.pointAt(column, 0));
        pen.lineTo(placement.pointAt(column, size.rows));
    }
    for (int row = 1; row < size.rows; ++row) {
        pen.moveTo(placement.pointAt(0, row));
        pen.lineTo(placement.pointAt(size.columns, row));
    }
    pen.draw({{0.8, 0.8, 0.8}, placement.square * 0.012});
    for (const Square square : everySquare(size)) {
        if (level.isRock(square))
            pen.rectangle(placement.pointAt(square.column, square.row), placement.square, placement.square);
    }
    pen.draw({{0.8, 0.8, 0.8}, 0});
}

void drawSymbolOfKind(Pen& pen, PieceKind kind, PagePoint middle, double side) {
    const SymbolPen symbol(pen, middle, side);
    drawSymbol(symbol, infoOf(kind).rule.pictures.front(), kind);
    if (kind != PieceKind::thread) return;
    symbol.line(routeInk, 0.16, {{-0.7, 0.55}, {-0.7, -0.4}, {-0.1, -0.4}, {-0.1, 0.4}, {0.5, 0.4}});
    symbol.circle(routeInk, {0.5, 0.4}, 0.36);
}

void drawMinotaurOutline(Pen& pen, Square square, Placement placement) {
    const SymbolPen symbol = symbolPenFor(pen, square, placement);
    symbol.circle(paleHideInk, {0, 0.12}, 0.52, 0.08);
    symbol.letter(paleHideInk, markOf(Piece::minotaur), {0, 0.12}, 0.7);
}

} // namespace clew
