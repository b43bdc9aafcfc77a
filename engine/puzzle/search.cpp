#include "engine/puzzle/search.hpp"

#include "engine/containers/stack.hpp"
#include "engine/puzzle/graph_board.hpp"
#include "engine/puzzle/marked_board.hpp"
#include "engine/puzzle/turn_table.hpp"

#include <cmath>

namespace clew {
namespace {

template <class Ground>
constexpr auto movesOn() {
    if constexpr (std::is_same_v<Ground, GraphBoard>) {
        return GraphBoard::moves;
    } else {
        return everyMove;
    }
}

/// What the two searches share. `Self` has step() and wayTo(), and says what it holds. `Ground` is a Board or
/// a GraphBoard.
template <class Self, class Packed, class Ground>
class PositionSearch : public PuzzleSolver {
    friend Self;
    PositionSearch(std::shared_ptr<const Ground> ground, const Position& from, std::uint32_t limit)
        : board(std::move(ground)), positions(board->stateLayout(), pack(from)), limit_(limit) {}

public:
    [[gnu::flatten]] void run(std::int64_t steps) final {
        for (; steps > 0 && outcome_ == Outcome::searching; --steps) static_cast<Self*>(this)->Self::step();
    }

    Outcome outcome() const final { return outcome_; }
    std::int64_t visited() const final { return visited_; }
    double shareOfLimit() const final {
        return std::min(1.0, static_cast<double>(positions.count()) / limit_);
    }
    Step conclusion() const final { return conclusion_; }
    Position currentPosition() const final { return positionOf(current_); }
    Moves moves() const final {
        const std::vector<PositionNumber> way = static_cast<const Self&>(*this).wayTo(current_);
        Moves moves;
        for (std::size_t i = 1; i < way.size(); ++i) {
            moves.push_back(*std::ranges::find_if(possibleMoves, [&](Move move) {
                const TurnResult turn = advance(*board, positionOf(way[i - 1]), move);
                return turn.ending == TurnEnding::goesOn && turn.next == positionOf(way[i]);
            }));
        }
        moves.push_back(winningMove_);
        return moves;
    }
    std::unique_ptr<Stepper> clone() const final {
        return std::make_unique<Self>(static_cast<const Self&>(*this));
    }

protected:
    static constexpr auto possibleMoves = movesOn<Ground>();

    Packed pack(const Position& position) const {
        return board->stateLayout().template packAs<Packed>(position);
    }
    Position positionOf(PositionNumber number) const {
        return board->stateLayout().unpack(positions[number]);
    }
    Place placeOf(PositionNumber number) const { return board->stateLayout().playerIn(positions[number]); }

    Step turnTo(PositionNumber number, StepLabel label) {
        current_ = number;
        return {label, placeOf(number)};
    }

    Step visit(PositionNumber number, StepLabel label) {
        ++visited_;
        current_ = number;
        if (positions.count() > limit_)
            return end(Outcome::gaveUp,
                       {label.line, "give up", "Gave up at {}: there are too many positions to search"});
        return {label, placeOf(number), Step::Paint::first};
    }

    Step win(PositionNumber number, Move move, StepLabel label) {
        current_ = number;
        winningMove_ = move;
        return end(Outcome::found, label);
    }

    Step end(Outcome outcome, StepLabel label) {
        outcome_ = outcome;
        conclusion_ = {label, placeOf(current_), Step::Paint::first};
        return conclusion_;
    }

    /// Where the moves from one position lead, up to the first that wins.
    struct Turns {
        std::array<Packed, possibleMoves.size()> next{};
        std::size_t count = 0;
        std::optional<Move> winning;

        std::span<const Packed> reached() const { return std::span(next).first(count); }
    };

    Turns turnsFrom(PositionNumber number) {
        const Position position = positionOf(number);
        if constexpr (std::is_same_v<Packed, WidePosition>) {
            if (!markedBoard_) markedBoard_.emplace(*board);
            markedBoard_->mark(position);
            return turnsOn(*markedBoard_, position);
        }
        return turnsOn(*board, position);
    }

    std::shared_ptr<const Ground> board;
    FoundPositions<Packed> positions;

private:
    Turns turnsOn(const auto& layout, const Position& position) const {
        Turns turns;
        for (const Move move : possibleMoves) {
            const TurnResult turn = advance(layout, position, move);
            if (turn.ending == TurnEnding::won) {
                turns.winning = move;
                break;
            }
            if (turn.ending != TurnEnding::goesOn || (!move && turn.next.minotaur == position.minotaur))
                continue;
            turns.next[turns.count] = pack(turn.next);
            positions.prefetch(turns.next[turns.count++]);
        }
        return turns;
    }

