#include "engine/puzzle/mutator.hpp"

namespace clew {

bool isNeededByOthers(const Pieces& pieces, Square square) {
    const Piece piece = pieceAt(pieces, square);
    const PieceInfo& info = infoOf(piece);
    const auto dependsOnIt = [&](const auto& placed) {
        return infoOf(placed.second).isLock() && infoOf(placed.second).whichSwitch == info.whichSwitch;
    };
    return info.setsSwitch() && squaresOf(pieces, piece).size() == 1 &&
           std::ranges::any_of(pieces, dependsOnIt);
}

void Mutator::change(Level& level) {
    // Only a thread costs this throw of the dice. Made puzzles depend on that.
    if (std::ranges::count(kinds_, PieceKind::thread) > 0 && random_.below(12) == 0) {
        changeThread(level);
        return;
    }
    const int roll = kinds_.empty() ? 0 : random_.below(10);
    if (roll < 5) {
        toggleWall(level);
    } else if (roll < 8) {
        movePiece(level);
    } else if (roll < 9) {
        addPiece(level, kinds_[random_.below(kinds_.size())]);
    } else {
        takePiece(level);
    }
}

bool Mutator::isFree(const Level& level, Square square) const {
    return mayTouch(square) && !level.maze.isRock(square) && !level.maze.isEnd(square) &&
           !level.details.pieces.contains(square);
}

std::optional<Square> Mutator::freeSquare(const Level& level) {
    for (int attempt = 0; attempt < 12; ++attempt) {
        if (const Square square = anySquare(); isFree(level, square)) return square;
    }
    return std::nullopt;
}

bool Mutator::put(Level& level, Piece piece, std::optional<Square> wanted) {
    const std::optional<Square> square = wanted && isFree(level, *wanted) ? wanted : freeSquare(level);
    if (square) level.details.pieces[*square] = piece;
    return square.has_value();
}

/// The kind is drawn first, or a floor of ice would get all the attention.
std::optional<Square> Mutator::anyPiece(const Level& level) {
    const PieceKind kind = kinds_[random_.below(kinds_.size())];
    std::vector<Square> found;
    for (const auto& [square, piece] : level.details.pieces) {
        if (kindOf(piece) == kind && mayTouch(square)) found.push_back(square);
    }
    return found.empty() ? std::nullopt : std::optional(found[random_.below(found.size())]);
}

void Mutator::toggleWall(Level& level) {
    Maze& maze = level.maze;
    const Square square = anySquare();
    if (maze.style() == Style::blocks) {
        const bool isInside = everySquare(maze.size()).grown(-1).contains(square);
        if (isInside && !maze.isEnd(square) && !level.details.pieces.contains(square))
            maze.setSolid(square, !maze.isSolid(square));
        return;
    }
    const Direction side = random_.oneOf(Sides::all());
    if (mayTouch(next(square, side))) maze.setOpen(square, side, !maze.isOpen(square, side));
}

void Mutator::movePiece(Level& level) {
    const std::optional<Square> from = anyPiece(level);
    if (!from) return;
    const std::optional<Square> to =
        random_.coin() ? next(*from, random_.oneOf(Sides::all())) : freeSquare(level);
    if (!to || !isFree(level, *to)) return;
    Pieces& pieces = level.details.pieces;
    pieces[*to] = pieces.extract(*from).mapped();
}

void Mutator::moveEnd(Level& level) {
    const bool movesStart = random_.coin();
    const Square from = movesStart ? level.maze.start() : level.maze.finish();
    const Square to = random_.coin() ? next(from, random_.oneOf(Sides::all())) : anySquare();
    if (!mayTouch(to) || level.maze.isRock(to) || level.maze.isEnd(to)) return;

    // A piece that is in the way changes places with it.
    if (auto piece = level.details.pieces.extract(to)) level.details.pieces[from] = piece.mapped();
    if (movesStart) {
        level.maze.setStart(to);
    } else {
        level.maze.setFinish(to);
    }
}

void Mutator::addPiece(Level& level, PieceKind kind, std::optional<Square> wanted) {
    Pieces& pieces = level.details.pieces;
    if (kind == PieceKind::thread) {
        changeThread(level);
        return;
    }
    // The dice are thrown only where there is a choice. Made puzzles depend on that.
    const auto pick = [this](const auto& choices) -> const auto& {
        return choices[choices.size() > 1 ? random_.below(choices.size()) : 0];
    };
    const auto& [needs, oneOf] = pick(infoOf(kind).maker.additions);
    if (needs != Piece::none && squaresOf(pieces, needs).empty() && !put(level, needs)) return;
    if (oneOf.empty()) return;

    const Piece piece = pick(oneOf);
    if (infoOf(piece).behaviour != Behaviour::teleports) {
        put(level, pointOf(piece) ? arrowPointing(random_.oneOf(Sides::all())) : piece, wanted);
    } else if (const std::optional<Piece> portal = unusedPortal(pieces);
               portal && put(level, *portal, wanted) && !put(level, *portal)) {
        removePiece(pieces, squaresOf(pieces, *portal).front());
    }
}

/// It gains or loses a link or two. A way round is always two steps longer, so one link is often no change.
void Mutator::changeThread(Level& level) {
    int& links = level.details.threadLinks;
    const int step = 1 + random_.below(2);
    links = std::clamp(links + (random_.coin() ? step : -step), 1, Details::longestThread);
}

void Mutator::takePiece(Level& level) {
    Pieces& pieces = level.details.pieces;
    const std::optional<Square> square = anyPiece(level);
    if (!square || pieces.at(*square) == Piece::minotaur || isNeededByOthers(pieces, *square)) return;
    const bool twinIsOutOfReach = kindOf(pieces.at(*square)) == PieceKind::portals &&
                                  !std::ranges::all_of(squaresOf(pieces, pieces.at(*square)),
                                                       [&](Square end) { return mayTouch(end); });
    if (!twinIsOutOfReach) removePiece(pieces, *square);
}

} // namespace clew
