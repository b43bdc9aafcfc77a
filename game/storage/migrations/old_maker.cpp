#include "game/storage/migrations/old_maker.hpp"

#include "engine/puzzle/annealing.hpp"
#include "engine/puzzle/mutator.hpp"

// It scatters walls and pieces, and then changes them one at a time. A change stays if the puzzle is no worse
// for it, or at first only a little worse, which is simulated annealing. Last, it takes out whatever does
// nothing.

namespace clew {
namespace {

constexpr std::int64_t workInARound = 13'000'000; // positions
constexpr int rounds = 4;
constexpr std::uint32_t mostPositions = 200'000;
constexpr int leastPar = 15;

struct Candidate : Appraisal {
    std::size_t par = 0;
};

bool coversFloor(PieceKind kind) {
    return kind == PieceKind::ice;
}

/// It aims for a piece to so many moves of par. With 0, their number earns nothing.
int movesForEach(PieceKind kind) {
    if (kind == PieceKind::minotaur || kind == PieceKind::ice) return 0;
    return kind == PieceKind::arrows ? 3 : 4;
}

/// The square and the side of each thin wall inside a maze.
std::vector<std::pair<Square, Direction>> innerWallsOf(const Maze& maze) {
    std::vector<std::pair<Square, Direction>> walls;
    for (const Square square : everySquare(maze.size())) {
        for (const Direction side : {Direction::right, Direction::down}) {
            if (maze.contains(next(square, side)) && !maze.isOpen(square, side))
                walls.emplace_back(square, side);
        }
    }
    return walls;
}

class Maker {
public:
    explicit Maker(const OldRecipe& recipe)
        : kinds_(recipe.kinds), wantedPar_(recipe.par), random_(recipe.seed) {
        std::ranges::sort(kinds_);
    }

    std::optional<Level> playRound(Size size, const Progress& progress) {
        budget_ = Budget(workInARound);
        std::vector<Square> squares;
        for (const Square square : everySquare(size)) squares.push_back(square);
        Mutator mutator(squares, kinds_, random_);

        const auto change = [&](Level& level) {
            for (int changes = random_.coin() ? 1 : 2; changes > 0; --changes) {
                if (random_.below(12) == 0) mutator.moveEnd(level);
                mutator.change(level);
            }
        };
        const std::vector<Level> kept = anneal(
            scattered(size, mutator), lowestScore, change,
            [this](const Level& level, std::int64_t least) { return judge(level, least); }, budget_, random_,
            progress);
        return kept.empty() ? std::nullopt : std::optional(kept.back());
    }

    /// Ice stays, since a floor with holes in it looks like a mistake.
    void prune(Level& level) {
        const std::size_t par = judge(level, lowestScore)->par;
        const auto tryWithout = [&](const auto& takeAway) {
            Level barer = level;
            takeAway(barer);
            const std::optional<Candidate> candidate = judge(barer, lowestScore);
            if (candidate && candidate->keepsPromises && candidate->par >= par) level = std::move(barer);
        };
        for (int pass = 0; pass < 2; ++pass) { // a key can go once its doors have
            for (const auto& wall : innerWallsOf(level.maze))
                tryWithout([&](Level& barer) { barer.maze.setOpen(wall.first, wall.second, true); });
            for (const auto& placed : Pieces(level.details.pieces)) {
                if (!coversFloor(kindOf(placed.second).value()) &&
                    !isNeededByOthers(level.details.pieces, placed.first))
                    tryWithout([&](Level& barer) { removePiece(barer.details.pieces, placed.first); });
            }
        }
    }

private:
    SearchResult solve(const Maze& maze, const Details& details) {
        return budget_.solve(maze, details, mostPositions);
    }

    Level scattered(Size size, Mutator& mutator) {
        Level level{Maze::open(size)};
        for (const Square square : everySquare(size)) {
            for (const Direction side : {Direction::right, Direction::down})
                level.maze.setOpen(square, side, random_.below(6) != 0);
        }
        for (const PieceKind kind : kinds_) {
            if (!coversFloor(kind)) mutator.addPiece(level, kind);
        }
        for (const PieceKind kind : kinds_) {
            for (int left = coversFloor(kind) ? quotaOf(kind, size) : 0; left > 0; --left)
                mutator.addPiece(level, kind);
        }
        return level;
    }

