#include "engine/puzzle/search.hpp"

#include "engine/containers/stack.hpp"

#include <cmath>

namespace clew {
namespace {

using Ending = TurnResult::Ending;

/// What the two searches share. `Self` has step(), and says what it holds.
template <class Self>
class PositionSearch : public PuzzleSolver {
    friend Self;
    explicit PositionSearch(const PuzzleTask& task)
        : board(task.board), positions(task.from), layout_(board->size()), limit_(task.limit) {}

public:
    [[gnu::flatten]] void run(std::int64_t steps) final {
        for (; steps > 0 && outcome_ == Outcome::searching; --steps) static_cast<Self*>(this)->Self::step();
    }

    Outcome outcome() const final { return outcome_; }
    std::int64_t visited() const final { return visited_; }
    Step conclusion() const final { return conclusion_; }
    Position inHand() const final { return positions[inHand_]; }
    Moves moves() const final { return positions.movesTo(inHand_, winningMove_, *board); }
    std::unique_ptr<Stepper> clone() const final {
        return std::make_unique<Self>(static_cast<const Self&>(*this));
    }

protected:
    Place placeOf(Positions::Number number) const {
        return layout_.placeOf(board->squareOf(positions[number].player));
    }

    Step turnTo(Positions::Number number, StepLabel label) {
        inHand_ = number;
        return {label, placeOf(number)};
    }

    Step visit(Positions::Number number, StepLabel label) {
        ++visited_;
        inHand_ = number;
        if (positions.count() > limit_)
            return end(Outcome::gaveUp,
                       {label.line, "give up", "Gave up at {}: there are too many positions to search"});
        return {label, placeOf(number), Step::Paint::first};
    }

    Step win(Positions::Number number, Move move, StepLabel label) {
        inHand_ = number;
        winningMove_ = move;
        return end(Outcome::found, label);
    }

    Step end(Outcome outcome, StepLabel label) {
        outcome_ = outcome;
        conclusion_ = {label, placeOf(inHand_), Step::Paint::first};
        return conclusion_;
    }

    std::shared_ptr<const Board> board;
    Positions positions;

private:
    Layout layout_;
    std::uint32_t limit_;
    Outcome outcome_ = Outcome::searching;
    std::int64_t visited_ = 0;
    Step conclusion_;
    Positions::Number inHand_ = 0;
    Move winningMove_;
};

/// Breadth-first search. Positions are numbered as they are found, so those from `front_` on are the queue.
class ShortestPuzzleSolver final : public PositionSearch<ShortestPuzzleSolver> {
public:
    Pseudocode pseudocode() const override {
        return {
            "Put the first position in the queue",
            "If the queue is empty, it cannot be won",
            "If a move from the front wins, trace it back",
            "Else take it, queue new positions; go to 2",
        };
    }

    explicit ShortestPuzzleSolver(const PuzzleTask& task) : PositionSearch(task) {}

    Step step() override {
        if (front_ == positions.count())
            return end(Outcome::noPath,
                       {2, "no path", "The queue is empty after {}, so there is no way to win"});

        const Positions::Number taken = front_++;
        const Position position = positions[taken];
        const auto before = positions.count();
        Step step = visit(taken, {4, "take", "Took the front position, on {}. No move leads to a new one"});
        if (done()) return step;
        for (const Move move : everyMove) {
            const TurnResult turn = advance(*board, position, move);
            if (turn.ending == Ending::won)
                return win(
                    taken, move,
                    {3, "found", "Took the position on {}. A move from it wins, so the way back is traced"});
            if (turn.ending == Ending::goesOn) positions.add(turn.next, taken);
        }
        if (positions.count() > before)
            step.label.caption = "Took the front position, on {}, and added the new ones that it leads to";
        return step;
    }

    std::size_t heldCount() const override { return positions.count() - front_; }

