#include "game/pictures/stage_strip.hpp"

#include "engine/puzzle/move_strokes.hpp"
#include "game/pictures/art.hpp"
#include "game/pictures/piece_drawing.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

constexpr std::size_t mostStages = 40;
constexpr double keyHeight = 16;
constexpr Ink threadInk{1, 0.74, 0.74};
constexpr Ink markInk{0.80, 0.10, 0.10};

/// The pieces as they stand in a position, without the Minotaur.
Pieces piecesAt(const Pieces& pieces, const Position& now) {
    Pieces standing;
    for (const auto& [square, piece] : pieces) {
        const PieceInfo& info = infoOf(piece);
        const bool isGone = kindOf(piece) == PieceKind::keys && now.switches.has(info.whichSwitch);
        if (isGone || piece == Piece::minotaur) continue;
        const bool isGate = kindOf(piece) == PieceKind::gates && info.isLock();
        standing[square] = !isGate ? piece : info.isShut(now.switches) ? Piece::shutGate : Piece::openGate;
    }
    return standing;
}

void drawThread(Pen& pen, const std::vector<Square>& squares, Placement placement) {
    for (std::size_t i = 1; i < squares.size(); ++i) {
        pen.moveTo(placement.middleOf(squares[i - 1]));
        pen.lineTo(placement.middleOf(squares[i]));
    }
    pen.draw({threadInk, 0.34 * placement.square, LineStyle::Cap::round});
}

void drawStrokes(Pen& pen, std::span<const MoveStroke> strokes, bool passUnder, Placement placement) {
    for (const MoveStroke& stroke : strokes) {
        if (stroke.passesUnder != passUnder) continue;
        pen.moveTo(placement.pointAt(stroke.from.x, stroke.from.y));
        pen.lineTo(placement.pointAt(stroke.to.x, stroke.to.y));
    }
    pen.draw({routeInk, 0.055 * placement.square, LineStyle::Cap::round});
}

/// What the sentence calls "this" or "here".
void drawSubject(Pen& pen, const Stage& stage, Placement placement) {
    const double x = stage.subject.column + 0.5;
    const double y = stage.subject.row + 0.5;
    for (const Direction side : directions) {
        if (!stage.barred.has(side)) continue;
        const Square out = next({}, side);
        pen.moveTo(
            placement.pointAt(x + 0.5 * out.column - 0.4 * out.row, y + 0.5 * out.row - 0.4 * out.column));
        pen.lineTo(
            placement.pointAt(x + 0.5 * out.column + 0.4 * out.row, y + 0.5 * out.row + 0.4 * out.column));
    }
    if (stage.barred.empty())
        pen.rectangle(placement.pointAt(x - 0.43, y - 0.43), 0.86 * placement.square,
                      0.86 * placement.square);
    pen.draw({markInk, (stage.barred.empty() ? 0.05 : 0.18) * placement.square, LineStyle::Cap::round});
}

} // namespace

StageStrip::StageStrip(const Level& level, const Moves& win)
    : level_(level), board_(level), stages_(stagesOf(board_, board_.start(), win)) {
    // A win that only `stack` found may have thousands.
    if (stages_.size() <= mostStages) return;
    Stage& rest = stages_[mostStages - 1];
    Stage last = stages_.back();
    last.sentence = "Go on to F";
    last.from = rest.from;
    last.moves.clear();
    for (const Stage& stage : std::span(stages_).subspan(mostStages - 1))
        last.moves.insert(last.moves.end(), stage.moves.begin(), stage.moves.end());
    rest = std::move(last);
    stages_.resize(mostStages);
}

/// The height of a line of text, in squares. It grows with the board, so that it stays legible as that
/// shrinks.
double StageStrip::unit() const {
    return std::max(level_.maze.size().columns, 5) / 11.0;
}

PagePoint StageStrip::panelSize() const {
    const Size size = level_.maze.size();
    return {12.5 * unit(), size.rows + 3.6 * unit()};
}

PagePoint StageStrip::naturalSize() const {
    const auto columns = std::min<std::size_t>(stages_.size(), stages_.size() > 16 ? 6 : 4);
    const double square = std::max(4.0, 380 / panelSize().x);
    return {static_cast<double>(columns) * panelSize().x * square,
            static_cast<double>(rowsFor(columns)) * panelSize().y * square + keyHeight};
}