    /// A door whose key does not matter is only a wall, and so is a gate whose lever does not.
    bool matters(const Level& level, PieceKind kind, std::size_t par) {
        const auto changesPar = [&](const auto& takeAway) {
            Details rest = level.details;
            takeAway(rest);
            if (rest == level.details) return false;
            const SearchResult answer = solve(level.maze, rest);
            return answer.outcome != Outcome::gaveUp && answer.length() != par;
        };
        const auto setsItsSwitch = [&](const auto& placed) {
            return kindOf(placed.second) == kind && infoOf(placed.second).setsSwitch();
        };
        if (std::ranges::any_of(infoOf(kind).pieces, &PieceInfo::setsSwitch) &&
            !changesPar([&](Details& rest) { std::erase_if(rest.pieces, setsItsSwitch); }))
            return false;
        return changesPar([&](Details& rest) { removeKind(rest, kind); });
    }

    /// How many marks of a kind make it the puzzle's subject, and not a detail. More earn nothing.
    int quotaOf(PieceKind kind, Size size) const {
        const auto shares = std::ssize(kinds_);
        if (coversFloor(kind)) return static_cast<int>(size.squares() * 8 / (7 + 3 * shares));
        if (movesForEach(kind) == 0) return 0;
        const std::int64_t alone = std::min(wantedPar_ / movesForEach(kind), size.squares() / 6);
        return static_cast<int>(std::max<std::int64_t>(2, 2 * alone / (1 + shares)));
    }

    /// None if it cannot be won, or scores under `least`. The score begins as if every piece mattered, and
    /// the searches that may lower it come last, so most changes never need them.
    std::optional<Candidate> judge(const Level& level, std::int64_t least) {
        constexpr int forEachPromise = 60;
        constexpr int forEachPiece = 14;
        const Size size = level.maze.size();
        const Pieces& pieces = level.details.pieces;
        const SearchResult answer = solve(level.maze, level.details);
        if (!answer.length()) return std::nullopt;
        const std::int64_t par = std::ssize(answer.moves);
        const auto plainPar = static_cast<std::int64_t>(solve(level.maze, {}).length().value_or(0));
        const bool differs = 2 * par >= 3 * plainPar || 3 * par <= 2 * plainPar;

        // Length should come from the pieces and not from walls: a long corridor is no puzzle.
        Candidate candidate{{.keepsPromises = differs && par >= leastPar}, answer.moves.size()};
        std::int64_t& score = candidate.score;
        score = 6 * std::min(par, wantedPar_) + 8 * std::min<std::int64_t>(par, leastPar) -
                4 * std::max<std::int64_t>(par - wantedPar_ - wantedPar_ / 4, 0);
        score += (differs ? forEachPromise : 0) + forEachPromise * std::ssize(kinds_);
        score += std::min<std::int64_t>(answer.visited * 8 / size.squares(), 40); // room to go wrong in
        score -= 4 * std::ssize(innerWallsOf(level.maze)) +
                 4 * std::max<std::int64_t>(plainPar - wantedPar_ / 3, 0);

        std::map<PieceKind, int> working;
        for (const auto& placed : pieces) ++working[kindOf(placed.second).value()];
        for (const auto& [kind, count] : working) {
            const int earning = std::min(count, quotaOf(kind, size));
            score += coversFloor(kind) ? 6 * earning : forEachPiece * earning - 6 * (count - earning);
        }

        for (const auto& [square, piece] : pieces) {
            const PieceKind kind = kindOf(piece).value();
            if (score < least) return std::nullopt;
            if (movesForEach(kind) == 0) continue;
            Details rest = level.details;
            removePiece(rest.pieces, square);
            const bool isIdle = solve(level.maze, rest).length() == candidate.par;
            if (isIdle && working[kind]-- <= quotaOf(kind, size)) score -= forEachPiece + 2;
        }
        for (const PieceKind kind : kinds_) {
            if (score < least) return std::nullopt;
            if (matters(level, kind, candidate.par)) continue;
            score -= forEachPromise;
            candidate.keepsPromises = false;
        }
        return score >= least ? std::optional(candidate) : std::nullopt;
    }

    std::vector<PieceKind> kinds_;
    std::int64_t wantedPar_;
    Random random_;
    Budget budget_{workInARound};
};

} // namespace

Level makeOldPuzzle(OldRecipe recipe, const Progress& progress) {
    for (;; recipe.seed += '+') {
        Maker maker(recipe);
        for (int round = 0; round < rounds; ++round) {
            if (std::optional<Level> level = maker.playRound(recipe.size, progress)) {
                maker.prune(*level);
                return std::move(*level);
            }
        }
    }
}

} // namespace clew
