#pragma once

#include "game/model/lab/pane.hpp"
#include "game/model/lab/playback_clock.hpp"
#include "game/model/lab/step_source.hpp"
#include "game/model/level.hpp"

#include <array>
#include <span>

namespace clew {

/// A student's steps on one maze, and the solver of ours that stands beside them.
struct StudentRun {
    StepSource source;
    std::shared_ptr<const CheckedSteps> steps; ///< Null if there were none.
    const SolverKind* beside = nullptr;
    bool isShown = false;
};

/// Where the Lab was left.
struct Bookmark {
    LoadedLevel level;
    const GeneratorKind* generator; ///< With the recipe, if one was running.
    std::optional<Recipe> recipe;
    PlaybackClock playbackClock;
    NeighbourOrder order;
    std::optional<LoadedLevel> ownMaze;
    std::int64_t ownStep;
    std::optional<StudentRun> student;
};

/// What the Lab is running: one solver, two side by side, or a generator, on one clock.
class Experiment {
public:
    /// `solverNames` has one name, or two to compare. An unknown name is replaced by the default solver.
    Experiment(LoadedLevel level, const std::vector<std::string>& solverNames);

    /// Enough to come back to this step. It holds no recording, which can be large.
    Bookmark bookmark() const {
        return {level_, generator_, recipe_, playbackClock_, order_, ownMaze_, ownStep_, student_};
    }
    /// Goes back there, paused. The bookmark must be of this level.
    void resume(const Bookmark& bookmark);

    /// While a generator runs, the maze that it will end with.
    const LoadedLevel& level() const { return level_; }
    MazeGeometry geometry() const {
        return recipe_ ? squaresFor(recipe_->rooms, recipe_->style) : level_.content->geometry();
    }
    Size size() const { return geometry().extent(); }
    /// None while solvers run.
    const std::optional<Recipe>& recipe() const { return recipe_; }
    bool comparing() const { return comparing_; }
    /// `stack` and `shortest` stand in for solvers that cannot solve the level.
    const SolverKind& solver(std::size_t pane) const;
    std::vector<std::string> solverNames() const;
    std::span<const Pane> panes() const { return std::span(panes_).first(comparing_ && !recipe_ ? 2 : 1); }
    PlaybackClock& playbackClock() { return playbackClock_; }
    const PlaybackClock& playbackClock() const { return playbackClock_; }

    void useSolver(std::size_t pane, const SolverKind& kind, bool comparing);
    void toggleComparing();

    NeighbourOrder order() const { return order_; }
    void useOrder(NeighbourOrder order);

    /// The maze that was on show before a generator made another. None if it still is.
    const std::optional<LoadedLevel>& ownMaze() const { return ownMaze_; }
    void returnToOwnMaze();

    /// Her steps are of ownMaze(), if there is one.
    const std::optional<StudentRun>& student() const { return student_; }
    bool showsStudent() const { return student_ && student_->isShown && !ownMaze_; }
    /// Puts them in the first pane, at the wrong step if there is one. They must be of the maze on show.
    void showSteps(StepSource source, std::shared_ptr<const CheckedSteps> steps);
    /// Of the steps on show.
    std::optional<std::int64_t> wrongStep() const;
    /// Plays the solvers, with stack-fill in the place of a recursion that went too deep.
    void solve();
    void generate(const GeneratorKind& kind, const Recipe& recipe);
    /// Runs the solvers again between other squares, if those can be the ends.
    void moveEnds(Ends ends);

    bool recording() const;
    void collectRecordings();
    bool isCaughtUp() const;
    /// Moves each pane towards the clock's step, by as many steps as fit in one frame.
    void catchUp();

private:
    std::span<Pane> activePanes() { return std::span(panes_).first(panes().size()); }
    /// A student's queue takes a step for each square that enters, and ours takes none. To keep pace, ours
    /// takes one step for each square that has left hers.
    std::int64_t stepOf(std::size_t pane, std::int64_t clock) const;
    std::int64_t length() const;
    void runSolvers();

    LoadedLevel level_;
    std::array<const SolverKind*, 2> solvers_{findSolver("stack"), findSolver("shortest")};
    bool comparing_;
    const GeneratorKind* generator_ = nullptr;
    std::optional<Recipe> recipe_;
    NeighbourOrder order_;
    std::optional<LoadedLevel> ownMaze_;
    std::int64_t ownStep_ = 0;
    std::optional<StudentRun> student_;
    std::optional<std::int64_t> stepToShow_; ///< Once the recordings are done.
    std::array<Pane, 2> panes_;
    PlaybackClock playbackClock_;
};

} // namespace clew
