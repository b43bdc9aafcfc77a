#include "game/view/animation/minotaur_figure.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

namespace clew {

namespace {

constexpr Seconds recoilTime = 0.16;
constexpr Seconds pawingTime = 0.5;
constexpr Seconds startleTime = 0.24;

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

std::optional<Direction> MinotaurFigure::pawsTowards() const {
    if (!fence_ || walking() || gridDistance(standing_, *fence_) != 1) return std::nullopt;
    return towards(standing_, *fence_);
}

double MinotaurFigure::pawing() const {
    return std::sin(4 * std::numbers::pi * pawingLeft_ / pawingTime);
}

double MinotaurFigure::startle() const {
    return std::sin(std::numbers::pi * startleLeft_ / startleTime);
}

void MinotaurFigure::notice() {
    hasNoticed_ = true;
    startleLeft_ = startleTime;
}

void MinotaurFigure::takeTurn(std::span<const Square> steps, bool baffled, std::optional<Square> fence) {
    fence_ = fence;
    pawingLeft_ = 0;
    hasNoticed_ = false;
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
    pawingLeft_ = instantly ? 0 : std::max(0.0, pawingLeft_ - elapsed);
    if (ballIsMoving && stride_ == 0 && !isBehind && !instantly) return Gesture::none;
    startleLeft_ = instantly ? 0 : std::max(0.0, startleLeft_ - elapsed);
    if (startleLeft_ > 0 && stride_ == 0 && !isBehind) return Gesture::none;
    if (ahead_.empty()) {
        if (recoilLeft_ > 0 || !std::exchange(baffled_, false)) return Gesture::none;
        recoilLeft_ = instantly ? 0 : recoilTime;
        if (fence_ && !instantly) pawingLeft_ = pawingTime;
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
