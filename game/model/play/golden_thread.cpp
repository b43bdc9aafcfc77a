#include "game/model/play/golden_thread.hpp"

#include "engine/analysis/analysis.hpp"

#include <cmath>
#include <utility>

namespace clew {
namespace {

constexpr Seconds unrollTime = 0.35;

/// Up to the first square with a choice, and two moves on so that the choice is plain to see.
std::size_t movesThroughJunction(const Maze& maze, Square square, std::span<const Direction> moves) {
    std::size_t count = 0;
    for (; count < moves.size() && maze.sides(square).count() <= 2; ++count)
        square = next(square, moves[count]);
    return std::min(count + 2, moves.size());
}

} // namespace

void GoldenThread::show(Reach reach) {
    reach_ = reach;
    solving_ = {};
    trace_.reset();
    traceIsStale_ = true;
    age_ = 0;
}

void GoldenThread::follow(Square from, Direction move) {
    solving_ = {}; // it began from a square that the player has left
    if (hint_ && !hint_->follow(move)) hint_.reset();

    if (!hint_ || laid_ == 0) {
        traceIsStale_ = true;
    } else if (!traceIsStale_) {
        trace_->unlink(from, move);
        --laid_;
        --wanted_;
    }
    if (reach_ == Reach::nextJunction && !reachable_ && (!hint_ || wanted_ == 0)) show(Reach::hidden);
}

void GoldenThread::update(const Run& run, Seconds elapsed, bool instantly) {
    if (reach_ == Reach::hidden || reachable_) return;
    if (!hint_ && !solving()) solve(run);
    if (solving_.ready()) {
        // If the search ran out of memory, the hint stays hidden and is not tried again and again.
        const Reach asked = std::exchange(reach_, Reach::hidden);
        Answer answer = solving_.take();
        reach_ = asked;
        hint_ = std::move(answer.hint);
        reachable_ = std::move(answer.reachable);
    }
    if (!hint_) return;
    if (std::exchange(traceIsStale_, false)) beginLaying(run);

    // It starts slowly, so that the part near the player is seen to unroll even if the whole is very long.
    age_ += elapsed;
    const double share = instantly ? 1 : std::pow(std::min(1.0, age_ / unrollTime), 2);
    for (const auto due = static_cast<std::size_t>(std::ceil(share * static_cast<double>(wanted_)));
         laid_ < due; ++laid_) {
        trace_->link(tip_, hint_->moves()[laid_]);
        tip_ = next(tip_, hint_->moves()[laid_]);
    }
}

void GoldenThread::solve(const Run& run) {
    solving_ = {effortFor(run.maze().size().squares()),
                [maze = run.level().maze, player = run.player()](const Progress& progress) {
                    Answer answer{Hint::from(player, *maze, progress), {}};
                    if (!answer.hint) answer.reachable = reachableFrom(*maze, player);
                    return answer;
                }};
}

void GoldenThread::beginLaying(const Run& run) {
    trace_.emplace(run.maze().size());
    tip_ = run.player();
    laid_ = 0;
    wanted_ = reach_ == Reach::finish ? hint_->moves().size()
                                      : movesThroughJunction(run.maze(), tip_, hint_->moves());
}

} // namespace clew