double StageStrip::draw(Pen& pen, PagePoint corner, PagePoint size, const Progress& progress) const {
    const auto squareFor = [&](std::size_t columns) {
        return std::min({size.x / static_cast<double>(columns) / panelSize().x,
                         (size.y - keyHeight) / static_cast<double>(rowsFor(columns)) / panelSize().y, 72.0});
    };
    std::size_t columns = 1;
    for (std::size_t tried = 2; tried <= stages_.size(); ++tried) {
        if (squareFor(tried) >= squareFor(columns)) columns = tried;
    }
    const double square = squareFor(columns);
    const PagePoint panel{panelSize().x * square, panelSize().y * square};
    const double left = corner.x + (size.x - static_cast<double>(columns) * panel.x) / 2;
    const double line = unit() * square;

    for (std::size_t i = 0; i < stages_.size(); ++i) {
        progress(static_cast<double>(i) / static_cast<double>(stages_.size()));
        const std::size_t row = i / columns;
        const double middle = left + (static_cast<double>(i % columns) + 0.5) * panel.x;
        const double top = corner.y + static_cast<double>(row) * panel.y;
        const Stage& stage = stages_[i];
        drawStage(pen, stage, {{middle - square * level_.maze.size().columns / 2, top}, square});
        const double bottom = top + square * level_.maze.size().rows;
        pen.text(fmt::format("{}. {}", i + 1, stage.sentence), {middle, bottom + 1.2 * line},
                 {0.7 * line, darkInk, false, panel.x - 0.5 * line});
        constexpr std::size_t mostLetters = 25;
        const std::span moves = std::span(stage.moves).first(std::min(stage.moves.size(), mostLetters));
        pen.text(spacedLettersOf(moves) + (moves.size() < stage.moves.size() ? " \u2026" : ""),
                 {middle, bottom + 2.2 * line}, {0.7 * line, dimInk, false, panel.x - 0.5 * line});
    }
    const double height = static_cast<double>(rowsFor(columns)) * panel.y;
    pen.text(board_.hasMinotaur() ? "The ball ends on the dot. A pale M is where he began, and a red bar is "
                                    "what stops him. W is a wait."
                                  : "The ball ends on the dot.",
             {corner.x + size.x / 2, corner.y + height + keyHeight / 2},
             {std::clamp(0.6 * line, 7.0, 14.0), dimInk, false, size.x});
    return height + keyHeight;
}

/// The ball, the thread and the Minotaur are as they end up, and the pieces as they began.
void StageStrip::drawStage(Pen& pen, const Stage& stage, Placement placement) const {
    const std::vector<MoveStroke> strokes = strokesOf(board_, stage.from, stage.moves);
    const Pieces pieces = piecesAt(level_.details.pieces, stage.from);
    const auto drawOnly = [&](const auto& isWanted) {
        Pieces some = pieces;
        std::erase_if(some, [&](const auto& placed) { return !isWanted(placed.second); });
        drawPieceSymbols(pen, some, placement);
    };
    drawOnly([](Piece piece) { return piece == Piece::ice; });
    drawThread(pen, board_.squaresOfThread(stage.to), placement);
    drawOnly([](Piece piece) { return piece != Piece::ice && piece != Piece::bridge; });
    drawRuling(pen, level_, placement);
    drawMaze(pen, level_, {}, placement, Entrances(level_, false), ignoreProgress);

    if (stage.from.minotaur != stage.to.minotaur)
        drawMinotaurOutline(pen, board_.squareOf(stage.from.minotaur), placement);
    if (board_.hasMinotaur())
        drawPieceSymbols(pen, {{board_.squareOf(stage.to.minotaur), Piece::minotaur}}, placement);
    if (stage.goal != Stage::Goal::finish) drawSubject(pen, stage, placement);

    drawStrokes(pen, strokes, true, placement);
    drawOnly([](Piece piece) { return piece == Piece::bridge; });
    drawStrokes(pen, strokes, false, placement);

    drawFlagArt({pen, placement.middleOf(level_.maze.finish()), 0.7 * placement.square});
    if (stage.goal == Stage::Goal::finish) return;
    pen.circle(placement.middleOf(board_.squareOf(stage.to.player)), 0.2 * placement.square);
    pen.draw({routeInk, 0});
}

} // namespace clew
