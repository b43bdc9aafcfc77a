#include "engine/puzzle/harder.hpp"

#include "engine/analysis/analysis.hpp"
#include "engine/puzzle/mutator.hpp"
#include "engine/puzzle/survey.hpp"

#include <cmath>

namespace clew {
namespace {

/// Rates changed copies of one level.
class Rater {
public:
    Rater(const Level& original, Budget& budget) : isPuzzle_(original.isPuzzle()), budget_(budget) {
        if (!isPuzzle_) {
            reachable_ = reachableFrom(original.maze, original.maze.start());
            return;
        }
        const std::optional<std::size_t> par =
            budget_.solve(original.maze, original.details, mostToExplore).length();
        for (const PieceKind kind : kindsIn(original.details)) {
            if (par && matters(original, kind, *par)) mattering_.push_back(kind);
        }
    }

    /// The difficulty, and a little for length beyond where that stops rising. None for a level that has lost
    /// what it must keep, or that rates under `least`.
    std::optional<double> rate(const Level& level, double least) {
        const std::optional<double> rating = isPuzzle_ ? ratePuzzle(level, least) : rateMaze(level.maze);
        return rating >= least ? rating : std::nullopt;
    }

private:
    static constexpr double forEachMove = 1e-5;

    bool matters(const Level& level, PieceKind kind, std::size_t par) {
        Details rest = level.details;
        removeKind(rest, kind);
        return budget_.solve(level.maze, rest, mostToExplore).length() != par;
    }

    std::optional<double> rateMaze(const Maze& maze) {
        budget_.spend(maze.size().squares() + 50);
        const Analysis analysis = analyse(maze);
        if (!analysis.shortest) return std::nullopt;
        for (const Square square : everySquare(maze.size())) {
            const bool isCutOff = analysis.reachable[square] == Flag::no && !maze.isSolid(square);
            if (isCutOff && (*reachable_)[square] == Flag::yes) return std::nullopt;
        }
        return analysis.difficulty + forEachMove * static_cast<double>(analysis.shortest->size());
    }

    std::optional<double> ratePuzzle(const Level& level, double least) {
        const SearchResult answer = budget_.solve(level.maze, level.details, mostToExplore);
        if (!answer.length() || !level.isPuzzle()) return std::nullopt;
        const std::size_t par = answer.moves.size();
        const PuzzleRating rated = clew::ratePuzzle(level, answer.moves);
        budget_.spend(rated.effort.work);
        const double rating = rated.difficulty + forEachMove * static_cast<double>(par);
        const auto stillMatters = [&](PieceKind kind) { return matters(level, kind, par); };
        return rating >= least && std::ranges::all_of(mattering_, stillMatters) ? std::optional(rating)
                                                                                : std::nullopt;
    }

    bool isPuzzle_;
    Budget& budget_;
    std::vector<PieceKind> mattering_;
    std::optional<Grid<Flag>> reachable_; ///< Of a plain maze, none of which may be cut off.
};

void restoreWall(Level& level, const Maze& original, Square square, Direction side) {
    if (original.style() == Style::walls) {
        level.maze.setOpen(square, side, original.isOpen(square, side));
    } else if (!level.details.pieces.contains(square)) {
        level.maze.setSolid(square, original.isSolid(square));
    }
}

} // namespace

std::optional<HarderLevel> madeHarder(const Level& level, const std::function<bool(Square)>& mayChange,
                                      Random& random, const Progress& progress) {
    constexpr double enough = 0.4; // a step that leaves it the designer's own level
    std::vector<Square> squares;
    for (const Square square : everySquare(level.maze.size())) {
        if (mayChange(square) && (level.maze.style() == Style::blocks || !level.isRock(square)))
            squares.push_back(square);
    }
    Budget budget(12'000'000);
    Rater rater(level, budget);
    const std::optional<double> before = rater.rate(level, 0);
    if (!before || squares.empty()) return std::nullopt;

    // A change that makes no difference stays for now, since it may open the way to one that does.
    Mutator mutator(squares, kindsIn(level.details), random);
    Level harder = level;
    double rating = *before;
    const auto tryChange = [&](const auto& change) {
        progress(1 - budget.percentLeft() / 100.0);
        Level changed = harder;
        change(changed);
        budget.spend(std::ssize(changed.details.pieces) + 10);
        if (changed == harder) return;
        if (const std::optional<double> changedRating = rater.rate(changed, rating)) {
            harder = std::move(changed);
            rating = *changedRating;
        }
    };
    while (!budget.isSpent() && rating < *before + enough) {
        tryChange([&](Level& changed) {
            for (int changes = 1 + random.below(3); changes > 0; --changes) mutator.change(changed);
        });
    }
    if (rating <= *before) return std::nullopt;

    // Then each wall goes back, and each new piece goes, if the rating does not need it.
    for (const Square square : squares) {
        if (harder.maze.tiles()[square] != level.maze.tiles()[square]) {
            for (const Direction side : directions)
                tryChange([&](Level& changed) { restoreWall(changed, level.maze, square, side); });
        }
        const Piece piece = pieceAt(harder.details.pieces, square);
        if (piece != pieceAt(level.details.pieces, square) && piece != Piece::none &&
            !isNeededByOthers(harder.details.pieces, square) && kindOf(piece) != PieceKind::portals &&
            piece != Piece::minotaur)
            tryChange([&](Level& changed) { changed.details.pieces.erase(square); });
    }
    return HarderLevel{std::move(harder), std::min(*before, 5.0), std::min(rating, 5.0)};
}

} // namespace clew
