#include "engine/puzzle/maker.hpp"

#include "engine/generators/fill_rest.hpp"
#include "engine/puzzle/mutator.hpp"
#include "engine/puzzle/survey.hpp"

// It scatters walls and pieces, and then changes them one at a time. A change stays if the puzzle is no worse
// for it, or at first only a little worse, which is simulated annealing. Last, it takes out whatever does
// nothing.

namespace clew {
namespace {

constexpr std::int64_t workInARound = 13'000'000; // positions
constexpr int rounds = 4;
constexpr std::uint32_t mostPositions = 200'000;
/// A thread multiplies the positions, and large searches would leave no work for trying changes.
constexpr std::uint32_t mostPositionsWithThread = 8'000;
constexpr int largestCore = 144; // squares

struct Candidate {
    std::int64_t score = 0;
    std::size_t par = 0;
    bool keepsPromises = false;
};

bool coversFloor(PieceKind kind) {
    return infoOf(kind).maker.coversFloor;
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
    explicit Maker(const PuzzleRecipe& recipe)
        : wantedPar_(std::max(recipe.par, leastMadePar)), random_(recipe.seed) {
        // In one order, however they were named.
        for (const KindInfo& kind : pieceKinds()) {
            const auto isOrBrings = [&](PieceKind named) {
                return named == kind.value || infoOf(named).maker.brings == kind.value;
            };
            if (std::ranges::any_of(recipe.kinds, isOrBrings)) kinds_.push_back(kind.value);
        }
    }

    std::optional<Level> anneal(Size size, const Progress& progress) {
        budget_ = Budget(workInARound);
        std::vector<Square> squares;
        for (const Square square : everySquare(size)) squares.push_back(square);
        Mutator mutator(squares, kinds_, random_);

        Level level = scattered(size, mutator);
        std::int64_t score = lowest;
        std::optional<Level> best;
        std::int64_t bestScore = lowest;
        while (!budget_.isSpent()) {
            progress(1 - budget_.percentLeft() / 100.0);
            Level changed = level;
            for (int changes = random_.coin() ? 1 : 2; changes > 0; --changes) {
                if (random_.below(12) == 0) mutator.moveEnd(changed);
                mutator.change(changed);
            }

            const int heat = 2 + budget_.percentLeft() / 5;
            const int leniency = random_.below(50) == 0 ? 4 * heat : heat;
            const std::optional<Candidate> candidate = judge(changed, score - random_.below(leniency));
            if (!candidate && score != lowest) continue;
            level = std::move(changed);
            score = candidate ? candidate->score : lowest;
            if (candidate && candidate->keepsPromises && score > bestScore) {
                best = level;
                bestScore = score;
            }
        }
        return best;
    }

    /// Ice stays, since a floor with holes in it looks like a mistake.
    void prune(Level& level) {
        const std::size_t par = judge(level, lowest)->par;
        const auto tryWithout = [&](const auto& takeAway) {
            Level barer = level;
            takeAway(barer);
            const std::optional<Candidate> candidate = judge(barer, lowest);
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

    /// Down to the fewest links that keep par, so that there is never thread to spare.
    void shortenThread(Level& level) {
        const std::size_t par = judge(level, lowest)->par;
        for (Level shorter = level; --shorter.details.threadLinks > 0;) {
            const std::optional<Candidate> candidate = judge(shorter, lowest);
            if (candidate && candidate->keepsPromises && candidate->par >= par) level = shorter;
        }
    }

    /// A large board is a puzzle in its top left, with a maze round it that opens off it wherever that spoils
    /// nothing.
    Level surround(const Level& core, Size size) {
        const Area inside = everySquare(core.maze.size());
        Maze outside = Maze::closed(size);
        outside.setStart(size.last());
        Level level{fillRest(outside, random_, [&](Square square) { return !inside.contains(square); }),
                    core.details};
        level.maze.setStart(core.maze.start());
        level.maze.setFinish(core.maze.finish());

        std::vector<std::pair<Square, Direction>> doors;
        for (const Square square : inside) {
            for (const Direction side : {Direction::right, Direction::down}) {
                level.maze.setOpen(square, side, core.maze.isOpen(square, side));
                if (!inside.contains(next(square, side)) && size.contains(next(square, side)))
                    doors.emplace_back(square, side);
            }
        }
        random_.shuffle(doors);
        for (int opened = 0; opened < 2 && !doors.empty(); doors.pop_back()) {
            level.maze.setOpen(doors.back().first, doors.back().second, true);
            const std::optional<Candidate> candidate = judge(level, lowest);
            const bool stays = candidate && candidate->keepsPromises;
            level.maze.setOpen(doors.back().first, doors.back().second, stays);
            opened += stays ? 1 : 0;
        }
        return level;
    }

private:
    static constexpr std::int64_t lowest = -1'000'000;

    bool has(PieceKind kind) const { return std::ranges::count(kinds_, kind) > 0; }

    SearchResult solve(const Maze& maze, const Details& details) {
        return budget_.solve(maze, details,
                             details.threadLinks > 0 ? mostPositionsWithThread : mostPositions);
    }

    /// Round pegs, par is about the thread's length, unless the Minotaur makes the ball wind in.
    bool needsLongThread() const { return has(PieceKind::pegs) && !has(PieceKind::minotaur); }

    /// The ends begin near each other, within the thread's reach.
    void giveThread(Level& level) const {
        const Size size = level.maze.size();
        const Square middle{size.columns / 2, size.rows / 2};
        level.maze.setStart(middle);
        level.maze.setFinish(size.clamp(middle - Square{2, 2}));
        level.details.threadLinks =
            needsLongThread() ? static_cast<int>(std::min<std::int64_t>(wantedPar_, 24)) : 8;
    }

    Level scattered(Size size, Mutator& mutator) {
        Level level{Maze::open(size)};
        if (has(PieceKind::thread)) giveThread(level);
        const int sidesToAWall = needsLongThread() ? 3 : 6;
        for (const Square square : everySquare(size)) {
            for (const Direction side : {Direction::right, Direction::down})
                level.maze.setOpen(square, side, random_.below(sidesToAWall) != 0);
        }
        for (const PieceKind kind : kinds_) {
            if (!coversFloor(kind) && kind != PieceKind::thread) mutator.addPiece(level, kind);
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
        const MakerUse& use = infoOf(kind).maker;
        if (use.coversFloor) return static_cast<int>(size.squares() * 8 / (7 + 3 * shares));
        if (use.movesForEach == 0) return 0;
        const std::int64_t alone = std::min(wantedPar_ / use.movesForEach, size.squares() / 6);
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
        Candidate candidate{.par = answer.moves.size(), .keepsPromises = differs && par >= leastMadePar};
        std::int64_t& score = candidate.score;
        score = 6 * std::min(par, wantedPar_) + 8 * std::min<std::int64_t>(par, leastMadePar) -
                4 * std::max<std::int64_t>(par - wantedPar_ - wantedPar_ / 4, 0);
        score += (differs ? forEachPromise : 0) + forEachPromise * std::ssize(kinds_);
        score += std::min<std::int64_t>(answer.visited * 8 / size.squares(), 40); // room to go wrong in
        score -= 4 * std::ssize(innerWallsOf(level.maze)) +
                 4 * std::max<std::int64_t>(plainPar - wantedPar_ / 3, 0);
        if (has(PieceKind::thread)) score -= answer.visited / 100; // which keeps the searches small

        std::map<PieceKind, int> working;
        for (const auto& placed : pieces) ++working[kindOf(placed.second).value()];
        for (const auto& [kind, count] : working) {
            const int earning = std::min(count, quotaOf(kind, size));
            score += coversFloor(kind) ? 6 * earning : forEachPiece * earning - 6 * (count - earning);
        }

        for (const auto& [square, piece] : pieces) {
            const PieceKind kind = kindOf(piece).value();
            if (score < least) return std::nullopt;
            if (infoOf(kind).maker.movesForEach == 0) continue;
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

/// The part of a board that is searched. On a larger one, too few changes could be tried.
Size coreOf(Size board) {
    constexpr int side = 12;
    const int columns = std::min(board.columns, largestCore / std::min(board.rows, side));
    return {columns, std::min(board.rows, largestCore / columns)};
}

} // namespace

bool canAllMatter(std::span<const PieceKind> kinds) {
    const auto keepsRouteSimple = [](PieceKind kind) {
        return kind == PieceKind::thread || kind == PieceKind::arrows || kind == PieceKind::bridges;
    };
    return std::ranges::count(kinds, PieceKind::thread) == 0 || !std::ranges::all_of(kinds, keepsRouteSimple);
}

std::optional<Level> makePuzzle(const PuzzleRecipe& recipe, const Progress& progress) {
    if (recipe.size.squares() < 4 || recipe.kinds.empty() || !canAllMatter(recipe.kinds)) return std::nullopt;
    Maker maker(recipe);
    const Size core = coreOf(recipe.size);
    for (int round = 0; round < rounds; ++round) {
        std::optional<Level> level = maker.anneal(core, progress);
        if (!level) continue;
        maker.prune(*level);
        if (level->details.threadLinks > 0) maker.shortenThread(*level);
        return core == recipe.size ? *level : maker.surround(*level, recipe.size);
    }
    return std::nullopt;
}

Level makePuzzleSurely(PuzzleRecipe recipe, const Progress& progress) {
    for (;; recipe.seed += '+') {
        if (std::optional<Level> level = makePuzzle(recipe, progress)) return std::move(*level);
    }
}

} // namespace clew
