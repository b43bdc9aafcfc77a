#include "game/view/animation/minotaur_figure.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

namespace clew {

namespace {

constexpr Seconds recoilTime = 0.16;

} // namespace

double MinotaurFigure::crouch() const {
    return std::sin(std::numbers::pi * recoilLeft_ / recoilTime);
}

MazePoint MinotaurFigure::location() const {
    constexpr double inTheAir = 0.65; // of a step's time
    const MazePoint from = MazePoint::middleOf(standing_);
    if (ahead_.empty()) return from;
    const MazePoint to = MazePoint::middleOf(ahead_.front());
    const double share = std::min(1.0, stride_ / inTheAir);
    return {std::lerp(from.x, to.x, share),
            std::lerp(from.y, to.y, share) - 0.1 * std::sin(std::numbers::pi * share)};
}

void MinotaurFigure::takeTurn(std::span<const Square> steps, bool baffled) {
    baffled_ = baffled;
    footprints_.clear();
    for (const Square step : steps) {
        footprints_.push_back(ahead_.empty() ? standing_ : ahead_.back());
        ahead_.push_back(step);
    }
}

MinotaurFigure::Gesture MinotaurFigure::update(Seconds elapsed, bool instantly, bool ballIsMoving) {
    constexpr Seconds stepTime = 0.19;
    const bool isBehind = ahead_.size() > 2;
    recoilLeft_ = instantly ? 0 : std::max(0.0, recoilLeft_ - elapsed);
    if (ballIsMoving && stride_ == 0 && !isBehind && !instantly) return Gesture::none;
    if (ahead_.empty()) {
        if (recoilLeft_ > 0 || !std::exchange(baffled_, false)) return Gesture::none;
        recoilLeft_ = instantly ? 0 : recoilTime;
        return Gesture::snort;
    }

    stride_ += elapsed / stepTime * (isBehind ? static_cast<double>(ahead_.size()) : 1);
    bool stamped = false;
    for (; !ahead_.empty() && (stride_ >= 1 || instantly); ahead_.pop_front()) {
        standing_ = ahead_.front();
        stride_ -= 1;
        stamped = true;
    }
    if (ahead_.empty()) stride_ = 0;
    if (stamped && !instantly) recoilLeft_ = recoilTime;
    return stamped ? Gesture::stamp : Gesture::none;
}

} // namespace clew