    std::optional<MarkedBoard> markedBoard_;
    std::uint32_t limit_;
    Outcome outcome_ = Outcome::searching;
    std::int64_t visited_ = 0;
    Step conclusion_;
    PositionNumber current_ = 0;
    Move winningMove_;
};

/// Breadth-first search. Positions are numbered as they are found, so those from `front_` on are the queue.
template <class Packed, class Ground>
class ShortestPuzzleSolver final
    : public PositionSearch<ShortestPuzzleSolver<Packed, Ground>, Packed, Ground> {
    using Base = PositionSearch<ShortestPuzzleSolver, Packed, Ground>;
    using Base::board, Base::positions, Base::pack, Base::positionOf, Base::placeOf, Base::visit,
        Base::turnTo, Base::win, Base::end;

public:
    Pseudocode pseudocode() const override {
        return {
            "Put the first position in the queue",
            "If the queue is empty, it cannot be won",
            "If a move from the front wins, trace it back",
            "Else take it, queue new positions; go to 2",
        };
    }

    ShortestPuzzleSolver(std::shared_ptr<const Ground> ground, const Position& from, std::uint32_t limit)
        : Base(std::move(ground), from, limit) {}

    Step step() override {
        if (front_ == positions.count())
            return end(Outcome::noPath,
                       {2, "no path", "The queue is empty after {}, so there is no way to win"});

        const PositionNumber taken = front_++;

        const auto before = positions.count();
        Step step = visit(taken, {4, "take", "Took the front position, on {}. No move leads to a new one"});
        if (this->done()) return step;
        if (const std::optional<Move> winning = playEveryMove(taken))
            return win(
                taken, *winning,
                {3, "found", "Took the position on {}. A move from it wins, so the way back is traced"});
        childCounts_.push_back(static_cast<ChildCount>(positions.count() - before));
        if (positions.count() > before)
            step.label.caption = "Took the front position, on {}, and added the new ones that it leads to";
        return step;
    }

    std::size_t heldCount() const override { return positions.count() - front_; }

    std::vector<ContainerContents> nextToLeave(std::size_t most) const override {
        ContainerContents queue{.kind = ContainerContents::Kind::queue,
                                .more = heldCount() - std::min(most, heldCount())};
        for (PositionNumber number = front_; number + queue.more < positions.count(); ++number)
            queue.places.push_back(placeOf(number));
        return {queue};
    }

    /// Each position queued its new ones together, so counting back through the queue finds which one queued
    /// each.
    std::vector<PositionNumber> wayTo(PositionNumber last) const {
        std::vector<PositionNumber> way{last};
        PositionNumber firstChild = 1;
        for (const ChildCount children : childCounts_) firstChild += static_cast<PositionNumber>(children);
        for (auto parent = static_cast<PositionNumber>(childCounts_.size()); parent-- > 0;) {
            firstChild -= static_cast<PositionNumber>(childCounts_[parent]);
            if (firstChild <= way.back()) way.push_back(parent);
        }
        std::ranges::reverse(way);
        return way;
    }

private:
    // Not a plain byte, which the compiler must assume can overwrite any other variable.
    enum class ChildCount : std::uint8_t {};

    /// Queues the new positions that the moves from one lead to. It stops at a move that wins, and returns
    /// that.
    std::optional<Move> playEveryMove(PositionNumber from) {
        if constexpr (std::is_same_v<Packed, PackedPosition> && std::is_same_v<Ground, Board>) {
            // The table pays only in a search that is large beside it, and it needs a bit for every position
            // too.
            if (!turnTable_ && board->hasMinotaur() && positions.isDense() &&
                positions.count() > board->stateLayout().ballStates() / 4)
                turnTable_.emplace(*board);
            if (turnTable_)
                return turnTable_->playEveryMove(*board, positions[from],
                                                 [this](PackedPosition next) { positions.add(next); });
        }

        const auto turns = this->turnsFrom(from);
        for (const Packed next : turns.reached()) positions.add(next);
        return turns.winning;
    }

    PositionNumber front_ = 0;
    std::vector<ChildCount> childCounts_; ///< For each position that has been taken, how many it queued.
    std::optional<TurnTable> turnTable_;
};

/// The stack solver's seven steps, with positions for squares and moves for neighbours.
template <class Packed, class Ground>
class StackPuzzleSolver final : public PositionSearch<StackPuzzleSolver<Packed, Ground>, Packed, Ground> {
    using Base = PositionSearch<StackPuzzleSolver, Packed, Ground>;
    using Base::board, Base::positions, Base::pack, Base::positionOf, Base::placeOf, Base::visit,
        Base::turnTo, Base::win, Base::end;

public:
    Pseudocode pseudocode() const override {
        return {
            "Mark every position as unvisited",    "Begin with an empty stack",
            "Push the first position and mark it", "If the stack is empty, it cannot be won",
            "If a move from the top wins, stop",   "No safe move to a new one? Pop, and go to 4",
            "Else mark one, push it, and go to 4",
        };
    }

    StackPuzzleSolver(std::shared_ptr<const Ground> ground, const Position& from, std::uint32_t limit)
        : Base(std::move(ground), from, limit) {}