    std::vector<ContainerContents> held() const override {
        ContainerContents queue{ContainerContents::Kind::queue, {}};
        for (Positions::Number number = front_; number < positions.count(); ++number)
            queue.places.push_back(placeOf(number));
        return {queue};
    }

private:
    Positions::Number front_ = 0;
};

/// The stack solver's seven steps, with positions for squares and moves for neighbours.
class StackPuzzleSolver final : public PositionSearch<StackPuzzleSolver> {
public:
    Pseudocode pseudocode() const override {
        return {
            "Mark every position as unvisited",    "Begin with an empty stack",
            "Push the first position and mark it", "If the stack is empty, it cannot be won",
            "If a move from the top wins, stop",   "No safe move to a new one? Pop, and go to 4",
            "Else mark one, push it, and go to 4",
        };
    }

    explicit StackPuzzleSolver(const PuzzleTask& task) : PositionSearch(task) {}

    Step step() override {
        if (visited() == 0) {
            stack_.push(0);
            return visit(0, {3, "push", "Pushed the first position, on {}, and marked it"});
        }
        if (stack_.empty())
            return end(Outcome::noPath,
                       {4, "no path", "The stack is empty, so there is no way to win from {}"});

        const Positions::Number top = stack_.top();
        for (const Move move : everyMove) {
            if (advance(*board, positions[top], move).ending == Ending::won)
                return win(top, move,
                           {5, "found", "A move from the top, on {}, wins, so the stack is the way"});
        }
        for (const Move move : everyMove) {
            const TurnResult turn = advance(*board, positions[top], move);
            if (turn.ending != Ending::goesOn) continue;
            if (const auto [number, isNew] = positions.add(turn.next, top); isNew) {
                stack_.push(number);
                return visit(number,
                             {7, "push", "A move led to a new position, on {}, which was marked and pushed"});
            }
        }
        stack_.pop();
        return turnTo(top, {6, "pop", "No safe move from {} leads anywhere new, so it was popped"});
    }

    std::size_t heldCount() const override { return stack_.size(); }
    std::vector<ContainerContents> held() const override {
        return {ContainerContents::of(ContainerContents::Kind::stack, stack_,
                                      [this](Positions::Number number) { return placeOf(number); })};
    }

private:
    Stack<Positions::Number> stack_;
};

} // namespace

bool solvesPuzzles(const SolverKind& kind) {
    return kind.name == "stack" || kind.name == "shortest";
}

std::unique_ptr<PuzzleSolver> makePuzzleSolver(const SolverKind& kind, const PuzzleTask& task) {
    if (kind.name == "stack") return std::make_unique<StackPuzzleSolver>(task);
    return std::make_unique<ShortestPuzzleSolver>(task);
}

PuzzleAnswer answerOf(PuzzleSolver& solver, const Progress& progress) {
    for (solver.run(Stepper::slice); !solver.done(); solver.run(Stepper::slice))
        progress(std::min(1.0, std::sqrt(static_cast<double>(solver.visited()) / positionLimit)));
    return {solver.outcome(), solver.outcome() == Outcome::found ? solver.moves() : Moves{},
            solver.visited()};
}

PuzzleAnswer solvePuzzle(const PuzzleTask& task, const Progress& progress) {
    ShortestPuzzleSolver solver(task);
    return answerOf(solver, progress);
}

PuzzleAnswer shortestWin(const Level& level, const Progress& progress) {
    if (level.isPuzzle()) return solvePuzzle({std::make_shared<const Board>(level)}, progress);
    const std::optional<Route> route = shortestRoute(level.maze, progress);
    return route ? PuzzleAnswer{Outcome::found, {route->begin(), route->end()}} : PuzzleAnswer{};
}

PuzzleAnswer bestWin(const PuzzleTask& task, const Progress& progress) {
    PuzzleAnswer answer = solvePuzzle(task, [&](double share) { progress(0.8 * share); });
    if (answer.outcome != Outcome::gaveUp) return answer;

    StackPuzzleSolver stack(task);
    answer = answerOf(stack, [&](double share) { progress(0.8 + 0.2 * share); });
    answer.parIsUnknown = true;
    return answer;
}

PuzzleAnswer bestWin(const Level& level, const Progress& progress, std::uint32_t limit) {
    if (!level.isPuzzle()) return shortestWin(level, progress);
    return bestWin({.board = std::make_shared<const Board>(level), .limit = limit}, progress);
}

} // namespace clew
