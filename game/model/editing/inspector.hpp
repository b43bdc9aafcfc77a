#pragma once

#include "engine/analysis/analysis.hpp"
#include "engine/level/level.hpp"
#include "engine/puzzle/survey.hpp"
#include "engine/puzzle/thread_length.hpp"
#include "engine/seconds.hpp"
#include "game/model/editing/solution_player.hpp"
#include "game/model/play/playable.hpp"
#include "game/model/trail.hpp"
#include "game/system/task.hpp"

namespace clew {

/// The analysis of the maze in the editor, kept up to date without holding up the drawing.
class Inspector {
public:
    struct Findings {
        Analysis analysis;
        Trail solution;                       ///< Empty for a puzzle.
        std::optional<int> shortestWins = {}; ///< None if there is no win, or too much to count.
        std::optional<GridShape> grid = {};   ///< None for squares.

        // The rest are for a puzzle.
        std::shared_ptr<const Board> board = {};
        PuzzleSurvey survey = {};
        std::shared_ptr<const Playable> playable = {};
        std::optional<Exploration> exploration = {}; ///< Only if it was asked for.

        /// Whether the ball can get there, in a level with no win. False in any other.
        bool isReachedInVain(Square square) const;
    };

    static Findings findingsOn(const std::shared_ptr<const Level>& level, bool countsPositions,
                               const Progress& progress);

    /// Starts a new analysis. The old findings stay on show until the new ones come.
    void examine(const std::shared_ptr<const Level>& level);
    void update(Seconds elapsed);
    /// Cancels the analysis, and drops any findings that are out of date.
    void stop();

    bool working() const { return task_.pending() || threadTask_.pending(); }
    /// How much of the analysis is done, from 0 to 1.
    double progress() const { return task_.pending() ? task_.share() : threadTask_.share(); }
    /// The time since the analysis began.
    Seconds waited() const { return waited_; }
    /// Null until there are findings for a maze of this size and grid.
    const Findings* findings() const { return findings_ ? &*findings_ : nullptr; }
    /// None with no thread, and until it is worked out.
    const std::optional<ShortestThread>& shortestThread() const { return shortestThread_; }

    /// It takes effect with the next examine().
    void toggleCountingPositions() { countsPositions_ = !countsPositions_; }
    bool countsPositions() const { return countsPositions_; }

    /// None while the findings are out of date.
    std::span<const Bypass> bypasses() const;
    /// The one that the player has in place of the solution, if any.
    const Bypass* bypassOnShow() const { return bypassOnShow_ ? &bypasses()[*bypassOnShow_] : nullptr; }
    void playBypass(std::size_t index);
    /// After the last, it goes back to the solution.
    void playNextBypass();
    /// To the beginning of the solution.
    void rewind();

    SolutionPlayer& player() { return player_; }
    const SolutionPlayer& player() const { return player_; }

private:
    void measureThread(const Level& level);

    Task<Findings> task_;
    Task<ShortestThread> threadTask_;       ///< Apart from the rest, since a long thread makes that slow.
    std::shared_ptr<const Level> measured_; ///< What threadTask_ was given.
    std::optional<ShortestThread> shortestThread_;
    Seconds waited_ = 0;
    std::optional<Findings> findings_;
    SolutionPlayer player_;
    std::optional<std::size_t> bypassOnShow_;
    bool countsPositions_ = false;
};

} // namespace clew
