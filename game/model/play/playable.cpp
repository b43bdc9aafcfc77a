#include "game/model/play/playable.hpp"

#include "engine/puzzle/thread_reach.hpp"
#include "game/model/play/maze_hint.hpp"
#include "game/model/play/puzzle_hint.hpp"

namespace clew {

namespace {

/// It needs no Board, so it may have millions of squares.
class PlainMaze final : public Playable {
public:
    explicit PlainMaze(std::shared_ptr<const Level> level) : level_(std::move(level)), maze_(level_->maze) {}

    PlayStyle style() const override {
        return {.shortHint = "Next junction", .noWin = "This maze has no path from S to F"};
    }
    Position start() const override { return {maze_.layout().placeOf(maze_.start())}; }
    Square squareOf(Place place) const override { return maze_.layout().squareOf(place); }

    Turn play(Position from, Move move) const override {
        if (!move || !maze_.isOpen(squareOf(from.player), *move))
            return {{TurnEnding::noMove, from}, {}, move ? Obstacle::wall : Obstacle::none};
        const Position now{maze_.layout().next(from.player, *move)};
        const Square square = squareOf(now.player);
        if (square != maze_.finish()) return {{TurnEnding::goesOn, now}, {{Event::Kind::rolled, square}}};
        return {{TurnEnding::won, now}, {{Event::Kind::rolled, square}, {Event::Kind::won, square}}};
    }

    SearchResult bestWin(const Progress& progress, std::uint32_t /*limit*/) const override {
        return shortestWin(*level_, progress);
    }
    Workload workloadToSolve() const override { return workloadFor(maze_.size().squares()); }

    /// The moves of a player who cannot see ahead at all, heads for F, and backs out of each dead end.
    int targetInFog(int par, const Progress& progress) const override {
        const std::unique_ptr<Solver> walker = makeHintSolver(maze_, endsOf(maze_));
        finish(*walker, maze_, progress);
        const auto route =
            walker->outcome() == Outcome::found ? static_cast<int>(walker->route().size()) : par;
        return std::max(par + par / 2, 2 * static_cast<int>(walker->visited() - 1) - route);
    }

    std::unique_ptr<Hint> makeHint() const override {
        return std::make_unique<MazeHint>(std::shared_ptr<const Maze>(level_, &maze_));
    }

private:
    std::shared_ptr<const Level> level_;
    const Maze& maze_;
};

class Puzzle final : public Playable {
public:
    explicit Puzzle(const Level& level) : board_(std::make_shared<const Board>(level)) {}

    PlayStyle style() const override {
        return {.movesOneAtATime = true,
                .showsStages = true,
                .shortHint = "Nudge",
                .noWin = "This level cannot be won"};
    }
    Position start() const override { return board_->start(); }
    Square squareOf(Place place) const override { return board_->squareOf(place); }
    Turn play(Position from, Move move) const override { return playTurn(*board_, from, move); }
    std::vector<MoveStroke> strokesOf(Position from, std::span<const Move> moves) const override {
        return clew::strokesOf(*board_, from, moves);
    }
    std::vector<Stage> stagesOf(std::span<const Move> moves) const override {
        return clew::stagesOf(*board_, start(), moves);
    }
    bool minotaurIsStuck(const Position& position) const override {
        return clew::minotaurIsStuck(*board_, position);
    }

    ThreadView threadOf(const Position& position) const override {
        return {board_->squaresOfThread(position), squaresInReach(*board_, position), board_->threadLinks(),
                board_->threadLinks() - position.thread.links(), board_->pegsLeft(position)};
    }

    SearchResult bestWin(const Progress& progress, std::uint32_t limit) const override {
        return clew::bestWin({.board = board_, .limit = limit}, progress);
    }
    Workload workloadToSolve() const override { return workloadFor(board_->mostPositions()); }
    int targetInFog(int par, const Progress& /*progress*/) const override { return 2 * par; }

    std::unique_ptr<Hint> makeHint() const override { return std::make_unique<PuzzleHint>(board_); }

private:
    std::shared_ptr<const Board> board_;
};

} // namespace

std::shared_ptr<const Playable> playableOf(const std::shared_ptr<const Level>& level) {
    if (level->isPuzzle()) return std::make_shared<const Puzzle>(*level);
    return std::make_shared<const PlainMaze>(level);
}

} // namespace clew
