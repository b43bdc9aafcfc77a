#pragma once

#include "engine/analysis/analysis.hpp"
#include "engine/level/level.hpp"
#include "engine/puzzle/survey.hpp"
#include "engine/puzzle/waypoints.hpp"
#include "game/model/editing/solution_player.hpp"
#include "game/model/trail.hpp"
#include "game/system/task.hpp"
#include "game/ui/widgets/controls.hpp"

namespace clew {

/// The analysis of the maze in the editor, kept up to date without holding up the drawing.
class Inspector {
public:
    struct Findings {
        Analysis analysis;
        Trail solution; ///< Empty for a puzzle, which has the next three instead.
        std::shared_ptr<const Board> board = {};
        PuzzleSurvey survey = {};
        std::vector<Waypoint> stops = {};
    };

    /// Begins again. The old findings stay on show until the new ones come.
    void examine(const std::shared_ptr<const Level>& level);
    void update(Seconds elapsed);
    bool working() const { return task_.pending(); }
    /// Null until there are findings for a maze of this size.
    const Findings* findings() const { return findings_ ? &*findings_ : nullptr; }

    SolutionPlayer& player() { return player_; }
    const SolutionPlayer& player() const { return player_; }

    /// An analysis that is taking a while gets a button that stops it.
    void draw(Canvas& canvas, Controls& controls, Rect box);

private:
    Task<Findings> task_;
    Seconds waited_ = 0;
    std::optional<Findings> findings_;
    SolutionPlayer player_;
};

} // namespace clew
