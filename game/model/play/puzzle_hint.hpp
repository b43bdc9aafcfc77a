#pragma once

#include "engine/puzzle/search.hpp"
#include "game/model/play/hint.hpp"
#include "game/system/task.hpp"

namespace clew {

/// The hint of a level with pieces: the best win that is found from the present position, a stage at a time.
class PuzzleHint final : public Hint {
public:
    explicit PuzzleHint(std::shared_ptr<const Board> board) : board_(std::move(board)) {}

    HintReach reach() const override { return reach_; }
    void show(HintReach reach) override;
    HintReach nextRung() const override;
    Help help() const override;
    void follow(Square from, Move move) override;
    void takeBack(Square from, Square to) override;
    void update(std::span<const Position> positions, bool isCaught, Seconds elapsed, bool instantly) override;

    bool solving() const override { return solving_.pending(); }
    double share() const override { return solving_.share(); }
    Finding finding() const override { return reach_ == HintReach::hidden ? Finding::none : answer_.finding; }
    std::span<const Move> steps() const override;
    Moves nextMoves(std::size_t most) const override;
    const Stage* stage() const override;
    std::size_t stagesAfter() const override { return answer_.stages.size() - stage_ - 1; }
    std::size_t turnsToUndo() const override { return finding() == Finding::lost ? answer_.turnsToUndo : 0; }

private:
    struct Answer {
        Finding finding = Finding::none;
        std::vector<Stage> stages = {};
        std::size_t turnsToUndo = 0;
    };

    static Answer search(const std::shared_ptr<const Board>& board, const std::vector<Position>& earlier,
                         std::optional<Position> now, const Progress& progress);

    void solve(std::span<const Position> positions, bool isCaught);
    void forget();

    std::shared_ptr<const Board> board_;
    HintReach reach_ = HintReach::hidden;
    Task<Answer> solving_;
    Answer answer_;
    std::size_t stage_ = 0;     ///< The present one of the answer.
    std::size_t followed_ = 0;  ///< Of its moves.
    std::optional<Stage> goal_; ///< It stays on show while the player looks for a way to it.
    Position goalSeenIn_;
    bool hasShownMoves_ = false;
    bool followedOneMove_ = false; ///< The latest move was the one that Shift+H showed.
};

} // namespace clew
