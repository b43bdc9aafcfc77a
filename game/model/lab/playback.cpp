#include "game/model/lab/playback.hpp"

#include <algorithm>
#include <cmath>

namespace clew {

Playback::Playback(std::unique_ptr<Stepper> stepper, Size size, const Progress& progress)
    : mostHeld_(stepper->heldCount()), paintings_(size), end_(std::move(stepper)) {
    // A copy takes some bytes a square, so a larger maze gets fewer of them.
    const auto most = static_cast<std::size_t>(std::clamp<std::int64_t>(6'000'000 / size.squares(), 2, 32));
    constexpr std::uint32_t latest = (1 << 30) - 1;
    keepCheckpoint(*end_, most);
    while (!end_->done()) {
        const Step step = end_->step();
        ++length_;
        finalStep_ = step;
        mostHeld_ = std::max(mostHeld_, end_->heldCount());
        if (step.paint != Step::Paint::none && paintings_[step.place].step == 0) {
            paintings_[step.place] = {static_cast<std::uint32_t>(std::min<std::int64_t>(length_, latest)) &
                                          latest,
                                      step.paint == Step::Paint::second};
        }
        if ((length_ & (interval_ - 1)) == 0) keepCheckpoint(*end_, most);
        if (length_ % Stepper::slice == 0)
            progress(1 - std::exp(-static_cast<double>(length_) / static_cast<double>(size.squares())));
    }
    now_ = checkpoints_.front()->clone();
}

void Playback::keepCheckpoint(const Stepper& stepper, std::size_t most) {
    if (checkpoints_.size() == most) {
        // The length is not known yet, so when there are too many, every second one goes.
        for (std::size_t i = 1; i < most; i += 2) checkpoints_[i].reset();
        std::erase(checkpoints_, nullptr);
        interval_ *= 2;
    }
    if (length_ % interval_ == 0) checkpoints_.push_back(stepper.clone());
}

bool Playback::seek(std::int64_t step, std::int64_t budget) {
    step = std::clamp<std::int64_t>(step, 0, length_);
    if (step == position_) return true;
    if (step == length_) {
        now_ = end_->clone();
        position_ = length_;
        lastStep_ = finalStep_;
        return true;
    }

    // Start from before the step and not on it, because taking the step is what tells what it did.
    const std::int64_t nearest = std::max<std::int64_t>(step - 1, 0) / interval_;
    if (step < position_ || nearest * interval_ > position_) {
        now_ = checkpoints_[static_cast<std::size_t>(nearest)]->clone();
        position_ = nearest * interval_;
        lastStep_.reset();
    }
    if (const std::int64_t steps = std::min(step - position_, budget); steps > 0) {
        now_->run(steps - 1);
        lastStep_ = now_->step();
        position_ += steps;
    }
    return position_ == step;
}

} // namespace clew
