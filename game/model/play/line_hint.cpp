#include "game/model/play/line_hint.hpp"

#include "engine/analysis/analysis.hpp"
#include "game/model/play/ways.hpp"

namespace clew {

void LineHint::show(HintReach reach) {
    reach_ = reach;
    way_.reset();
    reachable_.reset();
    trail_.reset();
    unrolled_ = 0;
}

void LineHint::follow(Square /*from*/, Move move) {
    if (way_ && way_->size() > 1 && way_->front() == move) {
        way_->erase(way_->begin());
        trailIsStale_ = true;
    } else {
        leaveWay();
    }
}

void LineHint::leaveWay() {
    way_.reset();
    if (reach_ == HintReach::nextChoice && !reachable_) show(HintReach::hidden);
}

void LineHint::findWay(const Position& from) {
    SearchResult found = solve_(from);
    if (!found.length()) {
        reachable_ = analyse(*level_).reachable;
        return;
    }
    way_ = std::move(found.moves);
    trailIsStale_ = true;
    if (reach_ == HintReach::finish) return;

    // As far as the first move out of a junction.
    std::size_t shown = 0;
    for (Position here = from; shown < way_->size(); here = playable_->play(here, (*way_)[shown++]).next) {
        if (waysFrom(*level_, playable_->squareOf(here.player)).size() > 2) way_->resize(shown + 1);
    }
}

void LineHint::update(std::span<const Position> positions, bool /*isCaught*/, Seconds elapsed,
                      bool instantly) {
    constexpr Seconds timeToUnroll = 0.35;
    if (reach_ == HintReach::hidden || reachable_) return;
    if (!way_) findWay(positions.back());
    if (!way_ || (unrolled_ == 1 && !trailIsStale_)) return;

    unrolled_ = instantly ? 1 : std::min(1.0, unrolled_ + elapsed / timeToUnroll);
    const auto laid =
        static_cast<std::size_t>(std::ceil(unrolled_ * unrolled_ * static_cast<double>(way_->size())));
    trail_ = playable_->trailOf(positions.back(), std::span(*way_).first(laid));
    trailIsStale_ = false;
}

Moves LineHint::nextMoves(std::size_t most) const {
    if (!way_) return {};
    const std::span shown = std::span(*way_).first(std::min(most, way_->size()));
    return {shown.begin(), shown.end()};
}

} // namespace clew
