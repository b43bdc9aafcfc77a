#include "game/model/play/playable_kinds.hpp"

#include "engine/level/weave.hpp"
#include "engine/puzzle/graph_board.hpp"
#include "engine/puzzle/thread_reach.hpp"
#include "game/model/play/line_hint.hpp"
#include "game/model/play/maze_hint.hpp"
#include "game/model/play/puzzle_hint.hpp"

namespace clew {

namespace {

constexpr PlayStyle mazeStyle{.shortHint = "Next junction", .noWin = "This maze has no path from S to F"};

/// It needs no Board, so it may have millions of squares.
class PlainMaze final : public Playable {
public:
    explicit PlainMaze(std::shared_ptr<const Level> level) : level_(std::move(level)), maze_(level_->maze) {}

    PlayStyle style() const override { return mazeStyle; }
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

    Trail trailOf(Position from, std::span<const Move> moves) const override {
        return {maze_.size(), squareOf(from.player), routeOf(moves)};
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

class Puzzle : public Playable {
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
    Trail trailOf(Position from, std::span<const Move> moves) const override {
        Trail trail(board_->size());
        for (Square end = squareOf(from.player); const Move move : moves) {
            const Turn turn = play(from, move);
            for (const Event& event : turn.events) {
                if (event.kind == Event::Kind::rolled) trail.extend(end, event.square);
                if (event.movesBall()) end = event.square;
            }
            from = turn.next;
        }
        return trail;
    }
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

    std::unique_ptr<Hint> makeHint() const override { return std::make_unique<PuzzleHint>(board_); }

protected:
    const std::shared_ptr<const Board>& board() const { return board_; }

private:
    std::shared_ptr<const Board> board_;
};

class Weave final : public Puzzle {
public:
    explicit Weave(std::shared_ptr<const Level> level) : Puzzle(*level), level_(std::move(level)) {}

    PlayStyle style() const override { return mazeStyle; }
    std::unique_ptr<Hint> makeHint() const override {
        return std::make_unique<LineHint>(
            level_, std::make_shared<const Weave>(*this),
            [board = board()](const Position& from) { return solvePuzzle({board, from}); });
    }

private:
    std::shared_ptr<const Level> level_;
};

/// A round or hexagonal maze.
class CellMaze final : public Playable {
public:
    explicit CellMaze(std::shared_ptr<const Level> level)
        : level_(std::move(level)), board_(std::make_shared<const GraphBoard>(*level_)) {}

    PlayStyle style() const override { return mazeStyle; }
    Position start() const override { return board_->start(); }
    Square squareOf(Place place) const override { return board_->squareOf(place); }

    Turn play(Position from, Move move) const override {
        Turn turn{advance(*board_, from, move)};
        const Square cell = squareOf(turn.next.player);
        if (turn.ending == TurnEnding::noMove) return {turn, {}, Obstacle::wall};
        turn.events.push_back({Event::Kind::rolled, cell});
        if (turn.ending == TurnEnding::won) turn.events.push_back({Event::Kind::won, cell});
        return turn;
    }
    Trail trailOf(Position from, std::span<const Move> moves) const override {
        return Trail::along(*level_, cellsAlong(board_->maze(), squareOf(from.player), moves));
    }

    SearchResult bestWin(const Progress& progress, std::uint32_t /*limit*/) const override {
        return shortestWin(*level_, progress);
    }
    Workload workloadToSolve() const override { return Workload::quick; }

    std::unique_ptr<Hint> makeHint() const override {
        return std::make_unique<LineHint>(
            level_, std::make_shared<const CellMaze>(*this), [board = board_](const Position& from) {
                return runToEnd(*makeGraphSolver(*findSolver("shortest"), board, from));
            });
    }

private:
    std::shared_ptr<const Level> level_;
    std::shared_ptr<const GraphBoard> board_;
};

} // namespace

std::shared_ptr<const Playable> playableOf(const std::shared_ptr<const Level>& level) {
    if (level->graph) return std::make_shared<const CellMaze>(level);
    if (isWeave(level->details)) return std::make_shared<const Weave>(level);
    if (level->isPuzzle()) return std::make_shared<const Puzzle>(*level);
    return std::make_shared<const PlainMaze>(level);
}

} // namespace clew