    Step step() override {
        if (this->visited() == 0) {
            stack_.push(0);
            return visit(0, {3, "push", "Pushed the first position, on {}, and marked it"});
        }
        if (stack_.empty())
            return end(Outcome::noPath,
                       {4, "no path", "The stack is empty, so there is no way to win from {}"});

        const PositionNumber top = stack_.top();
        const auto turns = this->turnsFrom(top);
        if (turns.winning)
            return win(top, *turns.winning,
                       {5, "found", "A move from the top, on {}, wins, so the stack is the way"});
        for (const Packed next : turns.reached()) {
            if (positions.add(next)) {
                stack_.push(positions.count() - 1);
                return visit(stack_.top(),
                             {7, "push", "A move led to a new position, on {}, which was marked and pushed"});
            }
        }
        stack_.pop();
        return turnTo(top, {6, "pop", "No safe move from {} leads anywhere new, so it was popped"});
    }

    std::size_t heldCount() const override { return stack_.size(); }
    std::vector<ContainerContents> nextToLeave(std::size_t most) const override {
        // In a puzzle, a position may be far from the one below it.
        const auto kind = std::is_same_v<Ground, GraphBoard> ? ContainerContents::Kind::path
                                                             : ContainerContents::Kind::stack;
        return {ContainerContents::firstOf(most, kind, stack_,
                                           [this](PositionNumber number) { return placeOf(number); })};
    }

    /// The stack is the way to its top.
    std::vector<PositionNumber> wayTo(PositionNumber /*top*/) const {
        const auto& items = stack_.items();
        return {items.begin(), items.end()};
    }

private:
    Stack<PositionNumber> stack_;
};

template <template <class, class> class Algorithm>
std::unique_ptr<PuzzleSolver> makeSolver(const SearchRequest& task) {
    const std::uint32_t limit = std::min(task.limit, limitOf(task.board->threadLinks()));
    if (task.board->threadLinks() > 0)
        return std::make_unique<Algorithm<WidePosition, Board>>(task.board, task.from, limit);
    return std::make_unique<Algorithm<PackedPosition, Board>>(task.board, task.from, limit);
}

} // namespace

bool solvesPuzzles(const SolverKind& kind) {
    return kind.name == "stack" || kind.name == "shortest";
}

std::unique_ptr<PuzzleSolver> makePuzzleSolver(const SolverKind& kind, const SearchRequest& task) {
    return kind.name == "stack" ? makeSolver<StackPuzzleSolver>(task)
                                : makeSolver<ShortestPuzzleSolver>(task);
}

std::unique_ptr<PuzzleSolver> makeGraphSolver(const SolverKind& kind,
                                              const std::shared_ptr<const GraphBoard>& board,
                                              const Position& from) {
    if (kind.name == "stack")
        return std::make_unique<StackPuzzleSolver<PackedPosition, GraphBoard>>(board, from, positionLimit);
    return std::make_unique<ShortestPuzzleSolver<PackedPosition, GraphBoard>>(board, from, positionLimit);
}

SearchResult runToEnd(PuzzleSolver& solver, const Progress& progress) {
    for (solver.run(Stepper::slice); !solver.done(); solver.run(Stepper::slice))
        progress(std::sqrt(solver.shareOfLimit()));
    return {solver.outcome(), solver.outcome() == Outcome::found ? solver.moves() : Moves{},
            solver.visited()};
}

SearchResult solvePuzzle(const SearchRequest& task, const Progress& progress) {
    return runToEnd(*makeSolver<ShortestPuzzleSolver>(task), progress);
}

SearchResult shortestWin(const Level& level, const Progress& progress) {
    if (level.isPuzzle()) return solvePuzzle({std::make_shared<const Board>(level)}, progress);
    if (level.graph) {
        const auto board = std::make_shared<const GraphBoard>(level);
        return runToEnd(*makeGraphSolver(*findSolver("shortest"), board, board->start()));
    }
    const std::optional<Route> route = shortestRoute(level.maze, progress);
    return route ? SearchResult{Outcome::found, {route->begin(), route->end()}} : SearchResult{};
}

SearchResult bestWin(const SearchRequest& task, const Progress& progress) {
    SearchResult answer = solvePuzzle(task, [&](double share) { progress(0.8 * share); });
    if (answer.outcome != Outcome::gaveUp) return answer;

    answer =
        runToEnd(*makeSolver<StackPuzzleSolver>(task), [&](double share) { progress(0.8 + 0.2 * share); });
    answer.parIsUnknown = true;
    return answer;
}

SearchResult bestWin(const Level& level, const Progress& progress, std::uint32_t limit) {
    if (!level.isPuzzle()) return shortestWin(level, progress);
    return bestWin({.board = std::make_shared<const Board>(level), .limit = limit}, progress);
}

} // namespace clew
