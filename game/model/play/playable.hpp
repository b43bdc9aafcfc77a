#pragma once

#include "engine/puzzle/move_strokes.hpp"
#include "engine/puzzle/search.hpp"
#include "game/model/play/hint.hpp"
#include "game/system/threads.hpp"

namespace clew {

/// How a sort of level is steered and shown.
struct PlayStyle {
    /// Each move needs thought, and may end anywhere. So a swipe is one move, and a click in line with the
    /// ball only gives the direction.
    bool movesOneAtATime = false;
    /// A win may pass a square many times, so it is shown a stage at a time and not as one line.
    bool showsStages = false;
    std::string_view shortHint; ///< What Shift+H shows.
    std::string_view noWin;     ///< What is said if there is no way to F.
};

/// How the thread stands in a position.
struct ThreadView {
    std::vector<Square>
        squares; ///< From the anchor to the ball, each beside the last. Empty if the level has no thread.
    std::vector<Square> inReach; ///< Where the links that are left could be laid to.
    int links = 0;
    int linksLeft = 0;
    int pegsLeft = 0; ///< F is shut while there is one.
};

/// All that play needs of a level: its moves, its par and its hint. Play never asks which sort of level is
/// behind it.
class Playable {
public:
    virtual ~Playable() = default;

    virtual PlayStyle style() const = 0;
    virtual Position start() const = 0;
    virtual Square squareOf(Place place) const = 0;
    virtual Turn play(Position from, Move move) const = 0;
    /// The line that those moves roll along, for a style that shows no stages.
    virtual Trail trailOf(Position from, std::span<const Move> moves) const = 0;
    /// These two are for a style that shows stages. The moves must win.
    virtual std::vector<Stage> stagesOf(std::span<const Move> /*moves*/) const { return {}; }
    virtual std::vector<MoveStroke> strokesOf(Position /*from*/, std::span<const Move> /*moves*/) const {
        return {};
    }
    virtual bool minotaurIsStuck(const Position& /*position*/) const { return false; }

    virtual ThreadView threadOf(const Position& /*position*/) const { return {}; }

    /// A search of positions gives up past `limit`.
    virtual SearchResult bestWin(const Progress& progress, std::uint32_t limit) const = 0;
    virtual Workload workloadToSolve() const = 0;
    /// The moves for three stars in fog, for a level that names no target.
    virtual int targetInFog(int par, const Progress& /*progress*/) const { return 2 * par; }

    virtual std::unique_ptr<Hint> makeHint() const = 0;
};

} // namespace clew
