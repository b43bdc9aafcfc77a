#include "game/model/play/maze_hint.hpp"

#include "engine/analysis/analysis.hpp"

#include <cmath>

namespace clew {
namespace {

constexpr Seconds unrollTime = 0.35;
constexpr Seconds pullBegins = 0.5;
constexpr Seconds pullEnds = 0.9;

} // namespace

void MazeHint::show(HintReach reach) {
    reach_ = reach;
    solving_ = {};
    dropSlack();
    if (reach == HintReach::finish) way_.reset();
    trail_.reset();
    trailIsStale_ = true;
    laid_ = wanted_ = 0;
    age_ = 0;
}

void MazeHint::follow(Square from, Move move) {
    solving_ = {}; // it began from a square that the player has left
    dropSlack();
    if (way_ && !way_->left().empty() && way_->left().front() == move) {
        ++way_->followed;
    } else {
        way_.reset();
    }

    if (!way_ || laid_ == 0) {
        trailIsStale_ = true;
    } else if (!trailIsStale_) {
        trail_->unlink(from, *move);
        --laid_;
        --wanted_;
    }
    if (reach_ == HintReach::nextChoice && !reachable_ && (!way_ || wanted_ == 0)) show(HintReach::hidden);
}

void MazeHint::update(std::span<const Position> positions, bool /*isCaught*/, Seconds elapsed,
                      bool instantly) {
    if (reach_ == HintReach::hidden || reachable_) return;
    const Square player = maze_->layout().squareOf(positions.back().player);
    if (!way_ && !solving()) solve(player, reach_ == HintReach::finish && age_ == 0 && !instantly);
    if (solving_.ready()) {
        // If the search ran out of memory, the hint stays hidden and is not tried again and again.
        const HintReach asked = std::exchange(reach_, HintReach::hidden);
        Answer answer = solving_.take();
        reach_ = asked;
        way_ = std::move(answer.way);
        reachable_ = std::move(answer.reachable);
    }
    if (!way_) return;

    age_ += elapsed;
    if (age_ >= pullEnds || instantly) dropSlack();
    if (std::exchange(trailIsStale_, false)) beginLaying(player);
    // It starts slowly, so that the part near the player is seen to unroll even if the whole is very long.
    lay(instantly ? 1 : std::pow(std::min(1.0, age_ / unrollTime), 2));
    if (way_->slack.empty() || age_ < pullBegins) return;

    if (!pull_) liftSlack(player);
    pull_ = (age_ - pullBegins) / (pullEnds - pullBegins);
}

Moves MazeHint::nextMoves(std::size_t most) const {
    if (reach_ == HintReach::hidden || !way_) return {};
    const std::span left = way_->left();
    const std::span shown = left.first(std::min(most, reach_ == HintReach::finish ? left.size() : wanted_));
    return {shown.begin(), shown.end()};
}

void MazeHint::solve(Square player, bool pulls) {
    // In a huge maze the slack would be mostly out of sight.
    const Workload workload = workloadFor(maze_->size().squares());
    solving_ = {workload,
                [maze = maze_, player,
                 pulls = pulls && workload == Workload::quick](const Progress& progress) -> Answer {
                    std::optional<Route> taut = tautRoute(*maze, player, progress);
                    if (!taut) return {.reachable = reachableFrom(*maze, player)};

                    Way way{std::move(*taut)};
                    if (pulls) {
                        way.loose = looseRoute(*maze, player).value();
                        way.slack = slackBetween(player, way.loose, way.taut);
                    }
                    return {.way = std::move(way)};
                }};
}

void MazeHint::beginLaying(Square player) {
    trail_.emplace(maze_->size());
    tip_ = player;
    laid_ = 0;
    wanted_ = reach_ == HintReach::finish ? way_->onShow().size()
                                          : movesThroughChoice(*maze_, tip_, way_->onShow());
}

void MazeHint::lay(double share) {
    for (const auto due = static_cast<std::size_t>(std::ceil(share * static_cast<double>(wanted_)));
         laid_ < due; ++laid_) {
        trail_->link(tip_, way_->onShow()[laid_]);
        tip_ = next(tip_, way_->onShow()[laid_]);
    }
}

void MazeHint::liftSlack(Square player) {
    trail_.emplace(maze_->size(), player, way_->taut);
    for (const Slack& stretch : way_->slack) {
        for (Square square = stretch.from; const Direction move : stretch.taut) {
            trail_->unlink(square, move);
            square = next(square, move);
        }
    }
}

void MazeHint::dropSlack() {
    pull_.reset();
    if (!way_ || way_->slack.empty()) return;
    way_->slack.clear();
    trailIsStale_ = true;
}

} // namespace clew
