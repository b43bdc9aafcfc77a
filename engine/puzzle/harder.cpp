#include "engine/puzzle/harder.hpp"

#include "engine/analysis/analysis.hpp"
#include "engine/puzzle/bypass.hpp"
#include "engine/puzzle/mutator.hpp"
#include "engine/puzzle/survey.hpp"

namespace clew {
namespace {

// Ratings, in hundredths.
constexpr int hardest = 500;
constexpr int enoughRise = 40;  // a step that leaves it the designer's own level
constexpr int visibleRise = 10; // they are shown in tenths

/// Between two levels that rate the same, the longer has more room for a wrong turn.
struct Score {
    int hundredths = 0;
    std::size_t par = 0;

    auto operator<=>(const Score&) const = default;
};

/// Scores changed copies of one level, and refuses those that have lost what they must keep.
class Rater {
public:
    Rater(const Level& original, Budget& budget) : original_(original), budget_(budget) {
        if (!original.isPuzzle()) {
            maze_ = analyse(original.maze);
            if (maze_->shortest) before_ = {maze_->effort.hundredths(), maze_->shortest->size()};
            return;
        }
        const SearchResult answer = solve(original.maze, original.details);
        const std::optional<std::size_t> par = answer.length();
        if (!par) return;
        before_ = {effortOf(Board(original), *par).hundredths(), *par};
        for (const PieceKind kind : kindsIn(original.details)) {
            if (matters(original, kind, *par) != false) mattering_.push_back(kind);
        }
        for (const Bypass& bypass : bypassesOf(original).found) bypassed_.push_back(bypass.piece);
        idle_ = countIdlePieces(original, *par);
        // One change can open up millions of positions, which would use all the budget.
        limit_ = static_cast<std::uint32_t>(std::min<std::int64_t>(limit_, 8 * answer.visited + 50'000));
    }

    /// The score of the original. None if no win was found.
    const std::optional<Score>& before() const { return before_; }

    /// None too if it scores under `least`.
    std::optional<Score> rate(const Level& level, Score least) {
        return maze_ ? rateMaze(level.maze, *maze_, least) : ratePuzzle(level, least);
    }

private:
    bool isTooShort(std::size_t par) const { return par < before_.value().par; }

    std::optional<Score> rateMaze(const Maze& maze, const Analysis& was, Score least) {
        const Analysis analysis = analyse(maze);
        budget_.spend(maze.size().squares() / 2 + analysis.effort.work + 20);
        if (!analysis.shortest || isTooShort(analysis.shortest->size()) || analysis.loops > was.loops)
            return std::nullopt;
        const Score score{analysis.effort.hundredths(), analysis.shortest->size()};
        if (score < least) return std::nullopt;
        for (const Square square : everySquare(maze.size())) {
            const bool isCutOff = analysis.reachable[square] == Flag::no && !maze.isSolid(square);
            if (isCutOff && was.reachable[square] == Flag::yes) return std::nullopt;
        }
        return score;
    }

    std::optional<Score> ratePuzzle(const Level& level, Score least) {
        if (!level.isPuzzle()) return std::nullopt;
        const std::optional<std::size_t> par = solve(level.maze, level.details).length();
        if (!par || isTooShort(*par)) return std::nullopt;
        const Effort effort = effortOf(Board(level), *par);
        budget_.spend(effort.work + level.maze.size().squares() / 2);
        const Score score{effort.hundredths(), *par};
        const auto stillMatters = [&](PieceKind kind) { return matters(level, kind, *par) == true; };
        if (score < least || !std::ranges::all_of(mattering_, stillMatters) || mayHaveNewBypass(level) ||
            countIdlePieces(level, *par) > idle_)
            return std::nullopt;
        return score;
    }

    /// A position with a thread takes three times as long to play from.
    static std::int64_t extraForThread(const Details& details, std::int64_t positions) {
        return details.threadLinks > 0 ? 2 * positions : 0;
    }

    SearchResult solve(const Maze& maze, const Details& details) {
        SearchResult answer = budget_.solve(maze, details, limit_);
        budget_.spend(extraForThread(details, answer.visited));
        return answer;
    }

    /// None if the search gave up.
    std::optional<bool> matters(const Level& level, PieceKind kind, std::size_t par) {
        Details rest = level.details;
        removeKind(rest, kind);
        const SearchResult answer = solve(level.maze, rest);
        return answer.outcome == Outcome::gaveUp ? std::nullopt : std::optional(answer.length() != par);
    }

    /// Those that could each go with no change to par. Most squares of a sheet of ice could, so they do not
    /// count.
    int countIdlePieces(const Level& level, std::size_t par) {
        int idle = 0;
        for (const auto& [square, piece] : level.details.pieces) {
            if (!kindOf(piece) || piece == Piece::ice || budget_.isSpent()) continue;
            Details rest = level.details;
            removePiece(rest.pieces, square);
            if (solve(level.maze, rest).length() == par) ++idle;
        }
        return idle;
    }

    Bypasses bypassesOf(const Level& level) {
        Bypasses bypasses = findBypasses(level, 2 * limit_);
        budget_.spend(bypasses.visited + extraForThread(level.details, bypasses.visited) +
                      level.maze.size().squares());
        return bypasses;
    }

    bool mayHaveNewBypass(const Level& level) {
        const Bypasses bypasses = bypassesOf(level);
        return !bypasses.complete || std::ranges::any_of(bypasses.found, [&](const Bypass& bypass) {
            return std::ranges::count(bypassed_, bypass.piece) == 0 ||
                   pieceAt(level.details.pieces, bypass.piece) !=
                       pieceAt(original_.details.pieces, bypass.piece);
        });
    }

    const Level& original_;
    Budget& budget_;
    std::optional<Score> before_;
    std::optional<Analysis> maze_; ///< Of the original, if it is a plain maze.
    std::vector<PieceKind> mattering_;
    std::vector<Square> bypassed_; ///< The pieces that a win of the original could already ignore.
    int idle_ = 0;
    std::uint32_t limit_ = mostToExplore;
};

/// Climbs from one level to a harder one, a small change at a time.
class Climb {
public:
    Climb(const Level& level, const Leeway& leeway, Random& random, const Progress& progress)
        : original_(level), leeway_(leeway), random_(random), progress_(progress), rater_(level, budget_),
          level_(level) {
        for (const Square square : everySquare(level.maze.size())) {
            if (leeway.mayChange(square) && (level.maze.style() == Style::blocks || !level.isRock(square)))
                squares_.push_back(square);
        }
    }

    std::optional<HarderLevel> run() {
        if (!rater_.before() || squares_.empty()) return std::nullopt;
        score_ = rater_.before().value();
        const int before = score_.hundredths;
        if (before == hardest) return std::nullopt;

        climbFrom(before);
        if (!hasRisen(before, visibleRise)) return std::nullopt;
        takeBackWhatIsNotNeeded();
        if (movesWalls()) takeBackMovedWalls();
        return HarderLevel{std::move(level_), before / 100.0, score_.hundredths / 100.0};
    }

private:
    bool hasRisen(int before, int rise) const {
        return score_.hundredths >= std::min(before + rise, hardest);
    }

    void climbFrom(int before) {
        constexpr int percentForTakingBack = 15;
        // In a plain maze most changes make no difference, and keeping those would soon redraw it.
        const std::int64_t patience = 300 + (original_.isPuzzle() ? 0 : 10 * std::ssize(squares_));
        Mutator mutator(squares_, kindsIn(original_.details), random_);
        for (std::int64_t tries = 0;
             !hasRisen(before, enoughRise) && budget_.percentLeft() >= percentForTakingBack; ++tries) {
            const int was = score_.hundredths;
            Score least = original_.isPuzzle() ? Score{was, score_.par + 1} : Score{was + 1};
            // When no one change helps, one that does no harm may lead to one that does. Failing that, a
            // little harm may.
            if (tries > patience) {
                if (!original_.isPuzzle() && hasRisen(before, visibleRise)) break;
                const bool isStuck = tries > 10 * patience && !hasRisen(before, visibleRise);
                least = {isStuck ? before - enoughRise : was};
            }
            tryLevel(withAChange(mutator), least);
            if (score_.hundredths != was) tries = 0;
        }
    }

    /// A wall that is added to a plain maze nearly always cuts it in two, so most changes there move one.
    bool movesWalls() const { return !original_.isPuzzle() && original_.maze.style() == Style::walls; }

    Level withAChange(Mutator& mutator) {
        Level changed = level_;
        if (movesWalls() && random_.below(4) > 0) {
            if (!mover_) mover_.emplace(level_.maze);
            const std::optional<WallMove> move = mover_->anyMove(random_);
            if (move && mayChange(move->opened) && mayChange(move->closed)) move->applyTo(changed.maze);
        } else {
            for (int changes = 1 + random_.below(3); changes > 0; --changes) mutator.change(changed);
        }
        return changed;
    }

    /// Each wall that differs from the original and is now open, or each that is now shut.
    std::vector<WallSide> changedWalls(bool open) const {
        std::vector<WallSide> walls;
        for (const Square square : squares_) {
            for (const Direction side : {Direction::right, Direction::down}) {
                if (level_.maze.isOpen(square, side) == open && original_.maze.isOpen(square, side) != open)
                    walls.push_back({square, side});
            }
        }
        return walls;
    }

    /// A wall that was moved can go back only with its partner, or it would make a loop or cut the maze.
    void takeBackMovedWalls() {
        for (const WallSide closed : changedWalls(false)) {
            for (const WallSide opened : changedWalls(true)) {
                if (budget_.isSpent()) return;
                Level changed = level_;
                WallMove{opened, closed}.takeBackFrom(changed.maze);
                if (tryLevel(std::move(changed), {score_.hundredths})) break;
            }
        }
    }

    /// Each wall goes back, and each new piece and link goes, if the rating does not need it.
    void takeBackWhatIsNotNeeded() {
        const auto tryChange = [&](const auto& change) {
            if (budget_.isSpent()) return;
            Level changed = level_;
            change(changed);
            tryLevel(std::move(changed), {score_.hundredths});
        };
        for (int links = original_.details.threadLinks; links < level_.details.threadLinks; ++links)
            tryChange([&](Level& changed) { changed.details.threadLinks = links; });
        for (const Square square : squares_) {
            if (level_.maze.tiles()[square] != original_.maze.tiles()[square]) {
                for (const Direction side : directions)
                    tryChange([&](Level& changed) { restoreWall(changed, square, side); });
            }
            const Piece piece = pieceAt(level_.details.pieces, square);
            if (piece != pieceAt(original_.details.pieces, square) && piece != Piece::none &&
                !isNeededByOthers(level_.details.pieces, square) && kindOf(piece) != PieceKind::portals &&
                piece != Piece::minotaur)
                tryChange([&](Level& changed) { changed.details.pieces.erase(square); });
        }
    }

    void restoreWall(Level& level, Square square, Direction side) const {
        const Maze& original = original_.maze;
        if (original.style() == Style::walls) {
            level.maze.setOpen(square, side, original.isOpen(square, side));
        } else if (!level.details.pieces.contains(square)) {
            level.maze.setSolid(square, original.isSolid(square));
        }
    }

    /// Goes on from `changed` if it is allowed, and scores at least `least`.
    bool tryLevel(Level changed, Score least) {
        progress_(1 - budget_.percentLeft() / 100.0);
        budget_.spend(std::ssize(changed.details.pieces) + changed.maze.size().squares() / 64 +
                      (std::ssize(leeway_.pinnedWalls) + std::ssize(leeway_.pinnedPieces)) / 8 + 10);
        if (changed == level_ || !keepsPins(changed)) return false;
        const std::optional<Score> score = rater_.rate(changed, least);
        if (!score) return false;
        level_ = std::move(changed);
        score_ = *score;
        mover_.reset();
        return true;
    }

    bool mayChange(WallSide wall) const {
        return leeway_.mayChange(wall.square) && leeway_.mayChange(wall.beyond());
    }

    bool keepsPins(const Level& level) const {
        const auto keepsWall = [&](WallSide wall) {
            return !level.maze.contains(wall.square) ||
                   level.maze.isOpen(wall.square, wall.side) == original_.maze.isOpen(wall.square, wall.side);
        };
        const auto keepsPiece = [&](Square square) {
            return pieceAt(level.details.pieces, square) == pieceAt(original_.details.pieces, square) &&
                   level.maze.isPath(square) == original_.maze.isPath(square);
        };
        return std::ranges::all_of(leeway_.pinnedWalls, keepsWall) &&
               std::ranges::all_of(leeway_.pinnedPieces, keepsPiece);
    }

    const Level& original_;
    const Leeway& leeway_;
    Random& random_;
    const Progress& progress_;
    Budget budget_{24'000'000};
    Rater rater_;
    std::vector<Square> squares_; ///< Those that may change.
    Level level_;
    Score score_;
    std::optional<WallMover> mover_; ///< For `level_`, once it is needed.
};

} // namespace

std::optional<HarderLevel> madeHarder(const Level& level, const Leeway& leeway, Random& random,
                                      const Progress& progress) {
    return Climb(level, leeway, random, progress).run();
}

} // namespace clew
