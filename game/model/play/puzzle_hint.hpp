#pragma once

#include "game/model/play/hint_reach.hpp"
#include "game/model/play/run.hpp"
#include "game/system/task.hpp"

namespace clew {

/// The hint of a level with pieces: the best win that is found from the present position, a few steps at a
/// time.
class PuzzleHint {
public:
    enum class Finding : std::uint8_t {
        none, ///< It is hidden, or still searching.
        canWin,
        lost,     ///< But an earlier position was not.
        hopeless, ///< The level has no win at all.
        unknown   ///< The search gave up.
    };

    HintReach reach() const { return reach_; }
    void show(HintReach reach);
    /// Call one of these for each change of position.
    void follow(Move move);
    void forget();
    void update(const Run& run);

    bool solving() const { return solving_.pending(); }
    double share() const { return solving_.share(); }
    Finding finding() const { return reach_ == HintReach::hidden ? Finding::none : answer_.finding; }
    /// The next few moves of the win.
    std::span<const Move> steps() const;
    std::size_t movesToWin() const { return answer_.moves.size() - followed_; }
    /// How far back the last position is that can be won, once it is lost.
    std::size_t turnsToUndo() const { return finding() == Finding::lost ? answer_.turnsToUndo : 0; }

private:
    struct Answer {
        Finding finding = Finding::none;
        Moves moves = {};
        std::size_t turnsToUndo = 0;
    };

    static Answer search(const std::shared_ptr<const Board>& board, const std::vector<Position>& earlier,
                         std::optional<Position> now, const Progress& progress);

    HintReach reach_ = HintReach::hidden;
    Task<Answer> solving_;
    Answer answer_;
    std::size_t followed_ = 0;
};

} // namespace clew
