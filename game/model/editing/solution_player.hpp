#pragma once

#include "engine/puzzle/rules.hpp"
#include "engine/seconds.hpp"

namespace clew {

/// Shows a puzzle's solution a turn at a time, by hand or by the clock.
class SolutionPlayer {
public:
    SolutionPlayer() = default;
    SolutionPlayer(const Board& board, const Moves& solution) : positions_{board.start()} {
        for (const Move move : solution) positions_.push_back(advance(board, positions_.back(), move).next);
    }

    std::size_t length() const { return positions_.empty() ? 0 : positions_.size() - 1; }
    std::size_t turn() const { return turn_; }
    bool playing() const { return playing_; }
    /// None at the beginning, where the level is shown as it is drawn.
    std::optional<Position> position() const {
        return turn_ > 0 ? std::optional(positions_[turn_]) : std::nullopt;
    }

    void stepOn() { goTo(std::min(turn_ + 1, length())); }
    void stepBack() { goTo(turn_ > 0 ? turn_ - 1 : 0); }
    void rewind() { goTo(0); }

    void togglePlaying() {
        if (turn_ == length()) turn_ = 0;
        playing_ = !playing_ && length() > 0;
        waited_ = 0;
    }

    /// True if it has moved on.
    bool update(Seconds elapsed) {
        if (!playing_) return false;
        waited_ += elapsed;
        if (waited_ < pace) return false;
        waited_ = 0;
        playing_ = ++turn_ < length();
        return true;
    }
    Seconds untilNextTurn() const { return pace - waited_; }

private:
    static constexpr Seconds pace = 0.45;

    void goTo(std::size_t turn) {
        turn_ = turn;
        playing_ = false;
    }

    std::vector<Position> positions_;
    std::size_t turn_ = 0;
    bool playing_ = false;
    Seconds waited_ = 0;
};

} // namespace clew
