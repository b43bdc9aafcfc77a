#pragma once

#include "engine/puzzle/rules.hpp"
#include "engine/puzzle/stages.hpp"
#include "engine/seconds.hpp"

namespace clew {

/// Shows a win of a puzzle a turn or a stage at a time, by hand or by the clock.
class SolutionPlayer {
public:
    SolutionPlayer() = default;
    SolutionPlayer(const Board& board, const Moves& solution) : moves_(solution), positions_{board.start()} {
        for (const Move move : solution) positions_.push_back(advance(board, positions_.back(), move).next);
        if (!solution.empty()) stages_ = stagesOf(board, board.start(), solution);
    }

    std::size_t length() const { return moves_.size(); }
    std::size_t turn() const { return turn_; }
    bool playing() const { return playing_; }
    /// None while it is rewound, and the level is shown as it is drawn.
    std::optional<Position> position() const {
        return turn_ > 0 || showsFirstStage_ ? std::optional(positions_[turn_]) : std::nullopt;
    }

    const Moves& moves() const { return moves_; }
    /// Those that lead to the position on show, but never the one that wins.
    Moves movesToPlayOnFrom() const {
        const std::size_t count = turn_ > 0 && turn_ == length() ? turn_ - 1 : turn_;
        return {moves_.begin(), moves_.begin() + static_cast<std::ptrdiff_t>(count)};
    }

    const std::vector<Stage>& stages() const { return stages_; }
    /// The one that the next move belongs to, or the last. There must be a win.
    std::size_t stage() const {
        std::size_t stage = 0;
        while (stage + 1 < stages_.size() && firstTurnOf(stage + 1) <= turn_) ++stage;
        return stage;
    }
    std::size_t firstTurnOf(std::size_t stage) const {
        std::size_t turns = 0;
        for (const Stage& earlier : std::span(stages_).first(stage)) turns += earlier.moves.size();
        return turns;
    }

    /// Unlike a rewind, turn 0 shows the first stage.
    void show(std::size_t turn) {
        goTo(std::min(turn, length()));
        showsFirstStage_ = length() > 0;
    }
    void stageOn() { show(position() ? firstTurnOf(stage() + 1) : 0); }
    void stageBack() {
        const bool hasBegun = turn_ > 0;
        stepBack();
        if (hasBegun) show(firstTurnOf(stage()));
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
        showsFirstStage_ = false;
        playing_ = false;
    }

    Moves moves_;
    std::vector<Stage> stages_;
    std::vector<Position> positions_;
    std::size_t turn_ = 0;
    bool showsFirstStage_ = false;
    bool playing_ = false;
    Seconds waited_ = 0;
};

} // namespace clew
