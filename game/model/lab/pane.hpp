#pragma once

#include "engine/generators/catalogue.hpp"
#include "engine/puzzle/move_strokes.hpp"
#include "engine/puzzle/search.hpp"
#include "engine/solvers/catalogue.hpp"
#include "engine/steps/step_replay.hpp"
#include "game/model/lab/parent_table.hpp"
#include "game/model/lab/playback.hpp"
#include "game/model/trail.hpp"
#include "game/system/task.hpp"

namespace clew {

/// One algorithm at work in the Lab: its run, and what it holds at the step on show.
class Pane {
public:
    /// Rewinding keeps many copies of a search, so the Lab gives up on a puzzle much sooner than play does.
    static constexpr std::uint32_t mostPositions = 200'000;

    /// `kind` must be able to solve the level.
    void solve(const SolverKind& kind, const std::shared_ptr<const Level>& level, NeighbourOrder order = {});
    /// `steps` must not be empty.
    void replay(const std::shared_ptr<const CheckedSteps>& steps, const std::shared_ptr<const Level>& level);
    void generate(const GeneratorKind& kind, const Recipe& recipe);

    std::string_view title() const { return title_; }
    bool recording() const { return recording_.pending(); }
    double shareRecorded() const { return recording_.share(); }
    /// True if the recording has just ended.
    bool collect();

    /// Null until the first recording has ended.
    const Playback* playback() const { return playback_ ? &*playback_ : nullptr; }
    std::int64_t length() const { return playback_ ? playback_->length() : 0; }
    bool isAt(std::int64_t step) const {
        return !playback_ || playback_->position() == std::min(step, length());
    }
    /// Moves towards a step, by as many steps as fit in one frame.
    void seek(std::int64_t step);

    /// It shows a recursion that has stopped at its depth limit.
    bool overflowed() const { return playback_ && isRecursive() && solver()->outcome() == Outcome::gaveUp; }
    /// "visited 150 · holding 12"
    std::string tally() const;

    // Call the rest only when playback() is not null.

    /// Null for a solver.
    const Generator* generator() const { return dynamic_cast<const Generator*>(&playback_->now()); }
    const Maze& maze() const { return generator() != nullptr ? generator()->maze() : level_->maze; }
    /// Null unless the run on show is of a round or hexagonal maze.
    const GraphMaze* graph() const { return level_ && level_->graph ? &*level_->graph : nullptr; }
    /// Null unless the run on show is of a puzzle.
    const Board* board() const { return board_.get(); }
    /// For a puzzle: the position that the last step worked on, and at the end, the strokes of the solution.
    Position currentPosition() const { return puzzleSolver()->currentPosition(); }
    std::span<const MoveStroke> strokes() const {
        return foundRoute() ? solution_->strokes : std::span<const MoveStroke>();
    }
    /// The squares of that position's thread or, once a route is found, of the thread as it lies at its end.
    std::vector<Square> thread() const;
    /// Null for a generator, or a search over positions.
    ParentTable* parents() const;
    bool showsEstimates() const { return title_ == findSolver("a-star")->title; }
    /// The student's wrong step, while it is the one on show. Otherwise null.
    const StepFault* fault() const;

    std::string caption() const;
    Pseudocode pseudocode() const { return playback_->now().pseudocode(); }
    /// From 1.
    int litLine() const { return report().step ? report().step->label.line : 1; }
    bool foundRoute() const { return solver() != nullptr && solver()->outcome() == Outcome::found; }
    bool failed() const { return solver() != nullptr && solver()->done() && !foundRoute(); }
    const StepReport& report() const { return playback_->report(); }
    /// Each stack that is a path, or at the end, the route.
    const std::vector<Trail>& paths() const { return foundRoute() ? solution_->line : paths_; }

private:
    struct Solution {
        std::size_t length = 0;
        std::vector<Trail> line = {};         ///< One, unless it is a puzzle's.
        std::vector<MoveStroke> strokes = {}; ///< Only a puzzle's.
        std::vector<Square> thread = {};
    };

    Solution readSolution() const;
    void record(Size size, std::int64_t steps, std::function<std::unique_ptr<Stepper>()> make);
    void lookInside();
    bool isRecursive() const { return title_ == findSolver("recursive")->title; }
    const Searcher* solver() const { return dynamic_cast<const Searcher*>(&playback_->now()); }
    const StepReplay* stepReplay() const { return dynamic_cast<const StepReplay*>(&playback_->now()); }
    const PuzzleSolver* puzzleSolver() const { return dynamic_cast<const PuzzleSolver*>(&playback_->now()); }

    std::string_view title_;
    std::string_view summary_;
    std::shared_ptr<const Level> level_; ///< That of the recording on show, if it is a solver's.
    std::shared_ptr<const Level> nextLevel_;
    std::shared_ptr<const Board> board_;
    Task<Playback> recording_;
    std::optional<Playback> playback_;
    mutable std::unique_ptr<ParentTable>
        parents_; ///< Made when it is first wanted, which from far away is never.

    std::vector<Trail> paths_;         ///< Read from the algorithm after each seek.
    std::optional<Solution> solution_; ///< Read when the end is first shown.
};

} // namespace clew
