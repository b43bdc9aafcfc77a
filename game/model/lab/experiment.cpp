#include "game/model/lab/experiment.hpp"
#include "game/model/lab/lab_solvers.hpp"

#include <fmt/format.h>

namespace clew {

Experiment::Experiment(LoadedLevel level, const std::vector<std::string>& solverNames)
    : level_(std::move(level)), comparing_(solverNames.size() > 1) {
    for (std::size_t i = 0; i < std::min(solverNames.size(), solvers_.size()); ++i) {
        if (const SolverKind* kind = findSolver(solverNames[i])) solvers_.at(i) = kind;
    }
    runSolvers();
}

void Experiment::resume(const Bookmark& bookmark) {
    order_ = bookmark.order;
    student_ = bookmark.student;
    if (bookmark.recipe) generate(*bookmark.generator, *bookmark.recipe);
    ownMaze_ = bookmark.ownMaze;
    ownStep_ = bookmark.ownStep;
    if (!bookmark.recipe && (order_.isChosen() || showsStudent())) runSolvers();
    playbackClock_ = bookmark.playbackClock;
    if (playbackClock_.playing()) playbackClock_.togglePlaying();
    if (!recording()) playbackClock_.setLength(length());
}

const SolverKind& Experiment::solver(std::size_t pane) const {
    if (pane == 1 && showsStudent()) return *student_->beside;
    if (canSolve(*solvers_.at(pane), *level_.content)) return *solvers_.at(pane);
    const SolverKind& beside = *solvers_.at(1 - pane);
    const bool stackIsTaken = beside.name == "stack" || (pane == 1 && !solvesPuzzles(beside));
    return *findSolver(comparing_ && stackIsTaken ? "shortest" : "stack");
}

std::vector<std::string> Experiment::solverNames() const {
    std::vector<std::string> names{std::string(solvers_[0]->name)};
    if (comparing_) names.emplace_back(solvers_[1]->name);
    return names;
}

void Experiment::useSolver(std::size_t pane, const SolverKind& kind, bool comparing) {
    if (pane == 0 && showsStudent()) student_->isShown = false;
    (showsStudent() ? student_->beside : solvers_.at(pane)) = &kind;
    comparing_ = comparing;
    runSolvers();
}

void Experiment::toggleComparing() {
    comparing_ = !comparing_;
    runSolvers();
}

void Experiment::useOrder(NeighbourOrder order) {
    order_ = order;
    runSolvers();
}

void Experiment::returnToOwnMaze() {
    if (!ownMaze_) return;
    level_ = *std::exchange(ownMaze_, std::nullopt);
    stepToShow_ = ownStep_;
    playbackClock_.reset();
    runSolvers();
}

void Experiment::showSteps(StepSource source, std::shared_ptr<const CheckedSteps> steps) {
    const SolverKind* beside = student_ ? student_->beside : nullptr;
    if (beside == nullptr && steps) {
        beside = findSolver(steps->isQueue ? "shortest" : steps->isPath ? "stack" : "stack-fill");
        comparing_ = true;
    }
    const bool isShown = steps != nullptr;
    student_ = {std::move(source), std::move(steps), beside, isShown};
    ownMaze_.reset();
    playbackClock_.reset();
    stepToShow_ = wrongStep();
    if (!stepToShow_ && isShown && student_->steps->endedBadly)
        stepToShow_ = std::ssize(student_->steps->moments);
    runSolvers();
}

std::optional<std::int64_t> Experiment::wrongStep() const {
    return showsStudent() && student_->steps->fault ? std::optional(student_->steps->fault->step)
                                                    : std::nullopt;
}

void Experiment::solve() {
    for (std::size_t pane = 0; pane < panes().size(); ++pane) {
        if (panes_.at(pane).overflowed()) useSolver(pane, *findSolver("stack-fill"), comparing_);
    }
    if (recipe_) runSolvers();
    if (!playbackClock_.playing()) playbackClock_.togglePlaying();
}

void Experiment::runSolvers() {
    if (std::exchange(recipe_, std::nullopt)) playbackClock_.reset();
    if (showsStudent()) {
        panes_[0].replay(student_->steps, level_.content);
    } else {
        panes_[0].solve(solver(0), level_.content, order_);
    }
    if (comparing_) {
        panes_[1].solve(solver(1), level_.content, order_);
    } else {
        panes_[1] = {};
    }
    collectRecordings();
}

void Experiment::generate(const GeneratorKind& kind, const Recipe& recipe) {
    if (!ownMaze_) {
        ownMaze_ = level_;
        ownStep_ = playbackClock_.position();
    }
    generator_ = &kind;
    recipe_ = recipe;
    panes_ = {};
    panes_[0].generate(kind, recipe);
    playbackClock_.reset();
    collectRecordings();
}

void Experiment::moveEnds(Ends ends) {
    const Maze& maze = level_.maze();
    const bool hasMoved = ends.from != maze.start() || ends.to != maze.finish();
    const auto isFree = [&](Square end) {
        return level_.content->isPath(end) && !kindOf(pieceAt(level_.details().pieces, end));
    };
    if (recipe_ || showsStudent() || !hasMoved || ends.from == ends.to || !isFree(ends.from) ||
        !isFree(ends.to))
        return;

    if (!ownMaze_) student_.reset(); // her program would be given the file, with the old ends
    Level moved = *level_.content;
    moved.maze.setStart(ends.from);
    moved.maze.setFinish(ends.to);
    level_ = {.content = shared(std::move(moved)), .name = level_.name}; // no longer the level that it was

    // Before the first step there would be nothing to see, so show the result.
    if (playbackClock_.position() == 0 && !playbackClock_.playing()) playbackClock_.goToEnd();
    runSolvers();
}

bool Experiment::recording() const {
    return std::ranges::any_of(panes(), &Pane::recording);
}

void Experiment::collectRecordings() {
    bool collected = false;
    for (Pane& pane : activePanes()) collected = pane.collect() || collected;
    if (!collected || recording()) return;

    playbackClock_.setLength(length());
    if (const auto step = std::exchange(stepToShow_, std::nullopt)) playbackClock_.goTo(*step);
    if (!recipe_) return;
    // The finished maze is known from the start, so it can be solved, played or edited at any step.
    const Maze& made = dynamic_cast<const Generator&>(panes_[0].playback()->atEnd()).maze();
    level_ = {.content = shared({made}),
              .name = fmt::format("{}, seed {}", panes_[0].title(), recipe_->seed)};
}

std::int64_t Experiment::stepOf(std::size_t pane, std::int64_t clock) const {
    if (pane == 0 || !showsStudent() || student_->steps->isPath || panes_[1].playback() == nullptr ||
        panes_[1].report().held.front().kind == ContainerContents::Kind::path)
        return clock;
    const std::vector<CheckedSteps::Moment>& moments = student_->steps->moments;
    const std::int64_t hers = std::min<std::int64_t>(clock, std::ssize(moments));
    const std::int64_t entered = hers > 0 ? (hers + moments[static_cast<std::size_t>(hers - 1)].held) / 2 : 0;
    return clock - entered;
}

std::int64_t Experiment::length() const {
    const std::int64_t first = panes_[0].length();
    return first + std::max<std::int64_t>(0, panes_[1].length() - stepOf(1, first));
}

bool Experiment::isCaughtUp() const {
    for (std::size_t pane = 0; pane < panes().size(); ++pane) {
        if (!panes_.at(pane).isAt(stepOf(pane, playbackClock_.position()))) return false;
    }
    return true;
}

void Experiment::catchUp() {
    for (std::size_t pane = 0; pane < panes().size(); ++pane) {
        const std::int64_t step = stepOf(pane, playbackClock_.position());
        if (!panes_.at(pane).isAt(step)) panes_.at(pane).seek(step);
    }
}

} // namespace clew
